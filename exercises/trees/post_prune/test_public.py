from exercises.trees.shared import WALK, as_rules, rows
from grader.testing import expect


def test_sorted(student):
    """Rules that need no pruning, the most accurate first"""
    tree = ("Sky", {"sun": "walk", "rain": "stay"}, "walk")
    data = rows(["Sky"], "sun walk, sun walk, sun stay, rain stay")
    expected = [({"Sky": "rain"}, "stay"), ({"Sky": "sun"}, "walk")]
    expect(as_rules(student.post_prune(tree, *data)), expected)


def test_pruned(student):
    """Pruning changes the order"""
    rain = "rain calm walk, rain calm stay, rain gale stay"
    sun = "sun calm walk, sun calm walk, sun calm walk, sun calm walk, sun gale stay, sun gale stay"
    rules = student.post_prune(WALK, *rows(["Sky", "Wind"], f"{rain}, {sun}"))
    expected = [
        ({"Sky": "rain", "Wind": "gale"}, "stay"),
        ({"Wind": "calm"}, "walk"),
        ({"Sky": "sun"}, "walk"),
    ]
    expect(as_rules(rules), expected)
