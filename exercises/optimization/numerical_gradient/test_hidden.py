import numpy as np

from exercises.datasets import columns, powers
from grader.testing import agree, expect


def test_lecture(student, reference):
    """Agrees with the formula on the lecture's ring volumes"""
    x, y = columns("ring_volume")
    X, theta = powers(x, 1), np.array([10.0, -1])
    found = student.numerical_gradient(lambda t: np.mean((X @ t - y) ** 2) / 2, theta)
    expect(found, reference.mse_gradient(X, y, theta))


def test_extremes(student):
    """Whole numbers, and one parameter in a sharp bend"""
    expect(student.numerical_gradient(lambda t: t[0] / t[1], np.array([3, 2])), [0.5, -0.75])
    expect(student.numerical_gradient(lambda t: np.exp(20 * t[0]), np.zeros(1)), [20.0])


def test_random(student, rng):
    """Parameters that act on each other, at a random point"""
    weights, theta = rng.uniform(0.5, 1.5, 4), rng.uniform(-0.5, 0.5, 4)
    agree(student.numerical_gradient, lambda t: np.exp(weights @ t), theta, 0.1)
