import math

from reference.optimization import descend_until


def strictly_below(loss, gradient, theta, learning_rate, target, max_steps):
    """You go on when the loss equals `target`. That is already low enough."""
    target = math.nextafter(target, -math.inf)
    return descend_until(loss, gradient, theta, learning_rate, target, max_steps)


def steps_first(loss, gradient, theta, learning_rate, target, max_steps):
    """You take a step before you first look at the loss. The start may be good enough."""
    if max_steps and loss(theta) <= target:
        return theta - learning_rate * gradient(theta), 1
    return descend_until(loss, gradient, theta, learning_rate, target, max_steps)


def one_too_many(loss, gradient, theta, learning_rate, target, max_steps):
    """When the target is out of reach, you take one step more than `max_steps`."""
    return descend_until(loss, gradient, theta, learning_rate, target, max_steps + 1)


def counts_from_zero(loss, gradient, theta, learning_rate, target, max_steps):
    """When the steps run out, your count is one short: the loop's last index is not the count."""
    theta, steps = descend_until(loss, gradient, theta, learning_rate, target, max_steps)
    return theta, min(steps, max_steps - 1)


def watches_the_change(loss, gradient, theta, learning_rate, target, max_steps):
    """You compare the change in the loss with `target`. It is the loss itself that must be low."""
    for step in range(max_steps):
        before, theta = theta, theta - learning_rate * gradient(theta)
        if abs(loss(before) - loss(theta)) <= target:
            return theta, step + 1
    return theta, max_steps


def no_count(loss, gradient, theta, learning_rate, target, max_steps):
    """You return only θ. Return the pair of θ and the number of steps taken."""
    return descend_until(loss, gradient, theta, learning_rate, target, max_steps)[0]
