import numpy as np

from exercises.datasets import columns, powers
from exercises.pictures import draw_line
from grader.testing import expect


def test_three_points(student):
    """Three points on a line"""
    X = np.array([[1.0, 0], [1, 1], [1, 2]])
    expect(student.ridge(X, np.array([1.0, 3, 5]), 1.0), [1, 5 / 3])


def test_stopping_distance(student):
    """A penalised line for stopping distance"""
    speed, distance = columns("stopping_distance")
    X, best = powers(speed, 1), [-11.4298, 2.779152]
    theta = student.ridge(X, distance, 10.0)
    draw_line(
        "Your line and the ridge line for γ = 10",
        ("speed (mph)", "distance (ft)"),
        X,
        distance,
        theta,
        best,
    )
    expect(theta, best)
