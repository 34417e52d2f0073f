import numpy as np

from exercises.unsupervised.shared import cloud, expect_components


def test_whole_numbers(student):
    """Whole numbers, in unrelated columns of very different spread"""
    X = np.array([[0, 0, 0], [3, 0, 9], [0, 1, 9], [3, 1, 0]])
    expect_components(student.pca(X, 3), [[0, 0, 1], [1, 0, 0], [0, 1, 0]])


def test_wide(student, reference, rng):
    """More features than points"""
    X = cloud(rng, 5, [9, 3, 1]) @ np.linalg.qr(rng.normal(size=(8, 3)))[0].T
    expect_components(student.pca(X, 2), reference.pca(X, 2))


def test_random(student, reference, rng):
    """A random cloud away from the origin"""
    X = cloud(rng, 40, [8, 4, 2, 1, 0.5])
    expect_components(student.pca(X, 3), reference.pca(X, 3))
