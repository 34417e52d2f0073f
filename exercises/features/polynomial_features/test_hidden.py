import numpy as np

from grader.testing import agree, expect


def test_lecture(student):
    """The lecture's speeds, as whole numbers"""
    expected = [[1, 4, 16], [1, 5, 25], [1, 5, 25], [1, 40, 1600], [1, 39, 1521]]
    expect(student.polynomial_features(np.array([4, 5, 5, 40, 39]), 2), expected)


def test_extremes(student):
    """The lowest degrees, zero, and a single number"""
    expect(student.polynomial_features(np.array([3.0, 0, -1]), 0), [[1], [1], [1]])
    expect(student.polynomial_features(np.array([3.0, 0, -1]), 1), [[1, 3], [1, 0], [1, -1]])
    expect(student.polynomial_features(np.array([-3.0]), 2), [[1, -3, 9]])


def test_random(student, rng):
    """Random numbers and a high degree"""
    agree(student.polynomial_features, rng.uniform(-2, 2, 12), 9)
