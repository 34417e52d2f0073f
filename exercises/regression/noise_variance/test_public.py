import numpy as np

from exercises.datasets import columns, powers
from grader.testing import expect


def test_three_points(student):
    """Three points around a line"""
    expect(student.noise_variance(np.array([[1.0, 0], [1, 1], [1, 2]]), np.array([1.0, 6, 5])), 2.0)


def test_stopping_distance(student):
    """The noise around the lecture's line for stopping distance"""
    speed, distance = columns("stopping_distance")
    expect(student.noise_variance(powers(speed, 1), distance), 134.034938)
