import numpy as np

from grader.testing import agree


def test_whole_numbers(student):
    """An array of integers"""
    agree(student.sigmoid, np.array([-3, 0, 1, 4]))


def test_tails(student):
    """Far out on both sides"""
    agree(student.sigmoid, np.array([-1000.0, -750, -40, -12, -8, 8, 12, 40, 750, 1000]))


def test_random(student, rng):
    """A random matrix"""
    agree(student.sigmoid, 3 * rng.normal(size=(4, 5)))
