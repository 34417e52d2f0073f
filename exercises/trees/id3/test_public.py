from exercises.trees.shared import WALK, rows
from grader.testing import Tree, draw, expect


def check(student, attributes, text, expected):
    tree = student.id3(*rows(attributes, text), attributes)
    draw(lambda: Tree("The ID3 tree", {"yours": tree, "expected": expected}))
    expect(tree, expected)


def test_two_levels(student):
    """Asks the best question first, and stops where the labels agree"""
    sun = "calm sun walk, gale sun walk, gale sun walk"
    rain = "calm rain walk, gale rain stay, gale rain stay"
    check(student, ["Wind", "Sky"], f"{sun}, {rain}", WALK)


def test_noise(student):
    """Runs out of attributes while the labels still differ"""
    text = "sun stay, sun walk, sun walk, rain stay, rain stay"
    check(student, ["Sky"], text, ("Sky", {"sun": "walk", "rain": "stay"}, "stay"))
