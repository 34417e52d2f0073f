import numpy as np

from reference.regularization import lasso, ridge, soft_threshold


def _descend(X, y, gamma, passes, scaled=True):
    theta = np.zeros(X.shape[1])
    for _ in range(passes):
        for j, column in enumerate(X.T):
            size = column @ column
            best = theta[j] + column @ (y - X @ theta) / size
            theta[j] = soft_threshold(best, gamma / 2 / (size if scaled else 1))
    return theta


def full_threshold(X, y, gamma):
    """Your penalty is twice too strong. The squared errors are not halved here: mind the 2."""
    return lasso(X, y, 2 * gamma)


def averaged_errors(X, y, gamma):
    """Your penalty is N times too strong. Here the squared errors are summed, not averaged."""
    return lasso(X, y, len(y) * gamma)


def free_intercept(X, y, gamma):
    """You leave the intercept out of the penalty. Many libraries do, but here it is included."""
    means = X[:, 1:].mean(axis=0)
    weights = lasso(X[:, 1:] - means, y - y.mean(), gamma)
    return np.r_[y.mean() - means @ weights, weights]


def squared_penalty(X, y, gamma):
    """This is ridge regression. The lasso penalises the absolute values, not the squares."""
    return ridge(X, y, gamma)


def one_pass(X, y, gamma):
    """You stop after one pass. If you do loop, are the old and the new θ the same array?"""
    return _descend(X, y, gamma, 1)


def ten_passes(X, y, gamma):
    """You stop after ten passes. The parameters affect each other, so repeat until they settle."""
    return _descend(X, y, gamma, 10)


def divides_first(X, y, gamma):
    """You divide by cⱼᵀcⱼ and then threshold, which makes the penalty too strong. Divide last."""
    return _descend(X, y, gamma, 200, scaled=False)


def thresholds_least_squares(X, y, gamma):
    """You shrink the least-squares solution once. That works only if the columns are orthogonal."""
    return soft_threshold(ridge(X, y, 0), gamma / 2 / np.sum(X**2, axis=0))
