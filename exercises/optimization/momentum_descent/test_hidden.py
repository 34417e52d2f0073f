import numpy as np

from exercises.datasets import columns, powers
from exercises.optimization.shared import bowl, square_gradient
from grader.testing import agree, expect


def test_lecture(student):
    """The lecture's ring volumes"""
    x, y = columns("ring_volume")
    X = powers(x, 1)
    agree(student.momentum_descent, lambda t: X.T @ (X @ t - y) / 10, np.zeros(2), 0.05, 0.9, 25)


def test_extremes(student):
    """No steps, no momentum, and rolling on through a flat spot"""
    expect(student.momentum_descent(square_gradient, np.array([3.0, -1]), 0.1, 0.9, 0), [3, -1])
    expect(student.momentum_descent(square_gradient, np.array([8.0, -4]), 0.25, 0.0, 2), [2, -1])
    expect(student.momentum_descent(square_gradient, np.array([4.0]), 0.5, 0.5, 2), [-2])


def test_random(student, rng):
    """A random bowl"""
    _, gradient = bowl(rng.normal(size=4), rng.uniform(1, 5, 4))
    agree(student.momentum_descent, gradient, rng.normal(size=4), 0.05, rng.uniform(0.6, 0.9), 8)
