import numpy as np

from exercises.datasets import columns
from grader.testing import Chart, draw, expect


def test_example(student):
    """The example in the statement"""
    x, y = np.array([0.0, 1, 2, 3]), np.array([0.0, 2, 2, 3])
    result = student.choose_degree(x[:3], y[:3], x[3:], y[3:], 2)
    expect(result, (1, [8 / 9, 2 / 9, 0], [25 / 9, 1 / 9, 9]), abs=1e-6)


def test_stopping_distance(student):
    """Stopping distance, with every other row held out"""
    x, y = columns("stopping_distance")
    training, validation = [828.593, 103.169, 86.964, 86.956], [1381.51, 208.463, 149.825, 150.221]
    result = student.choose_degree(x[::2], y[::2], x[1::2], y[1::2], 3)
    draw(
        lambda: Chart(
            "Error by degree",
            x="degree",
            y="MSE",
            dots={"your training": (range(4), result[1]), "your validation": (range(4), result[2])},
            lines={"training": (range(4), training), "validation": (range(4), validation)},
        )
    )
    expect(result, (2, training, validation), rel=1e-4)
