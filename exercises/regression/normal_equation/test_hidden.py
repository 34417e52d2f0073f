import numpy as np

from exercises.datasets import columns, powers
from grader.testing import agree, expect, untouched


def test_lecture(student):
    """The lectures' parabola and ring volumes"""
    speed, distance = columns("stopping_distance")
    expect(student.normal_equation(powers(speed, 2), distance), [1.5804, 0.4161, 0.06556], rel=2e-4)
    x, y = columns("ring_volume")
    expect(student.normal_equation(powers(x, 1), y), [19.643, 2.964], rel=2e-4)


def test_extremes(student):
    """An intercept alone, and whole numbers with as many points as parameters"""
    expect(student.normal_equation(np.ones((4, 1)), np.array([1.0, 2, 3, 8])), [3.5])
    expect(student.normal_equation(np.array([[1, 1], [1, 3]]), np.array([2, 3])), [1.5, 0.5])


def test_random(student, reference, rng):
    """Random data with several features"""
    X, y = np.c_[np.ones(30), rng.normal(size=(30, 4))], rng.normal(size=30)
    expect(untouched(student.normal_equation, X, y), reference.normal_equation(X, y))
    agree(student.normal_equation, X[:, :3], y)
