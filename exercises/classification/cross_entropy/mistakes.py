import numpy as np

from reference.classification import cross_entropy


def summed(y, p):
    """You return the sum over the examples. The loss is their mean."""
    return cross_entropy(y, p) * len(y)


def negative(y, p):
    """The minus sign is missing. The logarithm of a probability is negative, and a loss is not."""
    return -cross_entropy(y, p)


def in_bits(y, p):
    """Your loss is in bits. Use the natural logarithm."""
    return cross_entropy(y, p) / np.log(2)


def positives_only(y, p):
    """Only the examples of class 1 count in your loss. Those of class 0 have a term too."""
    return -np.mean(y * np.log(np.clip(p, 1e-12, 1)))


def unclipped(y, p):
    """You take ln 0 when a probability is exactly 0 or 1. Clip the probabilities first."""
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))


def other_limit(y, p):
    """You clip at 10⁻¹⁵. The limit sets what a certain, wrong answer costs: use the statement's."""
    return unclipped(y, np.clip(p, 1e-15, 1 - 1e-15))


def clipped_below(y, p):
    """You keep p away from 0 but not from 1, so ln(1 − p) can still be ln 0."""
    return unclipped(y, np.maximum(p, 1e-12))
