import numpy as np

from exercises.datasets import powers
from exercises.evaluation.shared import folds_of
from grader.testing import Chart, draw, expect


def test_example(student):
    """The example in the statement"""
    X, y, folds = np.ones((4, 1)), np.array([1.0, 1, 3, 3]), folds_of([0, 1], [2, 3])
    expect(student.choose_gamma(X, y, [0, 2, 6], folds), (2, [4, 3.25, 3.8125]))


def test_cubic(student):
    """A cubic through seven noisy points"""
    X, y = powers(np.linspace(-1, 1, 7), 3), np.array([-1.0, 1, 0, 2, 1, 3, 2])
    gammas, errors = [0.01, 0.1, 0.5, 2, 5], [5.667894, 2.930659, 1.355388, 1.178252, 1.50452]
    result = student.choose_gamma(X, y, gammas, folds_of([0, 3, 6], [1, 4], [2, 5]))
    draw(
        lambda: Chart(
            "Cross-validation error",
            x="γ",
            y="MSE",
            lines={"yours": (gammas, result[1]), "expected": (gammas, errors)},
        )
    )
    expect(result, (2, errors))
