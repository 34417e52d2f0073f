from reference.trees import tree_to_rules


def _walk(tree, path, at_leaf):
    if not isinstance(tree, tuple):
        return [(at_leaf(path), tree)]
    rules = []
    for value, subtree in tree[1].items():
        path[tree[0]] = value
        rules += _walk(subtree, path, at_leaf)
    return rules


def one_dict(tree):
    """All your rules share one dict of conditions, so each change to it shows in all of them."""
    return _walk(tree, {}, lambda path: path)


def stale_conditions(tree):
    """Conditions from one branch are still there when you go down the next."""
    return _walk(tree, {}, dict)


def last_condition(tree):
    """Each rule has only the last question on its path. It needs all those above it too."""
    return [(dict(list(path.items())[-1:]), label) for path, label in tree_to_rules(tree)]


def no_rule_for_a_leaf(tree):
    """A tree that is only a leaf still has a rule: one with no conditions."""
    return tree_to_rules(tree) if isinstance(tree, tuple) else []
