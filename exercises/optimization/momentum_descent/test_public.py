import numpy as np

from exercises.optimization.shared import bowl, square_gradient
from grader.testing import Chart, draw, expect


def test_example(student):
    """The example in the statement"""
    expect(student.momentum_descent(square_gradient, np.array([10.0]), 0.1, 0.5, 2), [5.4])


def test_valley(student):
    """Where you are after 1 to 5 steps along a narrow valley"""
    _, gradient = bowl(np.zeros(2), np.array([1, 10]))
    wanted = [[9.0, 0.0], [7.6, -0.5], [6.14, -0.25], [4.796, 0.125], [3.6444, 0.1875]]
    path = [
        student.momentum_descent(gradient, np.array([10.0, 1]), 0.1, 0.5, n) for n in range(1, 6)
    ]
    lines = {"yours": path, "expected": wanted}
    draw(
        lambda: Chart(
            "The path along the valley",
            x="θ₀",
            y="θ₁",
            lines={name: np.transpose(points) for name, points in lines.items()},
        )
    )
    expect(path, wanted, name="path")
