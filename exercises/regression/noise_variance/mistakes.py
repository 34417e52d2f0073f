import numpy as np

from reference.regression import noise_variance


def deviation(X, y):
    """You return the standard deviation σ. The variance is its square."""
    return np.sqrt(noise_variance(X, y))


def unbiased(X, y):
    """You divide by N − F, as the unbiased estimate does. Maximum likelihood divides by N."""
    return noise_variance(X, y) * len(y) / (len(y) - X.shape[1])


def sample_variance(X, y):
    """You divide by N − 1. Maximum likelihood divides by N."""
    return noise_variance(X, y) * len(y) / (len(y) - 1)


def variance_of_targets(X, y):
    """You return the variance of `y` itself. The noise is only what the fit leaves unexplained."""
    return np.var(y)


def summed(X, y):
    """You return the sum of the squared errors. A variance is a mean."""
    return noise_variance(X, y) * len(y)
