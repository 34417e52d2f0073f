import numpy as np

from grader.testing import expect


def test_one_feature(student):
    """A line"""
    expect(student.linear_predict(np.array([[0.0], [1], [2]]), np.array([2.0]), 1.0), [1, 3, 5])


def test_two_features(student):
    """Three examples with two features"""
    X = np.array([[1.0, 2], [3, 4], [5, 0]])
    expect(student.linear_predict(X, np.array([10.0, 1]), 0.5), [12.5, 34.5, 50.5])
