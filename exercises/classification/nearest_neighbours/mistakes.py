from statistics import mode

import numpy as np

from reference.classification import nearest_neighbours


def _ranked(X, labels, X_new, norm=2):
    orders = (np.argsort(np.linalg.norm(X - point, norm, axis=1)) for point in X_new)
    return [[labels[row] for row in order] for order in orders]


def nearest_only(X, labels, X_new, k):
    """Only the nearest example decides your answer. All `k` should vote."""
    return nearest_neighbours(X, labels, X_new, 1)


def farthest(X, labels, X_new, k):
    """You let the farthest examples vote. The nearest have the smallest distances."""
    return [mode(ranked[-k:]) for ranked in _ranked(X, labels, X_new)]


def manhattan(X, labels, X_new, k):
    """You add up the absolute differences. The Euclidean distance squares each before adding."""
    return [mode(ranked[:k]) for ranked in _ranked(X, labels, X_new, 1)]


def skips_the_nearest(X, labels, X_new, k):
    """You skip the nearest example. A new point is not part of `X`, so that one votes too."""
    return [mode(ranked[1 : k + 1]) for ranked in _ranked(X, labels, X_new)]


def greatest_label(X, labels, X_new, k):
    """You take the label that sorts last among the neighbours, not the one with the most votes."""
    return [max(ranked[:k]) for ranked in _ranked(X, labels, X_new)]
