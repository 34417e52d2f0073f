import numpy as np

from grader.testing import agree, expect


def test_distance(student):
    """The distance is a straight line, in the features as they are"""
    X, labels = np.array([[3, 3], [0, 5], [-4, 20], [44, 4], [45, 0]]), (7, -1, 2, 3, 4)
    expect(student.nearest_neighbours(X, labels, np.array([[0, 0], [40, 0]]), 1), [7, 4])


def test_votes(student):
    """A training point as its own neighbour, a winner without a majority, and all voting"""
    X, labels = np.array([[0.0], [1], [1], [4], [6], [9], [13]]), [5, 2, 2, 9, 7, 7, 7]
    expect(student.nearest_neighbours(X, labels, np.array([[0.0], [4]]), 1), [5, 9])
    expect(student.nearest_neighbours(X, labels, np.array([[0.0]]), 5), [2])
    expect(student.nearest_neighbours(X, labels, np.array([[0.0]]), 7), [7])


def test_random(student, rng):
    """Random data with several features"""
    # Two classes and an odd k leave no ties.
    X, labels = rng.normal(size=(30, 3)) * [1, 2, 4], rng.permutation(["no", "yes"] * 15)
    agree(student.nearest_neighbours, X, labels, 2 * rng.normal(size=(40, 3)), 5)
