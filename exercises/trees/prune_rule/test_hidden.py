from exercises.trees.judging import noisy, prunings
from exercises.trees.shared import as_rule, rows
from grader.testing import expect, require


def test_best_first(student):
    """Drops the best condition, wherever it stands, and judges by the rule as it now is"""
    text = "p p no, p q yes, p q no, q p yes, q p yes, q p no, q q no"
    for conditions in {"a": "p", "b": "p"}, {"b": "p", "a": "p"}:
        expect(student.prune_rule((conditions, "yes"), *rows("ab", text)), ({"b": "p"}, "yes"))


def test_edges(student):
    """Rules that cover nothing, lose every condition, or would improve only in two steps"""
    data = rows("ab", "p p no, p q no, q p no, q q yes")
    expect(student.prune_rule(({"a": "r", "b": "p"}, "no"), *data), ({"b": "p"}, "no"))
    expect(student.prune_rule(({"a": "p"}, "yes"), *data), ({}, "yes"))
    expect(student.prune_rule(({}, "no"), *data), ({}, "no"))
    expect(student.prune_rule(({"a": "p", "b": "p"}, "yes"), *data), ({"a": "p", "b": "p"}, "yes"))


def test_random(student, rng):
    """Random rules and validation data"""
    examples, labels, _ = noisy(rng, 40)
    for conditions, label in zip(*noisy(rng, 6)[:2]):
        right = prunings((conditions, label), examples, labels)
        pruned = as_rule(student.prune_rule((dict(conditions), label), examples, labels))
        require(pruned in right, "Drop the best condition each time, while accuracy rises.", pruned)
