"""A binary classifier for tests."""

import numpy as np


def nearness(X, y, X_new):
    """The share of ones in `y`, with near examples weighing more than far ones."""
    weights = 1 / (1 + ((np.asarray(X_new)[:, None] - X) ** 2).sum(axis=2))
    return weights @ np.asarray(y, float) / weights.sum(axis=1)
