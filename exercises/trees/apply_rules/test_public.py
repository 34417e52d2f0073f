from grader.testing import expect

RULES = [({"Sky": "rain", "Wind": "gale"}, "stay"), ({"Sky": "rain"}, "run")]


def test_first(student):
    """The first rule that covers the example decides"""
    expect(student.apply_rules(RULES, {"Sky": "rain", "Wind": "gale"}, "walk"), "stay")
    expect(student.apply_rules(RULES, {"Sky": "rain", "Wind": "calm"}, "walk"), "run")


def test_default(student):
    """No rule covers the example"""
    expect(student.apply_rules(RULES, {"Sky": "sun", "Wind": "gale"}, "walk"), "walk")
