from reference.optimization import momentum_descent, random_restarts


def _ends(gradient, draw_start, learning_rate, steps, runs):
    return [momentum_descent(gradient, draw_start(), learning_rate, 0, steps) for _ in range(runs)]


def last_run(loss, gradient, draw_start, learning_rate, steps, runs):
    """You return the last run, however good the others were. Keep the best θ and its loss."""
    return _ends(gradient, draw_start, learning_rate, steps, runs)[-1]


def one_start(loss, gradient, draw_start, learning_rate, steps, runs):
    """Only the first start counts in your result. Each run needs its own `draw_start()`."""
    return random_restarts(loss, gradient, draw_start, learning_rate, steps, 1)


def best_start(loss, gradient, draw_start, learning_rate, steps, runs):
    """You compare the losses at the starts. A high start can lead to the deepest valley."""
    start = min((draw_start() for _ in range(runs)), key=loss)
    return momentum_descent(gradient, start, learning_rate, 0, steps)


def worst_run(loss, gradient, draw_start, learning_rate, steps, runs):
    """You keep the run with the greatest loss. Lower is better."""
    return max(_ends(gradient, draw_start, learning_rate, steps, runs), key=loss)


def returns_the_loss(loss, gradient, draw_start, learning_rate, steps, runs):
    """You return the least loss. Return the parameters that have it."""
    return loss(random_restarts(loss, gradient, draw_start, learning_rate, steps, runs))


def extra_run(loss, gradient, draw_start, learning_rate, steps, runs):
    """You draw one start too many. `runs` counts all the runs, the first one too."""
    return random_restarts(loss, gradient, draw_start, learning_rate, steps, runs + 1)
