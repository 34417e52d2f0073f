import numpy as np

from exercises.optimization.shared import square, square_gradient, starts
from grader.testing import Chart, draw, expect


def loss(t):
    return 3 * t[0] ** 4 + 4 * t[0] ** 3 - 12 * t[0] ** 2


def gradient(t):
    return np.array([12 * t[0] ** 3 + 12 * t[0] ** 2 - 24 * t[0]])


def test_example(student):
    """The example in the statement"""
    theta = student.random_restarts(loss, gradient, starts([0.8], [-0.5], [1.5]), 0.01, 30, 3)
    line = np.linspace(-3, 2)
    draw(
        lambda: Chart(
            "Where you end",
            x="θ",
            y="loss",
            dots={"yours": (theta, [loss(theta)]), "expected": ([-2], [-32])},
            lines={"loss": (line, loss([line]))},
        )
    )
    expect(theta, [-2.0])


def test_few_steps(student):
    """Two parameters, and too few steps to reach the bottom"""
    draw_start = starts([24, 24], [-16, 8], [40, 80])
    expect(student.random_restarts(square, square_gradient, draw_start, 0.25, 2, 3), [-4, 2])
