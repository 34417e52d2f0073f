import numpy as np

from grader.testing import expect


def test_example(student):
    """The example in the statement"""
    expect(student.reconstruction_error(np.array([[0.0, 1], [0, 5], [10, 1], [10, 5]]), 1), 4.0)


def test_more_components(student):
    """Each further component loses less"""
    X = np.array([[0.0, 0, 0], [6, 0, 10], [0, 1, 10], [6, 1, 0]])
    expect([student.reconstruction_error(X.copy(), k) for k in (1, 2, 3)], [9.25, 0.25, 0.0])
