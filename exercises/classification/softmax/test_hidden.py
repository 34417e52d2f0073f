import numpy as np

from grader.testing import agree, expect


def test_large(student):
    """Huge and tiny scores in the same array"""
    agree(student.softmax, np.array([[1000.0, 999, -1000], [-1000, -999, -998]]))


def test_extremes(student):
    """Whole numbers in a square matrix, and a single class"""
    agree(student.softmax, np.array([[1, 2], [5, 3]]))
    expect(student.softmax(np.array([[3.0], [-2]])), [[1], [1]])


def test_random(student, rng):
    """Random scores in one, two and three dimensions"""
    for shape in (5,), (4, 4), (2, 3, 4):
        agree(student.softmax, 2 * rng.normal(size=shape))
