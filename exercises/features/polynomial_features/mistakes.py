import numpy as np

from reference.features import polynomial_features


def no_ones(x, degree):
    """The column of ones is missing. The powers start at 0."""
    return polynomial_features(x, degree)[:, 1:]


def one_power_short(x, degree):
    """The highest power is missing. The powers go up to and including `degree`."""
    return polynomial_features(x, degree)[:, :-1]


def highest_first(x, degree):
    """The columns are in reverse. The ones come first, and the highest power last."""
    return polynomial_features(x, degree)[:, ::-1]


def transposed(x, degree):
    """You make a row for each power. Each number of `x` should have a row, each power a column."""
    return polynomial_features(x, degree).T


def whole_numbers(x, degree):
    """Your array holds whole numbers, so the fractions that you put into it are cut off."""
    return np.trunc(polynomial_features(x, degree))
