"""Data and checks for this topic's tests."""

from itertools import permutations

import numpy as np

from grader.testing import expect, parts, require
from grader.testing.numeric import expect_up_to_sign, numbers


def cloud(rng, n, spreads):
    """n points away from the origin, which spread by these amounts along random directions."""
    size = len(spreads)
    noise = rng.normal(size=(n, size))
    scores, _ = np.linalg.qr(noise - noise.mean(axis=0))
    turn, _ = np.linalg.qr(rng.normal(size=(size, size)))
    return (scores * spreads * n**0.5) @ turn + rng.uniform(5, 15, size)


def expect_clusters(result, centroids, labels):
    """Expects these centroids and labels, with the clusters in any order."""
    __tracebackhide__ = True
    centroids = np.asarray(centroids, float)
    found, given = parts(result, "centroids", "labels")
    found = numbers(found, *centroids.shape, name="centroids")
    given = numbers(given, len(labels), name="labels")
    valid = np.isin(given, range(len(found))).all()
    require(valid, "Each label must be the index of a centroid, from 0 to k − 1.", given)
    orders = map(list, permutations(range(len(found))))
    order = min(orders, key=lambda order: np.sum((found - centroids[order]) ** 2))
    expect(found, centroids[order], name="centroids")
    expect(given.astype(int), np.argsort(order)[labels], name="labels")


def expect_components(result, components):
    """Expects these rows, each of which may point the other way."""
    __tracebackhide__ = True
    if isinstance(result, np.ndarray):
        result = np.real_if_close(result)  # Rounding can make `eig` answer in complex numbers.
    expect_up_to_sign(result, components, abs=1e-4)
