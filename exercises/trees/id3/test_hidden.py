from copy import deepcopy

from exercises.trees.judging import expect_tree, lecture, noisy
from exercises.trees.shared import rows
from reference.trees import information_gain


def greatest_gain(examples, labels, attributes):
    if len(set(labels)) == 1:
        return [], "Examples whose labels all agree must become a leaf."
    gains = {a: information_gain([x[a] for x in examples], labels) for a in attributes}
    best = [a for a in attributes if gains[a] > max(gains.values()) - 1e-9]
    return (
        best,
        "A node must ask about an attribute of greatest gain on the examples that reach it.",
    )


def may_stop(examples, labels, attributes):
    # Asking on where the examples are all alike changes no prediction, so either is right.
    return len(set(labels)) == 1 or all(len({x[a] for x in examples}) == 1 for a in attributes)


def check(student, examples, labels, attributes):
    tree = student.id3(*deepcopy((examples, labels, attributes)))
    expect_tree(tree, examples, labels, attributes, greatest_gain, may_stop)


def test_lecture(student):
    """The lectures' restaurant and tennis data"""
    check(student, *lecture("restaurant"))
    check(student, *lecture("play_tennis"))


def test_no_gain(student):
    """Attributes that help only together"""
    check(student, *rows("ab", "p p no, p q yes, q p yes, q q no"), ["a", "b"])


def test_some_attributes(student):
    """Asks about the listed attributes only, which may be none"""
    data = rows("abc", "p p p no, p q q yes, p q q yes, q p q yes, q p r maybe")
    check(student, *data, ["a", "b"])
    check(student, *data, [])


def test_many_values(student):
    """Goes by information gain alone, however many values an attribute has"""
    text = "p p no, p q no, p r no, q s yes, q t yes, q u yes, q v no"
    check(student, *rows("ab", text), ["a", "b"])


def test_random(student, rng):
    """Noisy random data with three classes"""
    for _ in range(2):
        check(student, *noisy(rng, 40))
