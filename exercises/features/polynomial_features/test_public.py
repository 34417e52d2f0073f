import numpy as np

from grader.testing import expect


def test_parabola(student):
    """Two numbers, up to their squares"""
    expect(student.polynomial_features(np.array([2.0, 3]), 2), [[1, 2, 4], [1, 3, 9]])


def test_cubic(student):
    """A fraction and a negative number, up to their cubes"""
    expected = [[1, 0.5, 0.25, 0.125], [1, -2, 4, -8]]
    expect(student.polynomial_features(np.array([0.5, -2]), 3), expected)
