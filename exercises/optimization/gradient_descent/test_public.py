import numpy as np

from exercises.datasets import columns, powers
from exercises.pictures import draw_line
from grader.testing import expect


def test_example(student):
    """The example in the statement"""
    X, y = np.array([[1.0, 0], [1, 1], [1, 2]]), np.array([1.0, 3, 5])
    expect(student.gradient_descent(X, y, np.ones(2), 0.3, 1), [1.3, 1.5])
    expect(student.gradient_descent(X, y, np.ones(2), 0.3, 2), [1.36, 1.66])


def test_ring_volume(student):
    """The lecture's ring volumes, after 20 steps"""
    x, y = columns("ring_volume")
    X, wanted = powers(x, 1), [12.17459, 5.749493]
    theta = student.gradient_descent(X, y, np.zeros(2), 0.1, 20)
    draw_line("The line after 20 steps", ("noise", "volume"), X, y, theta, wanted)
    expect(theta, wanted)
