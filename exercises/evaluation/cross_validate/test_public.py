import numpy as np

from exercises.evaluation.shared import folds_of
from grader.testing import expect


def _mean(X_train, y_train, X_new):
    return np.full(len(X_new), np.mean(y_train))


def _nearest(X_train, y_train, X_new):
    return np.asarray(y_train)[np.abs(X_new - np.transpose(X_train)).argmin(axis=1)]


def test_example(student):
    """The example in the statement"""
    X, y = np.zeros((3, 1)), np.array([1.0, 3, 8])
    expect(student.cross_validate(_mean, X, y, folds_of([0, 1], [2])), 36.5)


def test_memoriser(student):
    """A learner that repeats its nearest example, and so has no training error"""
    X, y = np.array([[0.0], [1], [3], [7]]), np.array([1.0, 2, 4, 8])
    expect(student.cross_validate(_nearest, X, y, folds_of([0, 2], [1], [3])), 6.5)
