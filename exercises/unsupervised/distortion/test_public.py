import numpy as np

from grader.testing import expect


def test_example(student):
    """The example in the statement"""
    X = np.array([[0.0, 0], [1, 2], [9, 0]])
    expect(student.distortion(X, np.array([[1.0, 0], [6, 0]])), 14 / 3)


def test_one_centroid(student):
    """A single centroid"""
    expect(student.distortion(np.array([[3.0, 4], [1, 1]]), np.array([[0.0, 0]])), 13.5)
