import numpy as np

from reference.regression import sum_of_squares


def mean(X, y, theta):
    """You take the mean of the squared errors. This loss is their sum."""
    return sum_of_squares(X, y, theta) / len(y)


def halved(X, y, theta):
    """Your loss is half of what it should be. This one has no factor ½."""
    return sum_of_squares(X, y, theta) / 2


def square_of_sum(X, y, theta):
    """You add up the errors and then square, so they cancel out. Square each one first."""
    return np.sum(y - X @ theta) ** 2


def norm(X, y, theta):
    """You return the length of the error vector. The loss is the square of that length."""
    return np.linalg.norm(y - X @ theta)


def not_summed(X, y, theta):
    """You return a squared error for each example. The loss is one number for them all."""
    return (y - X @ theta) ** 2
