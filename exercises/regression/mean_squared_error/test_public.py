import numpy as np

from grader.testing import expect


def test_four_predictions(student):
    """Four predictions, two of them right"""
    expect(student.mean_squared_error(np.array([2.0, 3, 2, 7]), np.array([1.0, 3, 5, 7])), 2.5)


def test_opposite_errors(student):
    """Errors in opposite directions do not cancel"""
    expect(student.mean_squared_error(np.array([1.0, 2, 3]), np.array([2.5, 3.5, 0])), 4.5)
