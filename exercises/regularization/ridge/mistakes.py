import numpy as np

from reference.regularization import ridge


def _solve(X, y, penalty):
    return np.linalg.solve(X.T @ X + penalty, X.T @ y)


def free_intercept(X, y, gamma):
    """You leave the intercept out of the penalty. Many books do, but here it is included."""
    return _solve(X, y, gamma * np.diag(np.arange(X.shape[1]) > 0))


def added_everywhere(X, y, gamma):
    """You add γ to every entry of XᵀX. It belongs only on the diagonal."""
    return _solve(X, y, gamma)


def scaled_by_n(X, y, gamma):
    """Your penalty is N times too strong. Here the squared errors are summed, not averaged."""
    return ridge(X, y, gamma * len(y))


def no_penalty(X, y, gamma):
    """This is plain least squares: `gamma` has no effect on your result."""
    return np.linalg.lstsq(X, y, rcond=None)[0]


def identity_of_rows(X, y, gamma):
    """Your identity matrix has a row for each example. It needs one for each parameter."""
    return _solve(X, y, gamma * np.eye(len(X)))


def whole_numbers(X, y, gamma):
    """When `X` holds whole numbers, so does XᵀX, and the fraction of γ is lost as you add it."""
    return ridge(X, y, X.dtype.type(gamma))
