from exercises.trees.judging import lecture, noisy, random_tree
from grader.testing import agree, expect


def test_lecture(student, reference):
    """The restaurant tree, on its own examples and a new one"""
    examples, labels, attributes = lecture("restaurant")
    tree = reference.id3(examples, labels, attributes)
    expect([student.classify(tree, example) for example in examples], labels)
    agree(student.classify, tree, {**examples[1], "Type": "French", "Est": "0-10"})


def test_edges(student):
    """A lone leaf, and numbers as labels and values"""
    expect(student.classify("yes", {"a": 1}), "yes")
    tree = ("a", {0: 0, 1: ("b", {0: 5, 1: 5, 2: 0}, 7)}, 3)
    cases = (0, 0), (1, 2), (1, 9), (9, 0)
    expect([student.classify(tree, {"b": b, "a": a}) for a, b in cases], [0, 0, 7, 3])


def test_random(student, rng):
    """A random tree on new examples"""
    tree = random_tree(rng)
    for example in noisy(rng, 15)[0]:
        agree(student.classify, tree, example)
    expect(student.classify(("e", {"x": tree}, "other"), {**example, "e": "y"}), "other")
