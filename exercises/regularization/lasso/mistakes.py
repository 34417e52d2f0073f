import numpy as np

from reference.regularization import lasso, ridge, soft_threshold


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
    """You update each parameter only once. They affect each other, so repeat until they settle."""
    theta = np.zeros(X.shape[1])
    for j, column in enumerate(X.T):
        theta[j] = soft_threshold(column @ (y - X @ theta), gamma / 2) / (column @ column)
    return theta


def thresholds_least_squares(X, y, gamma):
    """You shrink the least-squares solution once. That works only if the columns are orthogonal."""
    return soft_threshold(ridge(X, y, 0), gamma / 2 / np.sum(X**2, axis=0))
