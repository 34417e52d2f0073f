import numpy as np

from grader.testing import expect


def test_example(student):
    """The example in the statement"""
    expect(student.numerical_gradient(lambda t: t[0] ** 2 * t[1], np.array([3.0, 2])), [12, 9])


def test_large_step(student):
    """Follows `h`, even where it is too large to be exact"""
    theta = np.array([1.0, 2])
    expect(student.numerical_gradient(lambda t: t[0] ** 3 * t[1], theta, 0.5), [6.5, 1])
