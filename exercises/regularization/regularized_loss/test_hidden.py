import numpy as np

from exercises.datasets import columns, powers
from grader.testing import agree, expect


def test_lecture(student):
    """The lecture's line for stopping distance"""
    speed, distance = columns("stopping_distance")
    agree(student.regularized_loss, powers(speed, 1), distance, np.array([-20.1, 3.1]), 0.5)


def test_extremes(student):
    """No penalty, and an intercept alone, in whole numbers"""
    X, y, theta = np.array([[1], [1]]), np.array([1, 6]), np.array([3])
    expect(student.regularized_loss(X, y, theta, 0), 6.5)
    expect(student.regularized_loss(X, y, theta, 2), 24.5)


def test_random(student, rng):
    """Random data with several features"""
    X, y = np.c_[np.ones(20), rng.normal(size=(20, 3))], rng.normal(size=20)
    agree(student.regularized_loss, X, y, rng.normal(size=4), rng.uniform(0.2, 0.8))
