import numpy as np

from exercises.datasets import columns, powers
from grader.testing import Chart, draw, expect


def test_exact_line(student):
    """Three points on a line"""
    X = np.array([[1.0, 0], [1, 1], [1, 2]])
    expect(student.normal_equation(X, np.array([1.0, 3, 5])), [1, 2])


def test_stopping_distance(student):
    """The lecture's line for stopping distance"""
    speed, distance = columns("stopping_distance")
    X, best = powers(speed, 1), [-20.130939, 3.141618]
    theta = student.normal_equation(X, distance)
    draw(
        lambda: Chart(
            "Your line and the best one",
            x="speed (mph)",
            y="distance (ft)",
            dots={"data": (speed, distance)},
            lines={"yours": (speed, X @ theta), "expected": (speed, X @ best)},
        )
    )
    expect(theta, best)
