import numpy as np

from reference.classification import softmax


def overflows(z):
    """e¹⁰⁰⁰ overflows, and ∞/∞ is NaN. Shift the scores first: that leaves the ratios alone."""
    return np.exp(z) / np.exp(z).sum(axis=-1, keepdims=True)


def one_maximum(z):
    """You shift by the maximum of the whole array, so a row far below it becomes 0/0."""
    return overflows(z - z.max())


def whole_array(z):
    """Your whole array sums to 1. Each row should do so on its own."""
    return softmax(z.ravel()).reshape(z.shape)


def first_axis(z):
    """Your columns sum to 1. The classes lie along the last axis, so it is the rows that should."""
    return softmax(z.T).T


def second_axis(z):
    """You work along axis 1, which is the last axis only in a matrix. Axis −1 always is."""
    weights = np.exp(z - z.max(axis=1, keepdims=True))
    return weights / weights.sum(axis=1, keepdims=True)


def loses_the_axis(z):
    """Your rows' maxima and sums are flat, so numpy lines them up with the columns instead."""
    weights = np.exp(z - z.max(axis=-1))
    return weights / weights.sum(axis=-1)


def clipped(z):
    """You clip the scores, which makes all the large ones equal. Shift them instead."""
    return softmax(np.clip(z, -500, 500))
