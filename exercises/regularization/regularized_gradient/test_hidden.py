import numpy as np

from exercises.datasets import columns, powers
from grader.testing import agree, expect
from grader.testing.numeric import expect_gradient


def test_lecture(student):
    """The lecture's ring volumes"""
    noise, volume = columns("ring_volume")
    agree(student.regularized_gradient, powers(noise, 1), volume, np.array([15.0, -2]), 0.1)


def test_extremes(student):
    """No penalty, and as many examples as parameters, with data in whole numbers"""
    X, y, theta = np.array([[1, 2], [1, 5]]), np.array([3, 1]), np.array([0.5, -1])
    expect(student.regularized_gradient(X, y, theta, 0), [-10, -36.5])
    expect(student.regularized_gradient(X, y, theta, 0.25), [-9.75, -37])


def test_random(student, reference, rng):
    """The slope of the loss, measured on random data"""
    X, y = np.c_[np.ones(20), rng.normal(size=(20, 3))], rng.normal(size=20)
    theta, rho = rng.normal(size=4), rng.uniform(0.2, 0.8)
    gradient = student.regularized_gradient(X, y, theta, rho)
    expect_gradient(gradient, lambda at: reference.regularized_loss(X, y, at, rho), theta)
