import numpy as np

from grader.testing import expect

X, theta = np.array([[1.0, 0], [1, 1], [1, 2]]), np.array([1.0, 2])


def test_both_parts(student):
    """An error and a penalty"""
    expect(student.regularized_gradient(X, np.array([2.0, 2, 3]), theta, 0.5), [7 / 3, 16 / 3])


def test_perfect_fit(student):
    """At a perfect fit only the penalty pulls"""
    expect(student.regularized_gradient(X, np.array([1.0, 3, 5]), theta, 3.0), [6, 12])
