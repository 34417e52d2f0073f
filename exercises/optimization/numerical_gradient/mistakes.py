import numpy as np

from reference.optimization import numerical_gradient


def one_sided(loss, theta, h=1e-5):
    """You nudge each parameter only upwards. A central difference looks to both sides."""
    return [(loss(theta + nudge) - loss(theta)) / h for nudge in h * np.eye(len(theta))]


def over_h(loss, theta, h=1e-5):
    """You divide by h, but the two points are 2h apart."""
    return 2 * numerical_gradient(loss, theta, h)


def times_h(loss, theta, h=1e-5):
    """`/ 2 * h` divides by 2 and then multiplies by h. The denominator needs brackets."""
    return numerical_gradient(loss, theta, h) * h * h


def fixed_step(loss, theta, h=1e-5):
    """You always take the same small step: `h` is never used."""
    return numerical_gradient(loss, theta)


def not_put_back(loss, theta, h=1e-5):
    """A parameter stays nudged while you measure the next ones. Each must start from `theta`."""
    theta, slopes = theta.astype(float), []
    for j in range(len(theta)):
        theta[j] += h
        above = loss(theta)
        theta[j] -= 2 * h
        slopes.append((above - loss(theta)) / (2 * h))
    return slopes


def integer_copies(loss, theta, h=1e-5):
    """When `theta` holds integers, so do its copies, and your nudge is cut off. Use floats."""
    return numerical_gradient(lambda nudged: loss(nudged.astype(theta.dtype)), theta, h)


def all_at_once(loss, theta, h=1e-5):
    """You nudge all the parameters at once, which gives one number. Move one at a time."""
    return (loss(theta + h) - loss(theta - h)) / (2 * h)
