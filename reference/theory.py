"""Learning theory, and the answers to the concept questions."""

import math
from collections.abc import Callable, Sequence
from typing import Any


def simplest_consistent(
    hypotheses: Sequence[Callable[[Any], Any]],
    complexities: Sequence[float],
    xs: Sequence[Any],
    ys: Sequence[Any],
) -> int | None:
    """The index of the least complex hypothesis that gets every example right, or None."""
    examples = list(zip(xs, ys, strict=True))
    consistent = [i for i, h in enumerate(hypotheses) if all(h(x) == y for x, y in examples)]
    return min(consistent, key=lambda i: complexities[i], default=None)


def pac_failure_bound(hypotheses: int, epsilon: float, n: int) -> float:
    """A bound on the chance that a hypothesis with error above epsilon fits all n examples."""
    # In logarithms, as neither factor need fit in a float.
    return math.exp(min(0, math.log(hypotheses) + n * math.log1p(-epsilon)))


def pac_sample_size(hypotheses: int, epsilon: float, delta: float) -> int:
    """The least integer above (ln hypotheses - ln delta) / epsilon."""
    return math.floor((math.log(hypotheses) - math.log(delta)) / epsilon) + 1


def exact_sample_size(hypotheses: int, epsilon: float, delta: float) -> int:
    """The least integer n with hypotheses * (1 - epsilon)**n < delta."""
    return math.floor((math.log(hypotheses) - math.log(delta)) / -math.log1p(-epsilon)) + 1


# Task, experience and performance.
postcode_share = "performance"
postcode_archive = "experience"
postcode_reading = "task"

# Kinds of learning.
kind_listeners = "clustering"
kind_bus_routes = "classification"
kind_robot = "reinforcement"
kind_delivery = "regression"
kind_sensors = "dimensionality reduction"

# Prediction or inference.
aim_school = "inference"
aim_bakery = "prediction"
aim_pumps = "prediction"
aim_farm = "inference"

# Five kinds of bias.
bias_chatbot = "interaction"
bias_news = "confirmation"
bias_speech = "dataset"
bias_shifts = "automation"
bias_translator = "association"

# No free lunch.
lunch_best = "false"
lunch_choice = "false"
lunch_average = "true"
lunch_assumptions = "true"
