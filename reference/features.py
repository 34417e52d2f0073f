"""Feature vectors: turning numbers, categories and text into the rows of a matrix."""

import re
from collections.abc import Sequence

import numpy as np

from reference.arrays import Array, Indices, Labels


def polynomial_features(x: Array, degree: int) -> Array:
    """The N × (degree + 1) matrix with the columns 1, x, x², …"""
    # Floats, because high powers of whole numbers overflow without a warning.
    column = np.asarray(x, dtype=float)[:, np.newaxis]
    return np.hstack([column**power for power in range(degree + 1)])


def one_hot(values: Labels, categories: Labels) -> Indices:
    """A row for each value, with a 1 in its category's column. An unknown value gets zeros."""
    rows = [[value == category for category in categories] for value in values]
    return np.array(rows, dtype=int).reshape(len(values), len(categories))


def bag_of_words(text: str, vocabulary: Sequence[str]) -> Indices:
    """For each word of the vocabulary, 1 if the text has it, in any letter case, and else 0."""
    words = {word.casefold() for word in re.findall(r"\w+", text)}
    return np.array([word.casefold() in words for word in vocabulary], dtype=int)


def standardize(X_train: Array, X_test: Array) -> tuple[Array, Array]:
    """Both arrays, centred and scaled by the mean and deviation of each training column."""
    mean = X_train.mean(axis=0)
    # Rounding can leave a constant column a deviation just above 0, so look at its range.
    constant = np.ptp(X_train, axis=0) == 0
    deviation = np.where(constant, 1, X_train.std(axis=0))
    return (X_train - mean) / deviation, (X_test - mean) / deviation
