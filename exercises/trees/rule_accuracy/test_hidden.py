from exercises.trees.judging import lecture, noisy
from grader.testing import agree, expect


def test_lecture(student):
    """Rules about the restaurant data"""
    data = lecture("restaurant")[:2]
    expect(student.rule_accuracy(({"Patrons": "Full"}, "Yes"), *data), 1 / 3)
    expect(student.rule_accuracy(({"Patrons": "Full", "Hun": "Yes"}, "No"), *data), 0.5)


def test_extremes(student):
    """Rules that cover everything and nothing"""
    data = lecture("play_tennis")[:2]
    expect(student.rule_accuracy(({}, "Yes"), *data), 7 / 11)
    expect(student.rule_accuracy(({"Outlook": "Rain", "Temp": "Hot"}, "Yes"), *data), 0.0)


def test_random(student, rng):
    """Random examples and three classes"""
    examples, labels, _ = noisy(rng, 60)
    for conditions in {}, {"a": 0}, {"b": 1, "d": 0}:
        agree(student.rule_accuracy, (conditions, labels[0]), examples, labels)
