import numpy as np

from grader.testing import agree, expect


def test_extremes(student):
    """A perfect fit, a single example, and data in whole numbers"""
    X, y = np.array([[1, 2], [1, 5]]), np.array([3, 9])
    expect(student.sum_of_squares(X, y, np.array([-1, 2])), 0.0)
    expect(student.sum_of_squares(X[:1], y[:1], np.array([1, 3])), 16.0)
    expect(student.sum_of_squares(X, y, np.array([0.5, 1])), 12.5)


def test_random(student, rng):
    """Random data with several features"""
    X = np.c_[np.ones(20), rng.normal(size=(20, 3))]
    agree(student.sum_of_squares, X, rng.normal(size=20), rng.normal(size=4))
