import numpy as np

from reference.regression import normal_equation


def no_inverse(X, y):
    """You multiply by XᵀX where the equation has to be solved for θ."""
    return X.T @ X @ X.T @ y


def elementwise_inverse(X, y):
    """`1 / A` and `A ** -1` invert each element, which is not the inverse of the matrix."""
    return 1 / (X.T @ X) @ X.T @ y


def ones_added_again(X, y):
    """`X` already holds its column of ones. You add a second one."""
    return np.linalg.pinv(np.c_[np.ones(len(X)), X]) @ y


def column(X, y):
    """The numbers are right, but they come as a column. θ should be a flat array."""
    return normal_equation(X, y)[:, None]


def inverts_the_data(X, y):
    """`X` is not square, so it has no inverse. It is XᵀX that is square."""
    return np.linalg.solve(X, y)


def reversed_order(X, y):
    """The parameters are in reverse. They should follow the order of the columns of `X`."""
    return normal_equation(X, y)[::-1]


def one_feature(X, y):
    """You fit a line to one feature. `X` may have any number of columns."""
    return normal_equation(np.c_[np.ones(len(X)), X[:, 1]], y)
