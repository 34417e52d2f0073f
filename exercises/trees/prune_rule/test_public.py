from exercises.trees.shared import rows
from grader.testing import expect


def test_one_goes(student):
    """Drops the condition that does harm"""
    data = rows(["Sky", "Wind"], "rain gale stay, rain calm stay, rain calm walk, sun calm walk")
    pruned = student.prune_rule(({"Sky": "rain", "Wind": "calm"}, "stay"), *data)
    expect(pruned, ({"Sky": "rain"}, "stay"))


def test_two_go(student):
    """Goes on for as long as it helps, and no longer"""
    data = rows("abc", "p p p no, p p q yes, p q q yes, q p p no, q q q no")
    expect(student.prune_rule(({"a": "p", "b": "p", "c": "p"}, "yes"), *data), ({"a": "p"}, "yes"))
    expect(student.prune_rule(({"a": "q", "b": "p"}, "no"), *data), ({"a": "q", "b": "p"}, "no"))
