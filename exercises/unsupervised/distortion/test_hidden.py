import numpy as np

from grader.testing import agree, expect


def test_extremes(student):
    """Whole numbers, more centroids than points, and a centroid on every point"""
    X = np.array([[0], [5]])
    expect(student.distortion(X, np.array([[50], [7], [-1]])), 2.5)
    expect(student.distortion(X, X[::-1].copy()), 0.0)


def test_random(student, rng):
    """Random points and centroids"""
    agree(student.distortion, rng.normal(size=(40, 3)), rng.normal(size=(5, 3)))
