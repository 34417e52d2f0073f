import numpy as np

from reference.regression import mean_squared_error


def summed(y_true, y_pred):
    """You return the sum of the squared errors. The mean also takes their number into account."""
    return mean_squared_error(y_true, y_pred) * len(y_true)


def halved(y_true, y_pred):
    """You divide by 2N. That is handy for gradients, but the mean squared error divides by N."""
    return mean_squared_error(y_true, y_pred) / 2


def root(y_true, y_pred):
    """You take a square root at the end. That is the root mean squared error."""
    return np.sqrt(mean_squared_error(y_true, y_pred))


def absolute(y_true, y_pred):
    """You average the sizes of the errors, not their squares."""
    return np.mean(np.abs(y_pred - y_true))


def square_of_mean(y_true, y_pred):
    """You average the errors and then square, so they cancel out. Square each one first."""
    return np.mean(y_pred - y_true) ** 2


def every_pair(y_true, y_pred):
    """You compare every prediction with every target. A column minus a flat array is a matrix."""
    return np.mean((y_pred[:, None] - y_true) ** 2)
