from exercises.trees.shared import WALK
from grader.testing import Tree, draw, expect


def test_leaves(student):
    """Follows the branches to a leaf"""
    draw(lambda: Tree("The tree in this test", {"tree": WALK}))
    expect(student.classify(WALK, {"Sky": "sun", "Wind": "gale"}), "walk")
    expect(student.classify(WALK, {"Sky": "rain", "Wind": "gale"}), "stay")
    expect(student.classify(WALK, {"Sky": "rain", "Wind": "calm"}), "walk")


def test_unseen(student):
    """A value that has no branch"""
    draw(lambda: Tree("The tree in this test", {"tree": WALK}))
    expect(student.classify(WALK, {"Sky": "rain", "Wind": "breeze"}), "stay")
    expect(student.classify(WALK, {"Sky": "snow", "Wind": "gale"}), "walk")
