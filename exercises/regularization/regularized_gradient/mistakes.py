import numpy as np

from reference.regularization import regularized_gradient


def lecture_gradient(X, y, theta, rho):
    """The error's part is half of what it should be. This loss divides by N, not by 2N."""
    return regularized_gradient(X, y, theta, 2 * rho) / 2


def halved_penalty(X, y, theta, rho):
    """The penalty's part is half of what it should be. What is the derivative of a square?"""
    return regularized_gradient(X, y, theta, rho / 2)


def halved(X, y, theta, rho):
    """Your gradient is half of what it should be. Differentiating a square brings down a 2."""
    return regularized_gradient(X, y, theta, rho) / 2


def free_intercept(X, y, theta, rho):
    """You leave the intercept out of the penalty. Many books do, but here it is included."""
    return regularized_gradient(X, y, theta, 0) + 2 * rho * np.r_[0, theta[1:]]


def summed_errors(X, y, theta, rho):
    """The error's part is N times too large. The loss takes the mean over the examples."""
    return regularized_gradient(X, y, theta, 0) * len(y) + 2 * rho * theta


def error_backwards(X, y, theta, rho):
    """The error's part has the wrong sign. Check the order of prediction and target."""
    return -regularized_gradient(X, y, theta, -rho)
