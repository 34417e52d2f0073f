import numpy as np

from grader.testing import agree, expect


def test_large_scores(student):
    """Scores of ±1000, right and wrong"""
    X, y = np.array([[1.0, -100], [1, 100], [1, 100], [1, -100]]), np.array([0, 1, 0, 0])
    expect(student.logistic_gradient(X, y, np.array([0.0, 10])), [0.25, 25])


def test_extremes(student):
    """Whole numbers in a square X, and one example"""
    agree(
        student.logistic_gradient, np.array([[1, 2], [1, 5]]), np.array([0, 1]), np.array([3, -1])
    )
    agree(student.logistic_gradient, np.array([[1.0, 3]]), np.array([1]), np.array([0.5, -1]))


def test_random(student, rng):
    """Random data with several features"""
    X = np.c_[np.ones(20), rng.normal(size=(20, 3))]
    agree(student.logistic_gradient, X, rng.integers(2, size=20), rng.normal(size=4))
