def _covered(rule, examples, labels, test=all):
    return [y for x, y in zip(examples, labels) if test(x[a] == v for a, v in rule[0].items())]


def over_all(rule, examples, labels):
    """You divide by the number of all the examples. A rule answers only for those it covers."""
    return _covered(rule, examples, labels).count(rule[1]) / len(labels)


def any_condition(rule, examples, labels):
    """One matching condition is enough for you. A rule covers an example only if all hold."""
    covered = _covered(rule, examples, labels, any)
    return covered.count(rule[1]) / max(len(covered), 1)


def divides_by_zero(rule, examples, labels):
    """A rule may cover no example, which needs a case of its own."""
    covered = _covered(rule, examples, labels)
    return covered.count(rule[1]) / len(covered)
