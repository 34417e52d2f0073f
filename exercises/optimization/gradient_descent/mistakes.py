import numpy as np

from reference.optimization import gradient_descent, mse_gradient


def uphill(X, y, theta, learning_rate, steps):
    """You walk uphill. The gradient points to where the loss grows, so step against it."""
    return gradient_descent(X, y, theta, -learning_rate, steps)


def stale_gradient(X, y, theta, learning_rate, steps):
    """You use the first gradient for every step. It must be computed again at each new θ."""
    return theta - steps * learning_rate * mse_gradient(X, y, theta)


def summed(X, y, theta, learning_rate, steps):
    """Your steps are N times too long: the gradient is a mean over the examples, not a sum."""
    return gradient_descent(X, y, theta, learning_rate * len(y), steps)


def doubled(X, y, theta, learning_rate, steps):
    """Your steps are twice too long. The gradient of half the MSE has no factor 2."""
    return gradient_descent(X, y, theta, 2 * learning_rate, steps)


def one_short(X, y, theta, learning_rate, steps):
    """You take one step too few. Look at where your loop starts and ends."""
    return gradient_descent(X, y, theta, learning_rate, steps - 1)


def from_zero(X, y, theta, learning_rate, steps):
    """You always start from zero. Start from the `theta` that you are given."""
    return gradient_descent(X, y, np.zeros(len(theta)), learning_rate, steps)


def one_at_a_time(X, y, theta, learning_rate, steps):
    """You move one parameter before computing the next one's slope. All move from the same θ."""
    for j in [*range(len(theta))] * steps:
        theta[j] -= learning_rate * mse_gradient(X, y, theta)[j]
    return theta
