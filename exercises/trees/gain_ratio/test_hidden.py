from exercises.datasets import table
from grader.testing import agree, expect


def test_lecture(student):
    """The lecture's restaurant data"""
    data = table("restaurant")
    for attribute in "Patrons", "Hun", "Est", "Type":
        agree(student.gain_ratio, data[attribute], data["WillWait"])


def test_extremes(student):
    """A value for each example, one value for all, and one class"""
    expect(student.gain_ratio((4, 3, 2, 1), (0, 1, 2, 2)), 0.75)
    expect(student.gain_ratio((7, 7, 7), (0, 1, 2)), 0.0)
    expect(student.gain_ratio((1, 2, 2), (0, 0, 0)), 0.0)


def test_random(student, rng):
    """Random attributes and three classes"""
    agree(student.gain_ratio, rng.integers(5, size=30), rng.choice(["x", "y", "z"], 30))
    agree(student.gain_ratio, ["rare"] * 2 + ["usual"] * 19, rng.permutation(21) % 3)
