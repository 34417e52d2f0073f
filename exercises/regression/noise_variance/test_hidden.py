import numpy as np

from exercises.datasets import columns, powers
from grader.testing import agree, expect


def test_lecture(student):
    """The noise around the lecture's parabola"""
    speed, distance = columns("stopping_distance")
    expect(student.noise_variance(powers(speed, 2), distance), 93.776291)


def test_extremes(student):
    """An intercept alone, and whole numbers that are fitted exactly"""
    expect(student.noise_variance(np.ones((4, 1)), np.array([1.0, 2, 3, 8])), 7.25)
    expect(student.noise_variance(np.array([[1, 1], [1, 3], [1, 5]]), np.array([2, 3, 4])), 0.0)


def test_random(student, rng):
    """Random data with several features"""
    X = np.c_[np.ones(30), rng.normal(size=(30, 3))]
    agree(student.noise_variance, X, X @ rng.normal(size=4) + rng.normal(0, 2, 30))
