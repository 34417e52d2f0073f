import numpy as np

from grader.testing import expect


def test_example(student):
    """The example in the statement"""
    X, y = np.array([[1.0, 0], [1, 1], [1, 2]]), np.array([0, 1, 1])
    expect(student.logistic_gradient(X, y, np.zeros(2)), [-1 / 6, -1 / 2])


def test_away_from_zero(student):
    """Parameters that give the probabilities 1/4, 1/2 and 3/4"""
    X, y = np.array([[1.0, 0], [1, 1], [1, 2]]), np.array([1, 0, 1])
    expect(student.logistic_gradient(X, y, np.log([1 / 3, 3])), [-1 / 6, 0.0])
