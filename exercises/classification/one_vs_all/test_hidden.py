import numpy as np

from exercises.classification.shared import nearness
from grader.testing import agree, expect


def eager(X, y, X_new):
    """Ranks the classes as `nearness` does, but gives every one more than 0.5."""
    return 0.6 + 0.4 * nearness(X, y, X_new)


def test_all_are_sure(student):
    """Several classes are more probable than 0.5"""
    X, labels = np.array([[0.0], [3], [6], [7]]), ("ox", "zebra", "ant", "ant")
    X_new = np.array([[3.1], [0.2], [6.4]])
    expect(student.one_vs_all(eager, X, labels, X_new), ["zebra", "ox", "ant"])


def test_extremes(student):
    """Two classes, and a single new example"""
    X, labels = np.array([[0.0], [1], [5]]), [1, 1, -1]
    expect(student.one_vs_all(nearness, X, labels, np.array([[4.8], [0.3]])), [-1, 1])
    expect(student.one_vs_all(nearness, X, labels, np.array([[4.8]])), [-1])


def test_random(student, rng):
    """Random data of five classes"""
    X, labels = 3 * rng.normal(size=(25, 2)), 3 * (rng.permutation(25) % 5) + 2
    agree(student.one_vs_all, nearness, X, labels, 3 * rng.normal(size=(15, 2)))
