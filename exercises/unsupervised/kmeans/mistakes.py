import numpy as np


def _lloyd(
    X, centroids, rounds=100, norm=2, empty=lambda old: old, dtype=float, axis=0, still=np.all
):
    centroids = centroids.astype(dtype)
    for _ in range(rounds):
        labels = np.linalg.norm(X[:, None] - centroids, norm, axis=2).argmin(axis=1)
        before = centroids.copy()
        for j, old in enumerate(before):
            centroids[j] = X[labels == j].mean(axis=axis) if j in labels else empty(old)
        if still((before == centroids) | np.isnan(before)):
            break
    return centroids, labels


def one_round(X, centroids):
    """You stop after one round. If you do loop, are the old and new centroids the same array?"""
    return _lloyd(X, centroids, rounds=1)


def empty_is_nan(X, centroids):
    """You take the mean of an empty cluster, which is NaN. Its centroid should stay where it is."""
    return _lloyd(X, centroids, empty=lambda old: np.nan)


def empty_is_zero(X, centroids):
    """The centroid of an empty cluster jumps to the origin. It should stay where it is."""
    return _lloyd(X, centroids, empty=lambda old: 0)


def whole_numbers(X, centroids):
    """Your means lose their fractions, as you store them in an array of integers."""
    return _lloyd(X, centroids, dtype=centroids.dtype)


def manhattan(X, centroids):
    """You add up absolute differences. Euclidean distance adds up their squares."""
    return _lloyd(X, centroids, norm=1)


def mean_of_everything(X, centroids):
    """You average all of a cluster's numbers into one. Each feature needs a mean of its own."""
    return _lloyd(X, centroids, axis=None)


def ten_rounds(X, centroids):
    """You stop after ten rounds. Go on until no centroid moves, however long that takes."""
    return _lloyd(X, centroids, rounds=10)


def one_is_still(X, centroids):
    """You stop as soon as one centroid stays put. Go on until all of them do."""
    return _lloyd(X, centroids, still=np.any)
