# assignment: trees
import math
from itertools import pairwise


def commonest(items):
    items = list(items)
    return max(reversed(items), key=items.count)


def entropy(labels, base=2):
    labels = list(labels)
    surprise = sum(math.log(len(labels) / labels.count(label), base) for label in labels)
    return surprise / len(labels)


def information_gain(values, labels, base=2):
    joint = entropy(zip(values, labels, strict=True), base)
    return entropy(values, base) + entropy(labels, base) - joint


def classify(tree, example):
    while isinstance(tree, tuple):
        attribute, branches, majority = tree
        tree = branches.get(example[attribute], majority)
    return tree


def node(grow, attribute, examples, labels, attributes):
    groups = {}
    for i in reversed(range(len(examples))):
        groups.setdefault(examples[i][attribute], []).append(i)
    attributes.remove(attribute)
    branches = {
        value: grow([examples[i] for i in rows], [labels[i] for i in rows], list(attributes))
        for value, rows in groups.items()
    }
    return attribute, branches, commonest(labels)


def memorising_tree(examples, labels, attributes):
    if not attributes:
        return commonest(labels)
    return node(memorising_tree, attributes[0], examples, labels, attributes)


def id3(examples, labels, attributes):
    if not attributes or len(set(labels)) == 1:
        return commonest(labels)
    best = max(attributes[::-1], key=lambda a: information_gain([e[a] for e in examples], labels))
    return node(id3, best, examples, labels, attributes)


def gain_ratio(values, labels):
    return information_gain(values, labels) / entropy(values) if len(set(values)) > 1 else 0.0


def best_threshold(values, labels):
    cuts = [(low + high) / 2 for low, high in pairwise(sorted(set(values)))]
    gain, cut = max((information_gain([v > cut for v in values], labels), cut) for cut in cuts)
    return cut, gain


def fill_missing(values, labels):
    known = [(v, label) for v, label in zip(values, labels, strict=True) if v is not None]
    for i, value in enumerate(values):
        if value is None:
            alike = [v for v, label in known if label == labels[i]]
            values[i] = commonest(alike or [v for v, _ in known])
    return values


def tree_to_rules(tree):
    rules, stack = [], [({}, tree)]
    while stack:
        conditions, tree = stack.pop()
        if isinstance(tree, tuple):
            stack += [({tree[0]: value, **conditions}, sub) for value, sub in tree[1].items()]
        else:
            rules.append((conditions, tree))
    return rules


def apply_rules(rules, example, default):
    for conditions, label in reversed(rules):
        if conditions.items() <= example.items():
            default = label
    return default


def rule_accuracy(rule, examples, labels):
    covered = [labels[i] for i, e in enumerate(examples) if rule[0].items() <= e.items()]
    return covered.count(rule[1]) / len(covered) if covered else 0.0


def prune_rule(rule, examples, labels):
    conditions, label = rule

    def without(attribute):
        rest = {a: value for a, value in conditions.items() if a != attribute}
        return rule_accuracy((rest, label), examples, labels)

    while conditions:
        worst = max(reversed(conditions), key=without)
        if without(worst) <= rule_accuracy(rule, examples, labels):
            break
        del conditions[worst]
    return rule


def post_prune(tree, examples, labels):
    rules = [prune_rule(rule, examples, labels) for rule in tree_to_rules(tree)]
    rules.sort(key=lambda rule: rule_accuracy(rule, examples, labels))
    return rules[::-1]
