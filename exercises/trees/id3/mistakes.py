from collections import Counter

from reference.trees import information_gain


def _majority(labels):
    return Counter(labels).most_common(1)[0][0]


def _gain(examples, labels, attribute):
    return information_gain([x[attribute] for x in examples], labels)


def _grow(examples, labels, attributes, **changed):
    if len(set(labels)) == 1 or not attributes:
        return changed.get("leaf", _majority)(labels)
    best = max(attributes, key=lambda a: changed.get("gain", _gain)(examples, labels, a))
    if changed.get("needs_gain") and _gain(examples, labels, best) < 1e-12:
        return _majority(labels)
    rest = attributes if changed.get("one_list") else list(attributes)
    rest.remove(best)
    branches = {}
    for value in dict.fromkeys(x[best] for x in examples):
        subset = zip(*[(x, y) for x, y in zip(examples, labels) if x[best] == value])
        branches[value] = _grow(*subset, rest, **changed)
    return best, branches, changed.get("node", _majority)(labels)


def least_gain(examples, labels, attributes):
    """You choose the attribute of least gain. It is the remaining entropy that should be least."""
    return _grow(examples, labels, attributes, gain=lambda *args: -_gain(*args))


def gains_once(examples, labels, attributes):
    """You rank the attributes once, on all the data. Each node has gains of its own."""
    return _grow(examples, labels, attributes, gain=lambda _, __, a: _gain(examples, labels, a))


def stops_at_no_gain(examples, labels, attributes):
    """You stop when no attribute gains anything. The split after a useless one may be perfect."""
    return _grow(examples, labels, attributes, needs_gain=True)


def one_list(examples, labels, attributes):
    """All branches share one list of attributes, so what one uses up is lost to its siblings."""
    return _grow(examples, labels, attributes, one_list=True)


def first_label(examples, labels, attributes):
    """When the attributes run out you take the first label. The examples left should vote."""
    return _grow(examples, labels, attributes, leaf=lambda labels: labels[0])


def overall_majority(examples, labels, attributes):
    """Every node holds the majority of all the data, not of the examples that reach it."""
    return _grow(examples, labels, attributes, node=lambda _: _majority(labels))
