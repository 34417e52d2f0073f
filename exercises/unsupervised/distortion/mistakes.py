import numpy as np

from reference.unsupervised import distortion


def _distances(X, centroids):
    return np.linalg.norm(X[:, None] - centroids, axis=2)


def total(X, centroids):
    """You return the sum over the points. The distortion is their mean."""
    return distortion(X, centroids) * len(X)


def not_squared(X, centroids):
    """You average the distances themselves. They should be squared first."""
    return _distances(X, centroids).min(axis=1).mean()


def per_feature(X, centroids):
    """You average over the features too. A squared distance is their sum."""
    return distortion(X, centroids) / X.shape[1]


def nearest_point(X, centroids):
    """You find the nearest point to each centroid, not the nearest centroid to each point."""
    return distortion(centroids, X)


def every_centroid(X, centroids):
    """You average over all the centroids. Only the nearest one counts for a point."""
    return np.mean(_distances(X, centroids) ** 2)
