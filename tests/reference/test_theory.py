from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from scipy.stats import binom

from reference.theory import (
    exact_sample_size,
    pac_failure_bound,
    pac_sample_size,
    simplest_consistent,
)
from reference.trees import classify, id3

CASES = list(product([1, 7, 1000, 2**1024], [0.03, 0.1, 0.6], [0.001, 0.05]))
IDS = [f"{h.bit_length()}bits-{epsilon}-{delta}" for h, epsilon, delta in CASES]


def test_known_sample_sizes():
    assert pac_sample_size(1000, 0.1, 0.05) == 100
    assert pac_sample_size(3**10, 0.1, 0.05) == 140  # Conjunctions of ten Boolean attributes.
    assert pac_sample_size(2**1024, 0.1, 0.05) == 7128


def test_sample_size_is_strictly_above_a_whole_bound():
    assert pac_sample_size(1, 0.5, 1) == 1


@pytest.mark.parametrize(("hypotheses", "epsilon", "delta"), CASES, ids=IDS)
def test_exact_size_is_the_least_in_rational_arithmetic(hypotheses, epsilon, delta):
    n = exact_sample_size(hypotheses, epsilon, delta)
    survives = 1 - Fraction(str(epsilon))
    bound = hypotheses * survives**n
    assert bound < delta <= bound / survives
    assert pac_failure_bound(hypotheses, epsilon, n) == pytest.approx(float(bound))
    assert n <= pac_sample_size(hypotheses, epsilon, delta)


def test_failure_bound_is_the_chance_of_no_error_times_the_hypotheses():
    assert pac_failure_bound(20, 0.1, 50) == pytest.approx(20 * binom.pmf(0, 50, 0.1))
    assert pac_failure_bound(2**2000, 0.1, 5) == 1


def test_razor_finds_the_degree_of_the_data():
    xs = [0, 1, 2, 3, 4]
    ys = [x * x - 3 * x for x in xs]
    degrees = [4, 0, 2, 1, 3]
    fits = [np.polynomial.Polynomial.fit(xs, ys, degree) for degree in degrees]
    hypotheses = [lambda x, fit=fit: round(fit(x), 6) for fit in fits]
    assert degrees[simplest_consistent(hypotheses, degrees, xs, ys)] == 2
    assert simplest_consistent(hypotheses, degrees, [0, 0], [0, 1]) is None


def test_id3_gets_no_free_lunch():
    inputs = [dict(zip("abc", bits)) for bits in product([0, 1], repeat=3)]
    right = []
    for target in product([0, 1], repeat=8):
        tree = id3(inputs[:5], target[:5], "abc")
        right += [classify(tree, x) == y for x, y in zip(inputs[5:], target[5:])]
    assert np.mean(right) == 0.5
