from reference.trees import rule_accuracy


def _shorter(rule, examples, labels):
    """(accuracy, rule) for each rule with one condition fewer."""
    rules = [({a: v for a, v in rule[0].items() if a != drop}, rule[1]) for drop in rule[0]]
    return [(rule_accuracy(each, examples, labels), each) for each in rules]


def _best(rule, examples, labels):
    return max(_shorter(rule, examples, labels), key=lambda pair: pair[0], default=(-1, rule))


def one_round(rule, examples, labels):
    """You drop one condition at most. After it has gone, dropping another may help too."""
    accuracy, best = _best(rule, examples, labels)
    return best if accuracy > rule_accuracy(rule, examples, labels) else rule


def drops_on_a_tie(rule, examples, labels):
    """You also drop a condition when the accuracy stays the same. It must rise."""
    accuracy, best = _best(rule, examples, labels)
    no_worse = accuracy >= rule_accuracy(rule, examples, labels)
    return drops_on_a_tie(best, examples, labels) if no_worse else rule


def first_that_helps(rule, examples, labels):
    """You drop the first condition whose removal helps. Try them all, and drop the best."""
    now = rule_accuracy(rule, examples, labels)
    better = [each for accuracy, each in _shorter(rule, examples, labels) if accuracy > now]
    return first_that_helps(better[0], examples, labels) if better else rule


def stale_accuracy(rule, examples, labels):
    """You keep comparing with the first rule's accuracy. The bar rises with each removal."""
    start = rule_accuracy(rule, examples, labels)
    while (best := _best(rule, examples, labels))[0] > start:
        rule = best[1]
    return rule
