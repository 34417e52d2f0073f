import numpy as np

from grader.testing import expect


def test_example(student):
    """The example in the statement"""
    X, y = np.array([[1.0, 0], [1, 1], [1, 2]]), np.array([1.0, 3, 5])
    expect(student.mse_gradient(X, y, np.array([1.0, 1])), [-1, -5 / 3])


def test_two_features(student):
    """Two features, with errors of both signs"""
    X, y = np.array([[1.0, 2, 0], [1, -1, 3], [1, 0, 1], [1, 4, 2]]), np.array([1.0, 0, 2, 3])
    expect(student.mse_gradient(X, y, np.array([0.5, 1, -1])), [-1.25, 1.125, -3.5])
