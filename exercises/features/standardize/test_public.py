import numpy as np

from exercises.features.shared import expect_scaled
from grader.testing import expect, parts


def test_two_columns(student):
    """Two columns on different scales"""
    X_train, X_test = np.array([[1.0, 300], [5, 100]]), np.array([[4.0, 0], [9, 250]])
    train, test = parts(student.standardize(X_train, X_test), "train", "test")
    expect(train, [[-1, 1], [1, -1]], name="train")
    expect(test, [[0.5, -2], [3, 0.5]], name="test")


def test_constant_column(student):
    """A column that is constant in the training data"""
    X_train, X_test = np.array([[1.0, 5], [5, 5]]), np.array([[4.0, 8]])
    expect_scaled(student.standardize(X_train, X_test), [[-1, 0], [1, 0]], [[0.5, 3]])
