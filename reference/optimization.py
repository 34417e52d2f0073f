"""Gradient descent and its variants."""

from collections.abc import Callable, Iterator

import numpy as np

from reference.arrays import Array

Loss = Callable[[Array], float]
Gradient = Callable[[Array], Array]


def mse_gradient(X: Array, y: Array, theta: Array) -> Array:
    """The gradient, at theta, of half the mean squared error of the predictions Xθ."""
    return X.T @ (X @ theta - y) / len(y)


def gradient_descent(X: Array, y: Array, theta: Array, learning_rate: float, steps: int) -> Array:
    """The parameters after `steps` steps from theta, down half the mean squared error."""
    for _ in range(steps):
        theta = theta - learning_rate * mse_gradient(X, y, theta)
    return theta


def descend_until(
    loss: Loss,
    gradient: Gradient,
    theta: Array,
    learning_rate: float,
    target: float,
    max_steps: int,
) -> tuple[Array, int]:
    """The pair (theta, steps taken), once the loss is at most `target` or the steps run out."""
    steps = 0
    while steps < max_steps and loss(theta) > target:
        theta = theta - learning_rate * gradient(theta)
        steps += 1
    return theta, steps


def numerical_gradient(loss: Loss, theta: Array, h: float = 1e-5) -> Array:
    """The gradient of `loss` at theta, estimated by central differences with the step h."""
    nudges = h * np.eye(len(theta))
    return np.array([(loss(theta + nudge) - loss(theta - nudge)) / (2 * h) for nudge in nudges])


def minibatches(X: Array, y: Array, batch_size: int, seed: int) -> Iterator[tuple[Array, Array]]:
    """Yields the shuffled examples as (X, y) pairs of `batch_size`, without a short last one."""
    order = np.random.default_rng(seed).permutation(len(y))
    for start in range(0, len(y) - batch_size + 1, batch_size):
        rows = order[start : start + batch_size]
        yield X[rows], y[rows]


def stochastic_descent(
    gradient: Callable[[Array, Array, Array], Array],
    X: Array,
    y: Array,
    theta: Array,
    learning_rate: float,
    batch_size: int,
    epochs: int,
    seed: int,
) -> Array:
    """The parameters after a step for each minibatch, with a new shuffle in each epoch."""
    for epoch in range(epochs):
        for X_batch, y_batch in minibatches(X, y, batch_size, seed + epoch):
            theta = theta - learning_rate * gradient(X_batch, y_batch, theta)
    return theta


def momentum_descent(
    gradient: Gradient, theta: Array, learning_rate: float, beta: float, steps: int
) -> Array:
    """The parameters after `steps` steps, each of which keeps the share `beta` of the last one."""
    velocity: Array = np.zeros(len(theta))
    for _ in range(steps):
        velocity = beta * velocity + gradient(theta)
        theta = theta - learning_rate * velocity
    return theta


def random_restarts(
    loss: Loss,
    gradient: Gradient,
    draw_start: Callable[[], Array],
    learning_rate: float,
    steps: int,
    runs: int,
) -> Array:
    """Descends from `runs` starts, each from `draw_start()`, and returns the end of least loss."""
    ends = [momentum_descent(gradient, draw_start(), learning_rate, 0, steps) for _ in range(runs)]
    return min(ends, key=loss)
