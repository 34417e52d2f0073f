"""Checks that accept every tie-break. They give the algorithms away, so public tests avoid them."""

from collections import Counter

import numpy as np

from exercises.datasets import table
from grader.testing import require
from reference.trees import id3, rule_accuracy


def lecture(name):
    """(examples, labels, attributes) from a table whose last column is the label."""
    data = table(name)
    *attributes, target = data
    return [dict(zip(attributes, row)) for row in zip(*data.values())], data[target], attributes


def noisy(rng, count):
    """(examples, labels, attributes): three classes that follow two of four attributes, loosely."""
    X = rng.integers([2, 3, 2, 3], size=(count, 4))
    y = (X[:, 1] * X[:, 2] + (rng.random(count) < 0.3)) % 3
    return [dict(zip("dbca", row)) for row in X.tolist()], y.tolist(), list("dbca")


def random_tree(rng):
    return id3(*noisy(rng, 25))


def expect_tree(tree, examples, labels, attributes, questions, may_stop):
    """Checks every node. `questions` gives the attributes that are right there: none at a leaf."""
    counts = Counter(labels)
    commonest = [label for label in counts if counts[label] == max(counts.values())]

    def is_majority(label):
        return np.isscalar(label) and label in commonest

    if not isinstance(tree, tuple | list):
        require(is_majority(tree), "A leaf must be a most common label of its examples.", tree)
        done = may_stop(examples, labels, attributes)
        require(done, "A branch ends in a leaf too soon: its examples must be split further.", tree)
        return
    is_node = len(tree) == 3 and isinstance(tree[0], str) and isinstance(tree[1], dict)
    require(is_node, "A node must be (attribute, {value: subtree}, majority label).", tree)
    attribute, branches, majority = tree
    require(attribute in attributes, "A node must ask about a listed attribute not yet used.", tree)
    allowed, rule = questions(examples, labels, attributes)
    require(attribute in allowed, rule, tree)
    require(is_majority(majority), "A node must hold a most common label of its examples.", tree)
    values = dict.fromkeys(example[attribute] for example in examples)
    require(values.keys() <= branches.keys(), "Each value among the examples needs a branch.", tree)
    # The textbook also grows these. They classify as a missing branch does.
    spare = [subtree for value, subtree in branches.items() if value not in values]
    require(all(map(is_majority, spare)), "An empty branch must be the node's majority.", tree)
    rest = [other for other in attributes if other != attribute]
    for value in values:
        subset = zip(*[(x, y) for x, y in zip(examples, labels) if x[attribute] == value])
        expect_tree(branches[value], *subset, rest, questions, may_stop)


def prunings(rule, examples, labels):
    """Every rule at which greedy pruning can end."""
    conditions, label = rule
    shorter = [({a: v for a, v in conditions.items() if a != drop}, label) for drop in conditions]
    scores = [rule_accuracy(each, examples, labels) for each in shorter]
    if max(scores, default=0) <= rule_accuracy(rule, examples, labels):
        return [rule]
    best = [each for each, score in zip(shorter, scores) if score == max(scores)]
    return [end for each in best for end in prunings(each, examples, labels)]
