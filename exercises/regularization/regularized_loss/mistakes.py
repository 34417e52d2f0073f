import numpy as np

from reference.regression import mean_squared_error, sum_of_squares
from reference.regularization import regularized_loss


def free_intercept(X, y, theta, rho):
    """You leave the intercept out of the penalty. Many books do, but here it is included."""
    return regularized_loss(X, y, theta, rho) - rho * theta[0] ** 2


def summed_errors(X, y, theta, rho):
    """You add up the squared errors. This loss takes their mean."""
    return sum_of_squares(X, y, theta) + rho * theta @ theta


def penalty_over_n(X, y, theta, rho):
    """You divide the penalty by N too. Only the squared errors are averaged."""
    return regularized_loss(X, y, theta, rho / len(y))


def norm_not_squared(X, y, theta, rho):
    """Your penalty uses the length of θ. θᵀθ is the square of that length."""
    return mean_squared_error(y, X @ theta) + rho * np.linalg.norm(theta)


def halved_error(X, y, theta, rho):
    """You divide the squared errors by 2N. This loss divides them by N."""
    return mean_squared_error(y, X @ theta) / 2 + rho * theta @ theta
