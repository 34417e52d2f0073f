"""Decision trees."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from reference.arrays import Labels

Example = Mapping[str, Any]
Examples = Sequence[Example]
DecisionTree = Any  # A label, or a node: (attribute, {value: subtree}, majority label).
Rule = tuple[dict[str, Any], Any]  # ({attribute: value}, label)


def entropy(labels: Labels, base: float = 2) -> float:
    """The entropy of the labels' distribution, in logarithms to `base`."""
    shares = [count / len(labels) for count in Counter(labels).values()]
    return sum(p * math.log(1 / p, base) for p in shares)


def information_gain(values: Labels, labels: Labels, base: float = 2) -> float:
    """How far the labels' entropy falls when the examples are split by one attribute's `values`."""
    groups = defaultdict(list)
    for value, label in zip(values, labels, strict=True):
        groups[value].append(label)
    remainder = sum(len(group) / len(labels) * entropy(group, base) for group in groups.values())
    return entropy(labels, base) - remainder


def classify(tree: DecisionTree, example: Example) -> Any:
    """The tree's label for the example. A value with no branch gets its node's majority label."""
    while isinstance(tree, tuple):
        attribute, branches, majority = tree
        tree = branches.get(example[attribute], majority)
    return tree


def memorising_tree(examples: Examples, labels: Labels, attributes: Sequence[str]) -> DecisionTree:
    """The tree that asks about every attribute in turn, with a leaf for each distinct example."""
    if not attributes:
        return _most_common(labels)
    first, *rest = attributes
    branches = {
        value: memorising_tree(subset, sublabels, rest)
        for value, subset, sublabels in _split(examples, labels, first)
    }
    return first, branches, _most_common(labels)


def id3(examples: Examples, labels: Labels, attributes: Sequence[str]) -> DecisionTree:
    """The tree that always asks about an attribute of greatest information gain."""
    if len(set(labels)) == 1 or not attributes:
        return _most_common(labels)
    best = max(attributes, key=lambda a: information_gain([e[a] for e in examples], labels))
    rest = [attribute for attribute in attributes if attribute != best]
    branches = {
        value: id3(subset, sublabels, rest)
        for value, subset, sublabels in _split(examples, labels, best)
    }
    return best, branches, _most_common(labels)


def gain_ratio(values: Labels, labels: Labels) -> float:
    """The information gain over the entropy of the split itself, or 0.0 if nothing is split."""
    split_information = entropy(values)
    return information_gain(values, labels) / split_information if split_information else 0.0


def best_threshold(values: Labels, labels: Labels) -> tuple[float, float]:
    """(threshold, gain in bits) for the best cut of a numeric attribute into two groups."""
    midpoints = [(low + high) / 2 for low, high in pairwise(sorted(set(map(float, values))))]
    gains = {t: information_gain([value <= t for value in values], labels) for t in midpoints}
    best = max(midpoints, key=lambda t: gains[t])
    return best, gains[best]


def fill_missing(values: Labels, labels: Labels) -> list[Any]:
    """The column, with each None replaced by the most common value in that example's class."""
    known = [(v, label) for v, label in zip(values, labels, strict=True) if v is not None]

    def guess(label: Any) -> Any:
        in_class = [value for value, other in known if other == label]
        return _most_common(in_class or [value for value, _ in known])

    return [guess(label) if v is None else v for v, label in zip(values, labels, strict=True)]


def tree_to_rules(tree: DecisionTree) -> list[Rule]:
    """A rule, ({attribute: value}, label), for each path from the root to a leaf."""
    if not isinstance(tree, tuple):
        return [({}, tree)]
    attribute, branches, _ = tree
    return [
        ({attribute: value, **conditions}, label)
        for value, subtree in branches.items()
        for conditions, label in tree_to_rules(subtree)
    ]


def apply_rules(rules: Sequence[Rule], example: Example, default: Any) -> Any:
    """The label of the first rule that covers the example, or `default` if none does."""
    return next((label for conditions, label in rules if _covers(conditions, example)), default)


def rule_accuracy(rule: Rule, examples: Examples, labels: Labels) -> float:
    """The share of the covered examples that have the rule's label, or 0.0 if there are none."""
    conditions, label = rule
    covered = [y for x, y in zip(examples, labels, strict=True) if _covers(conditions, x)]
    return covered.count(label) / len(covered) if covered else 0.0


def prune_rule(rule: Rule, examples: Examples, labels: Labels) -> Rule:
    """The rule after dropping conditions, best first, for as long as that raises its accuracy."""
    conditions, label = rule
    shorter = [({a: v for a, v in conditions.items() if a != drop}, label) for drop in conditions]
    # `max` keeps the first of equals, so a condition goes only if that strictly helps.
    best = max([rule, *shorter], key=lambda r: rule_accuracy(r, examples, labels))
    return rule if best is rule else prune_rule(best, examples, labels)


def post_prune(tree: DecisionTree, examples: Examples, labels: Labels) -> list[Rule]:
    """The tree's rules, each pruned on the validation examples, the most accurate first."""
    rules = [prune_rule(rule, examples, labels) for rule in tree_to_rules(tree)]
    return sorted(rules, key=lambda rule: rule_accuracy(rule, examples, labels), reverse=True)


def _most_common(items: Iterable[Any]) -> Any:
    counts = Counter(items)
    return max(counts, key=lambda item: counts[item])


def _split(
    examples: Examples, labels: Labels, attribute: str
) -> Iterator[tuple[Any, Examples, Labels]]:
    """Each value that the attribute takes, with the examples that have it and their labels."""
    rows = defaultdict(list)
    for row, example in enumerate(examples):
        rows[example[attribute]].append(row)
    for value, group in rows.items():
        yield value, [examples[row] for row in group], [labels[row] for row in group]


def _covers(conditions: Example, example: Example) -> bool:
    return all(example[attribute] == value for attribute, value in conditions.items())
