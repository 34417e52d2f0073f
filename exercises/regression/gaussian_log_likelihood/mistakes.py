import numpy as np

from reference.regression import gaussian_log_likelihood, sum_of_squares


def _densities(X, y, theta, variance):
    return np.exp(-((y - X @ theta) ** 2) / (2 * variance)) / np.sqrt(2 * np.pi * variance)


def log_of_product(X, y, theta, variance):
    """The product of the densities rounds to 0 before you take its logarithm. Add logarithms."""
    return np.log(np.prod(_densities(X, y, theta, variance)))


def log_of_each_density(X, y, theta, variance):
    """Far from the line a density rounds to 0. Simplify ln(exp(…)) on paper, not in the code."""
    return np.sum(np.log(_densities(X, y, theta, variance)))


def variance_squared(X, y, theta, variance):
    """You treat `variance` as σ. It is already σ²."""
    return gaussian_log_likelihood(X, y, theta, variance**2)


def factor_once(X, y, theta, variance):
    """You count the factor in front of the exponential once. Every example has one."""
    return -(np.log(2 * np.pi * variance) + sum_of_squares(X, y, theta) / variance) / 2


def negated(X, y, theta, variance):
    """You return the negative log-likelihood, which is a loss. A better fit should score higher."""
    return -gaussian_log_likelihood(X, y, theta, variance)


def averaged(X, y, theta, variance):
    """You average over the examples. The logarithm of a product is a sum, not a mean."""
    return gaussian_log_likelihood(X, y, theta, variance) / len(y)


def times_variance(X, y, theta, variance):
    """You multiply the squared errors by the variance: `a / 2 * b` is not `a / (2 * b)`."""
    return -len(y) / 2 * np.log(2 * np.pi * variance) - np.sum((y - X @ theta) ** 2) / 2 * variance
