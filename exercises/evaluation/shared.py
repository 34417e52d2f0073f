"""Data and checks for this topic's tests."""

from collections.abc import Iterable
from itertools import islice

import numpy as np

from grader.testing import expect, parts, require
from grader.testing.numeric import expect_partition, numbers


def folds_of(*blocks):
    """Folds that validate on each of these lists of indices in turn."""
    every = {index for block in blocks for index in block}
    return [(np.array(sorted(every - set(block))), np.array(block)) for block in blocks]


def _indices(result):
    __tracebackhide__ = True
    result = list(result) if isinstance(result, set | frozenset) else result
    values = numbers(result, None, name="indices")
    whole = all(np.issubdtype(type(index), np.integer) for index in result)
    require(whole, "Indices must be integers, not floats or booleans.", result)
    return values.astype(int).tolist()


def expect_folds(result, n, k):
    """Expects any k valid folds of n examples."""
    __tracebackhide__ = True
    pairs = list(islice(result, k + 1)) if isinstance(result, Iterable) else []
    require(len(pairs) == k, "The result must hold k pairs, one for each fold.", result)
    folds = [[*map(_indices, parts(pair, "train indices", "validation indices"))] for pair in pairs]
    trained, held = (sorted(index for fold in folds for index in fold[side]) for side in (0, 1))
    everyone = list(range(n))
    require(set(trained + held) <= set(everyone), "Indices must run from 0 to n − 1.", folds)
    swapped = k > 2 and trained == everyone and held == sorted(everyone * (k - 1))
    require(not swapped, "In each pair, the training indices must come first.", folds)
    require(len(set(held)) == len(held), "No example may be validated on twice.", folds)
    require(held == everyone, "Every example must be in one of the validation sets.", folds)
    sizes = [len(validation) for _, validation in folds]
    require(max(sizes) - min(sizes) <= 1, "The folds' sizes may differ by at most 1.", sizes)
    for train, validation in folds:
        rule = "A fold must not train on its own validation examples."
        require(set(train).isdisjoint(validation), rule, folds)
        rule = "A fold must train on all the other examples, once each."
        require(sorted(train + validation) == everyone, rule, folds)


def checked_split(split, n, n_validation, n_test, seed):
    """Checks a split of n numbered examples, and returns the numbers in each part."""
    __tracebackhide__ = True
    X, y = np.c_[np.arange(n), np.arange(n) + 0.5], np.arange(n) + 100
    pairs = parts(split(X.copy(), y.copy(), n_validation, n_test, seed), "train", "val", "test")
    pairs = [parts(pair, "X", "y") for pair in pairs]
    pairs = [(numbers(a, None, 2, name="X"), numbers(b, None, name="y")) for a, b in pairs]
    rows = [X_part[:, 0].tolist() for X_part, _ in pairs]
    expect_partition(rows, n)
    fits = [*map(len, rows)] == [n - n_validation - n_test, n_validation, n_test]
    require(fits, "The parts must be training, validation and test, of the sizes asked for.", rows)
    for X_part, y_part in pairs:
        part = X_part[:, 0].astype(int)
        require(np.array_equal(y_part, y[part]), "Each row must keep its own label.", pairs)
        expect(X_part, X[part], name="X")
    return rows


class Pupil:
    """A learner for n numbered examples, which records what it is given.

    It knows its training examples, and gets `right(size, trial)` others right, whichever they are.
    """

    def __init__(self, n, right):
        self.examples, self.labels = list(range(n)), ["abc"[i % 3] for i in range(n)]
        self.right, self.calls = right, []

    def __call__(self, train, labels, test):
        train, test = (
            numbers(given, None, name="examples").astype(int).tolist() for given in (train, test)
        )
        right = self.right(len(train), len(self.draws(len(train))))
        known = {*train, *[i for i in test if i not in train][:right]}
        self.calls.append((train, list(labels), test))
        return [self.labels[i] if i in known else "?" for i in test]

    def draws(self, size):
        """The training sets of this size so far."""
        return [frozenset(train) for train, _, _ in self.calls if len(train) == size]

    def curve(self, learning_curve, sizes, trials, seed):
        """What `learning_curve` returns for this learner, if it called it as it should."""
        __tracebackhide__ = True
        self.calls = []
        result = learning_curve(self, [*self.examples], [*self.labels], [*sizes], trials, seed)
        for train, labels, test in self.calls:
            rule = "Draw without replacement: no example may be twice in one training set."
            require(len(set(train)) == len(train), rule)
            require(set(train).isdisjoint(test), "Do not test on examples that were trained on.")
            rule = "Test on all the examples that were not trained on."
            require(sorted(train + test) == self.examples, rule)
            rule = "Each training example must come with its own label."
            require(labels == [self.labels[i] for i in train], rule)
        rule = "Call the learner `trials` times for each size, with that many training examples."
        require(sorted(len(train) for train, _, _ in self.calls) == sorted(sizes * trials), rule)
        return result
