import numpy as np

from exercises.datasets import columns, powers
from grader.testing import agree, expect


def test_lecture(student):
    """Reaches the best line for the ring volumes, and creeps on stopping distance"""
    x, y = columns("ring_volume")
    theta = student.gradient_descent(powers(x, 1), y, np.zeros(2), 0.1, 500)
    expect(theta, [19.643, 2.964], rel=2e-4)
    speed, distance = columns("stopping_distance")
    agree(student.gradient_descent, powers(speed, 1), distance, np.zeros(2), 0.001, 50)


def test_extremes(student):
    """No steps, and a learning rate so large that the loss grows"""
    X, y = np.array([[1, 1], [1, 3]]), np.array([2, 3])
    expect(student.gradient_descent(X, y, np.array([0.5, -2]), 0.1, 0), [0.5, -2])
    agree(student.gradient_descent, X, y, np.array([0.5, -2]), 1.0, 5)


def test_random(student, rng):
    """Random data, from a random start"""
    X = np.c_[np.ones(20), rng.normal(size=(20, 3))]
    agree(student.gradient_descent, X, rng.normal(size=20), rng.normal(size=4), 0.05, 12)
