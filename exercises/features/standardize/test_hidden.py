import numpy as np

from exercises.datasets import columns
from exercises.features.shared import expect_scaled
from grader.testing import agree


def test_lecture(student):
    """The lecture's houses, as whole numbers"""
    houses = np.column_stack(columns("housing")[:2]).astype(int)
    agree(student.standardize, houses, np.array([[3000, 4], [1200, 1]]))


def test_extremes(student, reference):
    """Constant columns beside one that varies, and a single training example"""
    X_train = np.array([[1.0, 2, -4], [1, 4, -4], [1, 4, -4], [1, 9, -4]])
    X_test = np.array([[1.0, 3, 2], [0, 7, -4.5]])
    expect_scaled(student.standardize(X_train, X_test), *reference.standardize(X_train, X_test))
    agree(student.standardize, np.array([[2.0, 7]]), np.array([[5.0, 6], [2, 9]]))


def test_random(student, rng):
    """Random features on different scales, and test data that lie elsewhere"""
    scales = np.array([0.05, 1, 200])
    X_train, X_test = rng.normal(2, 1, (15, 3)) * scales, rng.normal(5, 3, (6, 3)) * scales
    agree(student.standardize, X_train, X_test)
