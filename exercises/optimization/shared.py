"""Losses to descend, and checks that hold for any shuffle."""

from itertools import cycle

import numpy as np

from grader.testing import require
from grader.testing.numeric import numbers


def square(theta):
    return float(np.sum(np.square(theta)))


def square_gradient(theta):
    return 2.0 * np.asarray(theta)


def bowl(centre, steepness):
    """A loss that is 0 at `centre`, with a steepness for each parameter, and its gradient."""
    return (
        lambda theta: float(steepness @ (theta - centre) ** 2 / 2),
        lambda theta: steepness * (theta - centre),
    )


def starts(*points):
    """A `draw_start` that deals out these points, and then begins again."""
    dealt = cycle(points)
    return lambda: np.array(next(dealt), float)


def numbered(size):
    """Examples that can be told apart after a shuffle."""
    rows = np.arange(size)
    return np.c_[rows, 2 * rows + 0.5], 100.0 + rows


def rows_of(batches, X, y, batch_size):
    """Checks one pass over examples with distinct targets. Returns each batch's set of rows."""
    __tracebackhide__ = True
    pairs = all(isinstance(batch, tuple | list) and len(batch) == 2 for batch in batches)
    require(pairs, "Each batch must be a pair (X, y).", batches)
    sizes = [len(numbers(y_batch, None, name="the batch's y")) for _, y_batch in batches]
    require(set(sizes) <= {batch_size}, "Each batch must hold `batch_size` examples.", sizes)
    fits = len(batches) == len(y) // batch_size
    require(fits, "There must be as many full batches as fit in the data.", len(batches))
    found = []
    for X_batch, y_batch in batches:
        X_batch = numbers(X_batch, batch_size, X.shape[1], name="the batch's X")
        rows = [int(np.abs(y - target).argmin()) for target in y_batch]
        paired = np.allclose(X_batch, X[rows]) and np.allclose(y_batch, y[rows])
        require(paired, "Each row of X must stay with its own y.", (X_batch, y_batch))
        found.append(frozenset(rows))
    once = len(set().union(*found)) == sum(sizes)
    require(once, "No example may come twice in one pass over the data.")
    return set(found)


def batches_of(minibatches, X, y, batch_size, seed):
    """The checked batches of one call, as sets of rows."""
    __tracebackhide__ = True
    result = minibatches(X.copy(), y.copy(), batch_size, seed)
    require(result is not None, "The function must yield its batches.")
    return rows_of([batch for _, batch in zip(range(len(y) + 1), result)], X, y, batch_size)


def epochs_of(batches, X, y, batch_size, epochs):
    """The checked batches of each epoch, as sets of rows."""
    __tracebackhide__ = True
    each = len(y) // batch_size
    rule = "`gradient` must be called once for each full batch of each epoch."
    require(len(batches) == epochs * each, rule, len(batches))
    return [rows_of(batches[n * each :][:each], X, y, batch_size) for n in range(epochs)]


def expect_shuffled(batches):
    """For 40 examples or more in small batches, where chance keeps few neighbours together."""
    __tracebackhide__ = True
    together = np.mean([row + 1 in batch for batch in batches for row in batch])
    require(together < 0.6, "The examples must be shuffled before they are cut into batches.")
