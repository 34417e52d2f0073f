import numpy as np

from exercises.datasets import columns, powers
from exercises.regularization.shared import expect_lasso_minimum


def check(student, reference, X, y, gamma):
    __tracebackhide__ = True
    expect_lasso_minimum(student.lasso(X, y, gamma), X, y, gamma, reference.lasso(X, y, gamma))


def test_lecture(student, reference):
    """The lecture's ring volumes"""
    noise, volume = columns("ring_volume")
    check(student, reference, powers(noise, 1), volume, 20.0)


def test_extremes(student, reference):
    """No penalty, and one that switches everything off, with data in whole numbers"""
    X, y = np.array([[1, -1], [1, 0], [1, 1], [1, 3]]), np.array([4, 1, 0, -6])
    check(student, reference, X, y, 0.0)
    check(student, reference, X, y, 50.0)


def test_slow(student, reference):
    """Columns so alike that the search needs many rounds"""
    check(student, reference, powers(np.arange(1.0, 5), 1), np.array([9.0, 5, 1, -4]), 1.0)


def test_random(student, reference, rng):
    """Random correlated features, some of them useless"""
    # Mixing orthogonal columns keeps X equally well conditioned for every seed.
    basis = np.linalg.qr(np.c_[np.ones(24), rng.normal(size=(24, 4))])[0][:, 1:]
    X = np.c_[np.ones(24), basis @ (np.eye(4) + 0.4) * [3, 4, 5, 4]]
    y = X @ [2, 3, 0, -2, 0] + rng.normal(0, 0.5, 24)
    check(student, reference, X, y, rng.uniform(8, 16))
