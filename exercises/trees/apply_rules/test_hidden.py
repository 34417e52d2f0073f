from exercises.trees.judging import lecture, noisy, random_tree
from grader.testing import agree, expect


def test_lecture(student, reference):
    """The rules of the restaurant tree"""
    examples, labels, attributes = lecture("restaurant")
    rules = reference.tree_to_rules(reference.id3(examples, labels, attributes))
    expect([student.apply_rules(rules, example, "Maybe") for example in examples], labels)


def test_edges(student):
    """No rules, no conditions, and the label 0"""
    expect(student.apply_rules([], {"a": 1}, 7), 7)
    expect(student.apply_rules([({"a": 2}, 3), ({}, 0), ({"a": 1}, 4)], {"a": 1}, 7), 0)


def test_random(student, reference, rng):
    """Random rules that overlap"""
    rules = reference.tree_to_rules(random_tree(rng)) + reference.tree_to_rules(random_tree(rng))
    for example in noisy(rng, 10)[0]:
        agree(student.apply_rules, rules, example, -1)
    expect(student.apply_rules([({"e": 0, **c}, y) for c, y in rules], {**example, "e": 1}, 9), 9)
