import numpy as np

from exercises.unsupervised.shared import expect_components
from grader.testing import Chart, draw


def test_example(student):
    """The example in the statement"""
    expect_components(student.pca(np.array([[1.0, 1], [4, 5], [7, 9]]), 1), [[0.6, 0.8]])


def test_two_components(student):
    """Both components of a tilted cross"""
    X, best = np.array([[4.0, -3], [16, 13], [6, 8], [14, 2]]), [[0.6, 0.8], [-0.8, 0.6]]
    components = student.pca(X.copy(), 2)

    def line(direction):
        return (X.mean(axis=0) + np.outer([-10, 10], direction)).T

    draw(
        lambda: Chart(
            "The first component",
            dots={"points": X.T},
            lines={"yours": line(components[0]), "expected": line(best[0])},
        )
    )
    expect_components(components, best)
