import numpy as np

from exercises.datasets import columns, powers
from exercises.evaluation.shared import folds_of
from grader.testing import agree


def _least_squares(X_train, y_train, X_new):
    return X_new @ np.linalg.lstsq(X_train, y_train, rcond=None)[0]


def test_lecture(student):
    """The lecture's parabola for stopping distance, in whole numbers and five folds"""
    speed, distance = (column.astype(int) for column in columns("stopping_distance"))
    folds = folds_of(*(range(start, 62, 5) for start in range(5)))
    agree(student.cross_validate, _least_squares, powers(speed, 2), distance, folds)


def test_random(student, rng):
    """Random data, in shuffled folds of different sizes"""
    X, y = rng.normal(size=(20, 3)), rng.normal(size=20)
    folds = folds_of(*np.split(rng.permutation(20), [1, 5, 12]))
    agree(student.cross_validate, _least_squares, X, y, folds)
