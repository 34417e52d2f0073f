import numpy as np

from exercises.datasets import columns, powers
from exercises.optimization.shared import bowl, square, square_gradient
from grader.testing import agree, expect


def test_lecture(student):
    """The lecture's ring volumes, with a target in reach and one out of reach"""
    x, y = columns("ring_volume")
    X = powers(x, 1)
    functions = (lambda t: np.mean((X @ t - y) ** 2) / 2), (lambda t: X.T @ (X @ t - y) / len(y))
    agree(student.descend_until, *functions, np.zeros(2), 0.2, 2.0, 60)
    agree(student.descend_until, *functions, np.zeros(2), 0.2, 0.0, 15)


def test_extremes(student):
    """A start that is good enough, a loss equal to the target, and one that grows"""
    functions = square, square_gradient
    expect(student.descend_until(*functions, np.array([0.5]), 0.25, 1, 10), ([0.5], 0))
    expect(student.descend_until(*functions, np.array([8.0]), 0.25, 4, 10), ([2], 2))
    expect(student.descend_until(*functions, np.array([8.0]), 0.25, 4, 0), ([8], 0))
    expect(student.descend_until(*functions, np.array([1.0]), 1.5, 0.1, 3), ([-8], 3))


def test_random(student, rng):
    """A random bowl"""
    functions = bowl(rng.uniform(2, 4, 3), rng.uniform(1, 2, 3))
    agree(student.descend_until, *functions, -rng.random(3), 0.2, 0.01, 50)
