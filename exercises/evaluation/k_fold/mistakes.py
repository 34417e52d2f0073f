from itertools import pairwise

import numpy as np

from reference.evaluation import k_fold


def _cut(n, edges):
    return [(np.r_[:start, end:n], np.r_[start:end]) for start, end in pairwise(edges)]


def drops_remainder(n, k):
    """When k does not divide n, the examples left over are never validated on. Share them out."""
    return _cut(n, [i * (n // k) for i in range(k + 1)])


def remainder_in_last(n, k):
    """One fold takes all the examples left over. Give them to different folds, one each."""
    return _cut(n, [*(i * (n // k) for i in range(k)), n])


def rounds_up(n, k):
    """You round every fold's size up, which leaves too few examples for the last folds."""
    return _cut(n, [min(n, i * -(-n // k)) for i in range(k + 1)])


def swapped(n, k):
    """Your pairs are the wrong way round. The training indices come first."""
    return [(validation, train) for train, validation in k_fold(n, k)]


def trains_on_everything(n, k):
    """Your training sets include the validation examples, which are then not held out."""
    return [(np.arange(n), validation) for _, validation in k_fold(n, k)]
