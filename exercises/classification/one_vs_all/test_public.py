import numpy as np

from exercises.classification.shared import nearness
from grader.testing import expect


def test_animals(student):
    """Three classes with names"""
    X, labels = np.array([[0.0], [5], [1], [9]]), ["cat", "dog", "cat", "owl"]
    X_new = np.array([[8.5], [0.4], [5.2], [10]])
    expect(student.one_vs_all(nearness, X, labels, X_new), ["owl", "cat", "dog", "owl"])


def test_no_one_is_sure(student):
    """No class is more probable than 0.5"""
    X, labels = np.array([[0.0, 0], [4, 0], [0, 4], [4, 4]]), np.array([10, 20, 30, 40])
    X_new = np.array([[2.2, 1.8], [1.8, 2.2], [2.2, 2.2]])
    expect(student.one_vs_all(nearness, X, labels, X_new), [20, 30, 40])
