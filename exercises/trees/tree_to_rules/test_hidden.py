from exercises.trees.judging import lecture, random_tree
from exercises.trees.shared import expect_rules


def test_lecture(student, reference):
    """The lectures' restaurant and tennis trees"""
    for name in "restaurant", "play_tennis":
        tree = reference.id3(*lecture(name))
        expect_rules(student.tree_to_rules(tree), reference.tree_to_rules(tree))


def test_leaf(student):
    """A tree that is only a leaf"""
    expect_rules(student.tree_to_rules("yes"), [({}, "yes")])
    expect_rules(student.tree_to_rules(0), [({}, 0)])


def test_random(student, reference, rng):
    """A random tree"""
    tree = random_tree(rng)
    expect_rules(student.tree_to_rules(tree), reference.tree_to_rules(tree))
