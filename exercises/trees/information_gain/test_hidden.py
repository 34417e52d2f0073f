from exercises.datasets import table
from grader.testing import agree, expect


def test_lecture(student):
    """The lecture's restaurant data"""
    data = table("restaurant")
    for attribute, gain in ("Patrons", 0.1628), ("Price", 0.0589), ("Type", 0.0):
        expect(student.information_gain(data[attribute], data["WillWait"], base=10), gain, abs=1e-4)


def test_extremes(student):
    """One value for all, and a value for each example"""
    expect(student.information_gain(("x", "x", "x", "x"), (0, 1, 2, 2)), 0.0)
    expect(student.information_gain((4, 3, 2, 1), (0, 1, 2, 2)), 1.5)


def test_random(student, rng):
    """Random attributes and three classes"""
    agree(student.information_gain, rng.integers(4, size=30), rng.choice(["x", "y", "z"], 30))
    agree(student.information_gain, rng.choice(["p", "q"], 21), rng.integers(3, size=21), base=3)
