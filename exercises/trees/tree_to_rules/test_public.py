from exercises.trees.shared import WALK, expect_rules


def test_one_node(student):
    """One question"""
    rules = student.tree_to_rules(("Sky", {"sun": "walk", "rain": "stay"}, "walk"))
    expect_rules(rules, [({"Sky": "sun"}, "walk"), ({"Sky": "rain"}, "stay")])


def test_two_levels(student):
    """Paths of different lengths"""
    expected = [
        ({"Sky": "sun"}, "walk"),
        ({"Sky": "rain", "Wind": "calm"}, "walk"),
        ({"Sky": "rain", "Wind": "gale"}, "stay"),
    ]
    expect_rules(student.tree_to_rules(WALK), expected)
