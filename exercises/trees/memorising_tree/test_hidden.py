from copy import deepcopy

from exercises.trees.judging import expect_tree, lecture, noisy
from exercises.trees.shared import rows


def in_order(examples, labels, attributes):
    return attributes[:1], "Every path must ask about the attributes in the order given."


def check(student, examples, labels, attributes):
    tree = student.memorising_tree(*deepcopy((examples, labels, attributes)))
    expect_tree(tree, examples, labels, attributes, in_order, lambda _, __, left: not left)


def test_lecture(student):
    """The lectures' restaurant and tennis data"""
    check(student, *lecture("restaurant"))
    check(student, *lecture("play_tennis"))


def test_some_attributes(student):
    """Asks about the listed attributes only, which may be none"""
    data = rows("abc", "p p p no, p q p yes, q p p yes, q q p yes, q q q maybe")
    check(student, *data, ["c", "a"])
    check(student, *data, [])


def test_random(student, rng):
    """Noisy random data with three classes"""
    check(student, *noisy(rng, 40))
