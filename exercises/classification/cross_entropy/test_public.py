import numpy as np

from grader.testing import expect


def test_example(student):
    """The example in the statement"""
    expect(student.cross_entropy(np.array([1, 0]), np.array([0.8, 0.4])), 0.3669846)


def test_certain(student):
    """Certain and right costs nothing"""
    expect(student.cross_entropy(np.array([1, 0, 0]), np.array([1, 0, 0.5])), 0.2310491)
