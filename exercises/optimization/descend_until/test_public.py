import numpy as np

from exercises.optimization.shared import square, square_gradient
from grader.testing import expect


def test_example(student):
    """The example in the statement"""
    expect(student.descend_until(square, square_gradient, np.array([8.0]), 0.25, 3, 100), ([1], 3))


def test_out_of_steps(student):
    """The steps run out before the target is reached"""
    theta = np.array([8.0, -4])
    expect(student.descend_until(square, square_gradient, theta, 0.25, 0.01, 2), ([2, -1], 2))
