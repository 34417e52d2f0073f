from reference.trees import entropy, information_gain


def _groups(values, labels):
    return [[c for v, c in zip(values, labels) if v == value] for value in set(values)]


def remainder_only(values, labels, base=2):
    """You return the entropy that remains after the split. The gain is how far it fell."""
    return entropy(labels, base) - information_gain(values, labels, base)


def plain_mean(values, labels, base=2):
    """Every group counts the same in your average. A larger group must count for more."""
    groups = _groups(values, labels)
    return entropy(labels, base) - sum(entropy(g, base) for g in groups) / len(groups)


def unweighted(values, labels, base=2):
    """You add up the groups' entropies without weighting each by its share of the examples."""
    return entropy(labels, base) - sum(entropy(g, base) for g in _groups(values, labels))


def always_bits(values, labels, base=2):
    """Your gain is always in bits: `base` never reaches `entropy`."""
    return information_gain(values, labels)


def mixed_bases(values, labels, base=2):
    """`base` reaches the entropy before the split, but not the entropies of the groups."""
    return entropy(labels, base) - entropy(labels) + information_gain(values, labels)


def backwards(values, labels, base=2):
    """The subtraction is the wrong way round. A split never raises the entropy."""
    return -information_gain(values, labels, base)


def last_group(values, labels, base=2):
    """Only the last group counts. Does your loop have `=` where it needs `+=`?"""
    group = [c for v, c in zip(values, labels) if v == max(values)]
    return entropy(labels, base) - len(group) / len(labels) * entropy(group, base)
