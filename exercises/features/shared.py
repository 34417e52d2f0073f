import numpy as np

from grader.testing import expect, parts, require
from grader.testing.numeric import numbers


def expect_scaled(result, train, test):
    """Expects these two arrays. A rule catches division by an epsilon, whichever one it is."""
    __tracebackhide__ = True
    actual_train, actual_test = parts(result, "train", "test")
    expect(actual_train, train, name="train")
    largest = np.abs(numbers(actual_test, *np.shape(test), name="test")).max()
    require(largest < 1e4, "A constant column must not be divided by a tiny number.", actual_test)
    expect(actual_test, test, name="test")
