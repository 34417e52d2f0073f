import numpy as np

from exercises.datasets import columns
from grader.testing import expect


def test_three_points(student):
    """Three points and a line"""
    X = np.array([[1.0, 0], [1, 1], [1, 2]])
    expect(student.sum_of_squares(X, np.array([2.0, 3, 2]), np.array([1.0, 2])), 10.0)


def test_ring_volume(student):
    """The lecture's ring volumes and a good guess"""
    noise, volume = columns("ring_volume")
    expect(student.sum_of_squares(np.c_[np.ones(10), noise], volume, np.array([20.0, 3])), 13.3479)
