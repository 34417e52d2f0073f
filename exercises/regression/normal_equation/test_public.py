import numpy as np

from exercises.datasets import columns, powers
from exercises.pictures import draw_line
from grader.testing import expect


def test_exact_line(student):
    """Three points on a line"""
    X = np.array([[1.0, 0], [1, 1], [1, 2]])
    expect(student.normal_equation(X, np.array([1.0, 3, 5])), [1, 2])


def test_stopping_distance(student):
    """The lecture's line for stopping distance"""
    speed, distance = columns("stopping_distance")
    X, best = powers(speed, 1), [-20.130939, 3.141618]
    theta = student.normal_equation(X, distance)
    draw_line(
        "Your line and the best one", ("speed (mph)", "distance (ft)"), X, distance, theta, best
    )
    expect(theta, best)
