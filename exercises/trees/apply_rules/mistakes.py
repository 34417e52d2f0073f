from reference.trees import apply_rules


def last_rule(rules, example, default):
    """The last rule that covers the example decides. Stop at the first."""
    return apply_rules(rules[::-1], example, default)


def any_condition(rules, example, default):
    """One matching condition is enough for you. A rule needs all of them."""
    return next((y for c, y in rules if any(example[a] == v for a, v in c.items())), default)


def gives_up(rules, example, default):
    """You give the default as soon as the first rule fails. Try the others first."""
    return apply_rules(rules[:1], example, default)
