from collections import Counter


def _majority(labels):
    return Counter(labels).most_common(1)[0][0]


def _grow(examples, labels, attributes, leaf=_majority, node=_majority, stop_when_pure=False):
    if not attributes or (stop_when_pure and len(set(labels)) == 1):
        return leaf(labels)
    first, *rest = attributes
    branches = {}
    for value in dict.fromkeys(x[first] for x in examples):
        subset = zip(*[(x, y) for x, y in zip(examples, labels) if x[first] == value])
        branches[value] = _grow(*subset, rest, leaf, node, stop_when_pure)
    return first, branches, node(labels)


def stops_early(examples, labels, attributes):
    """You stop where the labels agree. That is ID3's idea: this tree asks every question."""
    return _grow(examples, labels, attributes, stop_when_pure=True)


def first_label(examples, labels, attributes):
    """A leaf takes its first example's label. Equal examples may disagree, and then they vote."""
    return _grow(examples, labels, attributes, leaf=lambda labels: labels[0])


def overall_majority(examples, labels, attributes):
    """Every node holds the majority of all the data, not of the examples that reach it."""
    return _grow(examples, labels, attributes, node=lambda _: _majority(labels))


def backwards(examples, labels, attributes):
    """You ask about the attributes from last to first. `pop()` takes from the end of a list."""
    return _grow(examples, labels, attributes[::-1])
