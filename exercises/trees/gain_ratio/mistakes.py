import math

from reference.trees import entropy, information_gain


def _over(denominator, values, labels):
    return information_gain(values, labels) / denominator if denominator else 0.0


def label_entropy(values, labels):
    """You divide by the entropy of the labels. The denominator is about the attribute's values."""
    return _over(entropy(labels), values, labels)


def number_of_values(values, labels):
    """Your denominator only counts the distinct values. The sizes of their groups matter too."""
    return _over(math.log2(len(set(values))), values, labels)


def mixed_bases(values, labels):
    """Your gain is in bits, but your denominator uses the natural logarithm."""
    return _over(entropy(values, math.e), values, labels)


def divides_by_zero(values, labels):
    """An attribute with one value has a denominator of 0, which needs a case of its own."""
    return information_gain(values, labels) / entropy(values)
