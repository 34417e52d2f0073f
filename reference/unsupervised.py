"""Finding structure in data that has no labels: clusters, and directions that vary most."""

import numpy as np

from reference.arrays import Array, Indices


def _squared_distances(X: Array, centroids: Array) -> Array:
    """A row for each point and a column for each centroid."""
    distances: Array = np.sum((X[:, None] - centroids) ** 2, axis=-1)
    return distances


def kmeans(X: Array, centroids: Array) -> tuple[Array, Indices]:
    """The pair (centroids, labels) at which Lloyd's steps from these centroids come to rest."""
    centroids = centroids.astype(float)
    while True:
        labels = _squared_distances(X, centroids).argmin(axis=1)
        moved = centroids.copy()
        for cluster in np.unique(labels):  # An empty cluster is passed over, and so stays.
            moved[cluster] = X[labels == cluster].mean(axis=0)
        if np.array_equal(moved, centroids):
            return centroids, labels
        centroids = moved


def distortion(X: Array, centroids: Array) -> float:
    """The mean squared distance from a row of X to its nearest centroid."""
    return float(_squared_distances(X, centroids).min(axis=1).mean())


def pca(X: Array, k: int) -> Array:
    """The first k principal components of X, as unit rows, with the largest variance first."""
    # These are the eigenvectors of the covariance, without the rounding that forming it brings.
    _, _, directions = np.linalg.svd(X - X.mean(axis=0), full_matrices=False)
    components: Array = directions[:k]
    return components


def compress(X: Array, mean: Array, components: Array) -> Array:
    """The N × k codes of the rows of X: how far each lies from `mean` along each component."""
    return (X - mean) @ components.T


def reconstruct(codes: Array, mean: Array, components: Array) -> Array:
    """The N × F points that these codes stand for."""
    return codes @ components + mean


def reconstruction_error(X: Array, k: int) -> float:
    """The mean squared distance from a row of X to its reconstruction from k components."""
    mean, components = X.mean(axis=0), pca(X, k)
    rebuilt = reconstruct(compress(X, mean, components), mean, components)
    return float(np.sum((X - rebuilt) ** 2) / len(X))
