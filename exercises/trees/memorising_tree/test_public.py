from exercises.trees.shared import rows
from grader.testing import Tree, draw, expect


def check(student, attributes, text, expected):
    tree = student.memorising_tree(*rows(attributes, text), attributes)
    draw(lambda: Tree("The memorising tree", {"yours": tree, "expected": expected}))
    expect(tree, expected)


def test_leaf_each(student):
    """A leaf for each example, even where the labels agree"""
    sun = ("Wind", {"calm": "walk", "gale": "walk"}, "walk")
    rain = ("Wind", {"calm": "stay", "gale": "stay"}, "stay")
    text = "rain calm stay, rain gale stay, sun calm walk, sun gale walk, sun gale walk"
    check(student, ["Sky", "Wind"], text, ("Sky", {"sun": sun, "rain": rain}, "walk"))


def test_noise(student):
    """Equal examples with different labels"""
    text = "sun stay, sun walk, sun walk, rain stay, rain stay"
    check(student, ["Sky"], text, ("Sky", {"sun": "walk", "rain": "stay"}, "stay"))
