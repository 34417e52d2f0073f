import numpy as np

from exercises.unsupervised.shared import expect_clusters


def test_extremes(student):
    """Whole numbers, a single cluster, and a cluster that is empty only at first"""
    X = np.array([[0, 1], [1, 4], [4, 0]])
    expect_clusters(student.kmeans(X, np.array([[9, 9]])), [[5 / 3, 5 / 3]], [0, 0, 0])
    X = np.array([[0], [9], [10], [12]])
    expect_clusters(student.kmeans(X, np.array([[-3], [1]])), [[0], [31 / 3]], [0, 1, 1, 1])


def test_slow(student, reference):
    """A poor start, from which the centroids have to creep for many rounds"""
    X = np.arange(1.0, 81)[:, None] ** 1.1
    start = X[:5] + 0.01
    expect_clusters(student.kmeans(X.copy(), start.copy()), *reference.kmeans(X, start))


def test_random(student, reference, rng):
    """Random points with three features"""
    X, start = rng.normal(size=(60, 3)) * [9, 6, 5], rng.normal(size=(4, 3)) * 5
    expect_clusters(student.kmeans(X, start), *reference.kmeans(X, start))
