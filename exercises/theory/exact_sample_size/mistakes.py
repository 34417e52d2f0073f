import math

from reference.theory import exact_sample_size, pac_sample_size


def approximate(hypotheses, epsilon, delta):
    """You still divide by ε. That is the approximation which this exercise does without."""
    return pac_sample_size(hypotheses, epsilon, delta)


def rounds_down(hypotheses, epsilon, delta):
    """You round down. With that many examples, the left side is still above δ."""
    return exact_sample_size(hypotheses, epsilon, delta) - 1


def negative(hypotheses, epsilon, delta):
    """Your N is negative. Mind the sign of ln(1 − ε) when you divide by it."""
    return math.ceil((math.log(hypotheses) - math.log(delta)) / math.log(1 - epsilon))


def overflows(hypotheses, epsilon, delta):
    """|H| is too large for a float. Take its logarithm before you combine it with δ."""
    return math.ceil(math.log(hypotheses / delta) / -math.log(1 - epsilon))
