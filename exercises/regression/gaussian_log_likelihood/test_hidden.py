import numpy as np

from exercises.datasets import columns, powers
from grader.testing import agree


def test_lecture(student):
    """The lecture's line for stopping distance"""
    speed, distance = columns("stopping_distance")
    agree(student.gaussian_log_likelihood, powers(speed, 1), distance, np.array([-20.1, 3.1]), 134)


def test_extremes(student):
    """A close fit with little noise, and a point far from the line"""
    X, theta = powers(np.arange(3.0), 1), np.array([1.0, 2])
    agree(student.gaussian_log_likelihood, X, np.array([1, 3.01, 5]), theta, 0.001)
    agree(student.gaussian_log_likelihood, X, np.array([1.0, 3, 95]), theta, 0.5)


def test_random(student, rng):
    """Hundreds of random examples"""
    X, y = np.c_[np.ones(500), rng.normal(size=(500, 2))], rng.normal(0, 3, 500)
    agree(student.gaussian_log_likelihood, X, y, rng.normal(size=3), rng.uniform(5, 15))
