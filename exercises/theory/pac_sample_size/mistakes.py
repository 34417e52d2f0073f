import math

import numpy as np

from reference.theory import exact_sample_size, pac_sample_size


def rounds_down(hypotheses, epsilon, delta):
    """You round down, which leaves N below the bound. It must be above it."""
    return pac_sample_size(hypotheses, epsilon, delta) - 1


def not_rounded(hypotheses, epsilon, delta):
    """You return the bound itself. A number of examples is a whole number."""
    return (math.log(hypotheses) - math.log(delta)) / epsilon


def base_two(hypotheses, epsilon, delta):
    """Your logarithms are to base 2. This bound needs the natural logarithm."""
    return math.ceil((math.log2(hypotheses) - math.log2(delta)) / epsilon)


def overflows(hypotheses, epsilon, delta):
    """|H| / δ is too large for a float. Take the logarithm of each before you combine them."""
    return math.ceil(math.log(hypotheses / delta) / epsilon)


def numpy_log(hypotheses, epsilon, delta):
    """`np.log` cannot take an integer of more than 64 bits. The standard library can."""
    return math.ceil((np.log(hypotheses) - np.log(delta)) / epsilon)


def exact(hypotheses, epsilon, delta):
    """You divide by −ln(1 − ε), as the exact bound does. This exercise divides by ε."""
    return exact_sample_size(hypotheses, epsilon, delta)


def rounds_to_nearest(hypotheses, epsilon, delta):
    """You round to the nearest integer, which may lie below the bound. N must be above it."""
    return round(not_rounded(hypotheses, epsilon, delta))


def one_too_many(hypotheses, epsilon, delta):
    """Your N is one too large. Rounding up already takes it above the bound."""
    return pac_sample_size(hypotheses, epsilon, delta) + 1
