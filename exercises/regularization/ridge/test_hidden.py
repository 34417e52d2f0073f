import numpy as np

from exercises.datasets import columns, powers
from grader.testing import agree, expect


def test_lecture(student):
    """The lecture's ring volumes, with and without a penalty"""
    noise, volume = columns("ring_volume")
    expect(student.ridge(powers(noise, 1), volume, 0.0), [19.643, 2.964], rel=2e-4)
    agree(student.ridge, powers(noise, 2), volume, 2.5)


def test_extremes(student):
    """A repeated column of whole numbers, and more parameters than examples"""
    agree(student.ridge, np.array([[1, 1, 1], [1, 2, 2], [1, 4, 4]]), np.array([2, 3, 7]), 0.5)
    agree(student.ridge, np.array([[1.0, 2, -1, 3], [1, 0, 4, 1]]), np.array([5.0, -2]), 3.0)


def test_random(student, rng):
    """Random data with several features"""
    X, y = np.c_[np.ones(30), rng.normal(size=(30, 4))], rng.normal(3, 2, 30)
    agree(student.ridge, X, y, rng.uniform(2, 20))
