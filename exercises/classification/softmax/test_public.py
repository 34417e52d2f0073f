import numpy as np

from grader.testing import Grid, draw, expect


def test_example(student):
    """The examples in the statement"""
    expect(student.softmax(np.array([1.0, 2, 3])), [0.09003057, 0.2447285, 0.665241])
    expect(student.softmax(np.array([998.0, 999, 1000])), [0.09003057, 0.2447285, 0.665241])


def test_rows(student):
    """An example in each row"""
    found = student.softmax(np.log([[1, 1, 2], [6, 3, 1]]))
    wanted = [[0.25, 0.25, 0.5], [0.6, 0.3, 0.1]]
    tables = {"yours": found, "expected": wanted}
    draw(lambda: Grid("Each row should sum to 1", tables, ["row 0", "row 1"], [0, 1, 2]))
    expect(found, wanted)
