import numpy as np

from exercises.datasets import columns
from grader.testing import agree, expect


def test_lecture(student):
    """The lecture's line for stopping distance"""
    speed, distance = columns("stopping_distance")
    expect(student.mean_squared_error(distance, -20.1 + 3.1 * speed), 134.775968)


def test_extremes(student):
    """No error, a single example, and whole numbers"""
    expect(student.mean_squared_error(np.array([4.0, -1]), np.array([4.0, -1])), 0.0)
    expect(student.mean_squared_error(np.array([1.0]), np.array([-2.0])), 9.0)
    expect(student.mean_squared_error(np.array([1, 2, 3]), np.array([2, 2, 1])), 5 / 3)


def test_random(student, rng):
    """Random targets and predictions"""
    agree(student.mean_squared_error, rng.normal(size=25), rng.normal(0, 3, 25))
