"""Linear regression."""

import numpy as np

from reference.arrays import Array


def linear_predict(X: Array, w: Array, b: float) -> Array:
    """The prediction for each row of X, from the weights w and the bias b."""
    return X @ w + b


def sum_of_squares(X: Array, y: Array, theta: Array) -> float:
    """The loss ‖Xθ − y‖². X already holds its column of ones."""
    return float(np.sum((X @ theta - y) ** 2))


def mean_squared_error(y_true: Array, y_pred: Array) -> float:
    """The mean, over the N examples, of the squared difference."""
    return float(np.mean(np.subtract(y_pred, y_true, dtype=float) ** 2))


def normal_equation(X: Array, y: Array) -> Array:
    """The θ that minimises ‖Xθ − y‖². X already holds its column of ones."""
    return np.linalg.solve(X.T @ X, X.T @ y)


def gaussian_log_likelihood(X: Array, y: Array, theta: Array, variance: float) -> float:
    """ln p(y), where y is Xθ plus independent Gaussian noise of this variance."""
    # A sum of logarithms: the product of the densities themselves soon underflows to 0.
    normaliser = len(y) * np.log(2 * np.pi * variance)
    return float(-(normaliser + sum_of_squares(X, y, theta) / variance) / 2)


def noise_variance(X: Array, y: Array) -> float:
    """The maximum-likelihood estimate of σ², the variance of the noise around the best fit."""
    return mean_squared_error(y, X @ normal_equation(X, y))
