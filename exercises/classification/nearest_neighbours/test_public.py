import numpy as np

from grader.testing import Chart, draw, expect


def test_example(student):
    """The example in the statement"""
    X, labels = np.array([[0.0], [3], [4], [9]]), ["a", "b", "b", "a"]
    expect(student.nearest_neighbours(X, labels, np.array([[1.0]]), 1), ["a"])
    expect(student.nearest_neighbours(X, labels, np.array([[1.0]]), 3), ["b"])


def test_silent_mode(student):
    """Whether a phone should be silent, from noise and light"""
    X = np.array([[1.0, 1], [2, 1], [1, 3], [6, 5], [7, 7], [8, 5], [2.5, 2.5]])
    labels = np.array(["on", "on", "on", "off", "off", "off", "off"])
    X_new = np.array([[2.4, 2.2], [7, 6], [0, 0], [5, 4.5]])
    found = student.nearest_neighbours(X, labels, X_new, 3)

    def picture():
        dots = {c: X[labels == c].T for c in ("on", "off")}
        dots |= {f"you say {c}": X_new[np.array(found) == c].T for c in dict.fromkeys(found)}
        return Chart("The examples and your predictions", x="noise", y="light", dots=dots)

    draw(picture)
    expect(found, ["on", "off", "on", "off"])
