"""Decision trees."""

import math
from collections import Counter, defaultdict

from reference.arrays import Labels


def entropy(labels: Labels, base: float = 2) -> float:
    """The entropy of the labels' distribution, in logarithms to `base`."""
    shares = [count / len(labels) for count in Counter(labels).values()]
    return sum(p * math.log(1 / p, base) for p in shares)


def information_gain(values: Labels, labels: Labels, base: float = 2) -> float:
    """How far the labels' entropy falls when the examples are split by one attribute's `values`."""
    groups = defaultdict(list)
    for value, label in zip(values, labels, strict=True):
        groups[value].append(label)
    remainder = sum(len(group) / len(labels) * entropy(group, base) for group in groups.values())
    return entropy(labels, base) - remainder
