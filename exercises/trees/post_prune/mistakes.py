from reference.trees import post_prune, prune_rule, rule_accuracy, tree_to_rules


def _ranked(tree, examples, labels):
    return sorted(tree_to_rules(tree), key=lambda rule: -rule_accuracy(rule, examples, labels))


def unsorted(tree, examples, labels):
    """Your rules are still in the tree's order. Pruned rules overlap, so their order matters."""
    return [prune_rule(rule, examples, labels) for rule in tree_to_rules(tree)]


def worst_first(tree, examples, labels):
    """Your least accurate rule comes first, so it would overrule the better ones."""
    rules = unsorted(tree, examples, labels)
    return sorted(rules, key=lambda rule: rule_accuracy(rule, examples, labels))


def sorted_too_soon(tree, examples, labels):
    """You sort the rules before you prune them. Pruning changes their accuracy."""
    return [prune_rule(rule, examples, labels) for rule in _ranked(tree, examples, labels)]


def not_pruned(tree, examples, labels):
    """Your rules are sorted but not pruned. Do you keep what `prune_rule` returns?"""
    return _ranked(tree, examples, labels)


def merged(tree, examples, labels):
    """You remove rules that have become equal. Keep one for each leaf."""
    rules = post_prune(tree, examples, labels)
    return [rule for n, rule in enumerate(rules) if rule not in rules[:n]]
