import math

from reference.theory import pac_failure_bound


def overflows(hypotheses, epsilon, n):
    """You multiply the factors as floats, and |H| is too large for one. Work with logarithms."""
    return min(1.0, hypotheses * (1 - epsilon) ** n)


def not_capped(hypotheses, epsilon, n):
    """Your bound can be above 1, which no probability is."""
    return math.exp(math.log(hypotheses) + n * math.log(1 - epsilon))


def approximate(hypotheses, epsilon, n):
    """You replace ln(1 − ε) by −ε. That is a looser bound than the one asked for."""
    return math.exp(min(0, math.log(hypotheses) - n * epsilon))


def chance_of_error(hypotheses, epsilon, n):
    """You raise ε to the power N. A bad hypothesis survives by being right, not by being wrong."""
    return pac_failure_bound(hypotheses, 1 - epsilon, n)


def capped_too_late(hypotheses, epsilon, n):
    """`exp` overflows before you can cap its result at 1. Cap the logarithm at 0 instead."""
    return min(1.0, not_capped(hypotheses, epsilon, n))
