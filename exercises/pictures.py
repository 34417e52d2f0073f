"""Pictures that several exercises draw."""

from grader.testing import Chart, draw


def draw_line(title, axes, X, y, theta, best):
    """The data, with the student's line and the expected one. X is ones and one feature."""
    x, lines = X[:, 1], {"yours": theta, "expected": best}
    draw(lambda: Chart(title, *axes, {"data": (x, y)}, {n: (x, X @ t) for n, t in lines.items()}))
