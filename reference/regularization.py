"""Regularisation: a price on large parameters. The intercept pays it like any other."""

import numpy as np

from reference.arrays import Array
from reference.regression import mean_squared_error


def regularized_loss(X: Array, y: Array, theta: Array, rho: float) -> float:
    """The mean squared error of Xθ, plus the L2 penalty ρθᵀθ."""
    return mean_squared_error(y, X @ theta) + rho * float(theta @ theta)


def regularized_gradient(X: Array, y: Array, theta: Array, rho: float) -> Array:
    """The gradient, with respect to θ, of the mean squared error (over N) plus ρθᵀθ."""
    return 2 * X.T @ (X @ theta - y) / len(y) + 2 * rho * theta


def ridge(X: Array, y: Array, gamma: float) -> Array:
    """The θ that minimises ‖Xθ − y‖² + γ‖θ‖². X already holds its column of ones."""
    return np.linalg.solve(X.T @ X + gamma * np.eye(X.shape[1]), X.T @ y)


def soft_threshold(z: Array, threshold: float) -> Array:
    """z moved towards 0 by the threshold, but never past 0. z is a number or an array."""
    return z - np.clip(z, -threshold, threshold)


def lasso(X: Array, y: Array, gamma: float) -> Array:
    """The θ that minimises ‖Xθ − y‖² + γ‖θ‖₁. X already holds its column of ones."""
    theta = np.zeros(X.shape[1])
    squares = np.sum(X**2, axis=0)
    # Coordinate descent: give each parameter in turn its best value, holding the others still.
    for _ in range(10_000):
        before = theta.copy()
        for j in np.flatnonzero(squares):
            left_to_explain = y - X @ theta + X[:, j] * theta[j]
            theta[j] = soft_threshold(X[:, j] @ left_to_explain, gamma / 2) / squares[j]
        if np.abs(theta - before).max() <= 1e-9 * np.abs(theta).max():
            break
    return theta
