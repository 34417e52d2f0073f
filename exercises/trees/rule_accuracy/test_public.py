from exercises.trees.shared import rows
from grader.testing import expect

DATA = rows(["Sky", "Wind"], "rain gale stay, rain calm stay, rain calm walk, sun calm walk")


def test_one_condition(student):
    """Counts only the covered examples, if there are any"""
    expect(student.rule_accuracy(({"Sky": "rain"}, "stay"), *DATA), 2 / 3)
    expect(student.rule_accuracy(({"Sky": "snow"}, "stay"), *DATA), 0.0)


def test_two_conditions(student):
    """Two conditions"""
    expect(student.rule_accuracy(({"Sky": "rain", "Wind": "calm"}, "walk"), *DATA), 0.5)
    expect(student.rule_accuracy(({"Sky": "rain", "Wind": "gale"}, "stay"), *DATA), 1.0)
