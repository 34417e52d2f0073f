import numpy as np

from grader.testing import agree, expect


def test_extremes(student):
    """A threshold of 0, values on the threshold, and whole numbers"""
    expect(student.soft_threshold(np.array([-0.5, 0, 4]), 0.0), [-0.5, 0, 4])
    expect(student.soft_threshold(np.array([1.5, -1.5, -4]), 1.5), [0, 0, -2.5])
    expect(student.soft_threshold(np.array([0, 3, -1]), 0.5), [0, 2.5, -0.5])


def test_random(student, rng):
    """Random values"""
    agree(student.soft_threshold, rng.normal(0, 2, 30), rng.uniform(0.5, 1.5))
