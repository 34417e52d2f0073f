"""Linear regression."""

import numpy as np

from reference.arrays import Array


def normal_equation(X: Array, y: Array) -> Array:
    """The θ that minimises ‖Xθ − y‖². X already holds its column of ones."""
    return np.linalg.solve(X.T @ X, X.T @ y)
