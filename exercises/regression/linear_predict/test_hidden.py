import numpy as np

from grader.testing import agree, expect


def test_lecture(student):
    """The lecture's stopping distances, from speeds in whole numbers"""
    speeds = np.array([[4], [25], [40]])
    expect(student.linear_predict(speeds, np.array([3.1]), -20.1), [-7.7, 57.4, 103.9])


def test_extremes(student):
    """A single example, and as many examples as features"""
    expect(student.linear_predict(np.array([[1.0, 2, 3]]), np.array([1.0, -1, 2]), 2.0), [7])
    expect(student.linear_predict(np.array([[1, 2], [3, 4]]), np.array([5, -1]), 0.5), [3.5, 11.5])


def test_random(student, rng):
    """Random data with several features"""
    agree(student.linear_predict, rng.normal(size=(12, 4)), rng.normal(size=4), rng.uniform(1, 3))
