import numpy as np

from grader.testing import expect


def test_numbers(student):
    """One number at a time"""
    expect([student.soft_threshold(z, 2.0) for z in (5.0, -3.0, 1.0)], [3, -1, 0])


def test_array(student):
    """An array"""
    expect(student.soft_threshold(np.array([5.0, -3, 1, -2]), 2.0), [3, -1, 0, 0])
