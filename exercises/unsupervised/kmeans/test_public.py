import numpy as np

from exercises.unsupervised.shared import expect_clusters
from grader.testing import Chart, draw


def test_example(student):
    """The example in the statement"""
    result = student.kmeans(np.array([[0.0], [2], [7], [10]]), np.array([[0.0], [3]]))
    expect_clusters(result, [[1], [8.5]], [0, 0, 1, 1])


def test_plane(student):
    """Two clusters in the plane, and a centroid that gets no points"""
    X = np.array([[1.0, 1], [2, 1], [1, 3], [2, 2], [7, 5], [8, 7], [9, 6]])
    best = np.array([[1.5, 1.75], [8, 6], [1, 12]])
    result = student.kmeans(X, np.array([[0.0, 0], [4, 3.5], [1, 12]]))
    draw(
        lambda: Chart(
            "The points and the centroids",
            dots={"points": X.T, "yours": np.transpose(result[0]), "expected": best.T},
        )
    )
    expect_clusters(result, best, [0, 0, 0, 0, 1, 1, 1])
