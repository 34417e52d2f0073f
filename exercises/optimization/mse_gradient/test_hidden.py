import numpy as np

from exercises.datasets import columns, powers
from grader.testing import agree, expect


def test_lecture(student):
    """The lecture's ring volumes, at the start and at the best line"""
    x, y = columns("ring_volume")
    agree(student.mse_gradient, powers(x, 1), y, np.zeros(2))
    expect(student.mse_gradient(powers(x, 1), y, np.polyfit(x, y, 1)[::-1].copy()), [0, 0])


def test_extremes(student):
    """Whole numbers in a square X, one example, and one parameter"""
    X = np.array([[1, 2], [1, 5]])
    expect(student.mse_gradient(X, np.array([1, 3]), np.array([2, 1])), [3.5, 13])
    expect(student.mse_gradient(np.array([[1.0, 3]]), np.array([2.0]), np.ones(2)), [2, 6])
    expect(student.mse_gradient(np.ones((3, 1)), np.array([1.0, 2, 6]), np.ones(1)), [-2])


def test_random(student, rng):
    """Random data with several features"""
    X = np.c_[np.ones(20), rng.normal(size=(20, 4))]
    agree(student.mse_gradient, X, rng.normal(size=20), rng.normal(size=5))
