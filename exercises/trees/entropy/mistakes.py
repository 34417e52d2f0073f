import math
from collections import Counter

import numpy as np

from reference.trees import entropy


def nats(labels, base=2):
    """Your result is in nats: `base` is never used."""
    return entropy(labels, math.e)


def always_bits(labels, base=2):
    """Your result is always in bits: `base` is never used."""
    return entropy(labels, 2)


def always_base_ten(labels, base=2):
    """Your logarithm is always to base 10, as on the slides: `base` is never used."""
    return entropy(labels, 10)


def negative(labels, base=2):
    """The sign is wrong. The logarithm of a share is negative, and entropy never is."""
    return -entropy(labels, base)


def counts(labels, base=2):
    """You use counts where the formula has shares, which add up to 1."""
    return -sum(n * math.log(n, base) for n in Counter(labels).values())


def unweighted(labels, base=2):
    """Each logarithm must be weighted by its own share before you add them up."""
    return -sum(math.log(n / len(labels), base) for n in Counter(labels).values())


def every_example(labels, base=2):
    """You add a term for every example. The sum has one term for each distinct label."""
    shares = [list(labels).count(label) / len(labels) for label in labels]
    return -sum(p * math.log(p, base) for p in shares)


def two_classes(labels, base=2):
    """You set one class against all the rest. The sum has a term for each distinct label."""
    return entropy([label == labels[0] for label in labels], base)


def equal_shares_once(labels, base=2):
    """Two classes with the same share count as one. Do you keep the shares in a set?"""
    shares = {n / len(labels) for n in Counter(labels).values()}
    return -sum(p * math.log(p, base) for p in shares)


def counts_by_index(labels, base=2):
    """You use the labels as indices, as `np.bincount` does. They may be text or negative."""
    shares = np.bincount(labels) / len(labels)
    return -sum(p * math.log(p, base) for p in shares if p)
