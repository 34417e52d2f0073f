import numpy as np


def hard(z, threshold):
    """You set small values to 0 but leave the others as they are. They should shrink too."""
    return np.where(np.abs(z) > threshold, z, 0)


def overshoots(z, threshold):
    """A small value moves past 0 and changes its sign. It should stop at 0."""
    return z - np.sign(z) * threshold


def loses_the_sign(z, threshold):
    """The sizes are right, but negative values come out positive."""
    return np.maximum(np.abs(z) - threshold, 0)


def positive_only(z, threshold):
    """Every negative value becomes 0. One below −threshold should only move towards 0."""
    return np.maximum(z - threshold, 0)


def numbers_only(z, threshold):
    """`if` and `max` decide for one number. An array needs a decision for each of its entries."""
    return np.sign(z) * max(abs(z) - threshold, 0)
