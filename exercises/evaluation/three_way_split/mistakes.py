import numpy as np

from reference.evaluation import three_way_split


def ignores_seed(X, y, n_validation, n_test, seed):
    """Your split is always the same. Shuffle before you cut, with a generator made from `seed`."""
    return three_way_split(X, y, n_validation, n_test, 0)


def unseeded(X, y, n_validation, n_test, seed):
    """Your shuffle cannot be repeated: `seed` never reaches the generator that you use."""
    return three_way_split(X, y, n_validation, n_test, None)


def shuffled_apart(X, y, n_validation, n_test, seed):
    """`X` and `y` are not shuffled alike, so rows lose their labels. Use one order for both."""
    return three_way_split(X, np.roll(y, 1), n_validation, n_test, seed)


def swapped(X, y, n_validation, n_test, seed):
    """Your parts have the wrong sizes. Check their order, and where you cut between them."""
    return three_way_split(X, y, n_test, n_validation, seed)


def overlapping(X, y, n_validation, n_test, seed):
    """Some examples are used twice. Cut one shuffled order into three slices that do not meet."""
    _, validation, test = three_way_split(X, y, n_validation, n_test, seed)
    return (X, y), validation, test
