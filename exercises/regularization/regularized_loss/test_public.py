import numpy as np

from grader.testing import expect

X = np.array([[1.0, 0], [1, 1], [1, 2]])


def test_both_parts(student):
    """An error and a penalty"""
    expect(student.regularized_loss(X, np.array([2.0, 2, 3]), np.array([1.0, 2]), 0.1), 2.5)


def test_perfect_fit(student):
    """A perfect fit still pays the penalty"""
    expect(student.regularized_loss(X, np.array([3.0, -1, -5]), np.array([3.0, -4]), 2.0), 50.0)
