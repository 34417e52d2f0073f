import numpy as np

from exercises.datasets import columns, powers
from exercises.evaluation.shared import folds_of
from grader.testing import agree


def test_lecture(student):
    """The lecture's line for stopping distance, in whole numbers"""
    speed, distance = (column.astype(int) for column in columns("stopping_distance"))
    folds = folds_of(*(range(start, 62, 4) for start in range(4)))
    agree(student.choose_gamma, powers(speed, 1), distance, [100, 10, 0.5], folds)


def test_random(student, rng):
    """Many features and few examples, with the γs in no order"""
    X = np.c_[np.ones(17), rng.normal(size=(17, 7))]
    y, folds = X[:, 1] + rng.normal(size=17), folds_of(*np.array_split(rng.permutation(17), 3))
    agree(student.choose_gamma, X, y, rng.permutation([0.01, 0.3, 2.5, 9, 70]).tolist(), folds)
