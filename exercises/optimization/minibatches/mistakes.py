import numpy as np

from reference.optimization import minibatches


def _cut(X, y, order, batch_size, stop):
    for start in range(0, stop, batch_size):
        yield X[order[start : start + batch_size]], y[order[start : start + batch_size]]


def unshuffled(X, y, batch_size, seed):
    """Your batches are runs of neighbouring rows. Shuffle the examples before you cut them up."""
    return _cut(X, y, np.arange(len(y)), batch_size, len(y) - batch_size + 1)


def keeps_short_batch(X, y, batch_size, seed):
    """You also yield the examples that are left over. A short last batch should be dropped."""
    return _cut(X, y, np.random.default_rng(seed).permutation(len(y)), batch_size, len(y))


def loses_last_batch(X, y, batch_size, seed):
    """When the examples divide evenly, you drop the last batch, although it is full."""
    order = np.random.default_rng(seed).permutation(len(y))
    return _cut(X, y, order, batch_size, len(y) - batch_size)


def shuffled_apart(X, y, batch_size, seed):
    """`X` and `y` end up in different orders, so that the rows lose their targets."""
    return minibatches(X, np.random.default_rng(seed).permutation(y), batch_size, seed)


def with_replacement(X, y, batch_size, seed):
    """You draw examples afresh, so that some come twice. Cut one shuffle into pieces."""
    order = np.random.default_rng(seed).integers(len(y), size=len(y))
    return _cut(X, y, order, batch_size, len(y) - batch_size + 1)


def unseeded(X, y, batch_size, seed):
    """`seed` does not decide your shuffle. Pass it to the generator, also when it is 0."""
    return minibatches(X, y, batch_size, None)


def cuts_first(X, y, batch_size, seed):
    """You drop the last rows and then shuffle, so those rows are never used. Shuffle first."""
    kept = len(y) - len(y) % batch_size
    return minibatches(X[:kept], y[:kept], batch_size, seed)
