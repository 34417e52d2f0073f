from itertools import pairwise

import numpy as np

from grader.testing import close, expect, parts, require
from grader.testing.numeric import numbers
from reference.trees import best_threshold, information_gain


def check(student, values, labels):
    result = student.best_threshold(values.copy(), labels.copy())
    threshold, gain = parts(result, "threshold", "gain")
    threshold = numbers(threshold, name="threshold")
    midpoints = [(low + high) / 2 for low, high in pairwise(np.unique(values))]
    is_midpoint = any(close(threshold, midpoint) for midpoint in midpoints)
    require(is_midpoint, "The threshold must be midway between two neighbouring values.", result)
    best = best_threshold(values, labels)[1]
    achieved = information_gain(np.less_equal(values, threshold), labels)
    require(close(achieved, best), "No other threshold may have a greater gain.", result)
    expect(gain, best, name="gain")


def test_ends(student):
    """The best cut is the first, the last or the only one"""
    check(student, [-3, -8, 5, 0], ["b", "a", "b", "b"])
    check(student, [0.3, 0.1, 0.9, 0.2], ["b", "b", "a", "b"])
    check(student, np.array([2, 1]), np.array([0, 1]))


def test_ties(student):
    """Repeated values, equal gains, and no gain at all"""
    check(student, [1, 2, 2, 2, 2, 5], [0, 0, 0, 1, 1, 1])
    check(student, [3, 3, 6, 6], [0, 1, 0, 1])
    check(student, [4, 7, 9], [1, 1, 1])


def test_random(student, rng):
    """Random values and three classes"""
    check(student, rng.integers(-6, 7, 30), rng.choice(["x", "y", "z"], 30))
    check(student, rng.normal(size=20), rng.integers(3, size=20))
