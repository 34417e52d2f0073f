from exercises.datasets import table
from grader.testing import agree, expect


def test_lecture(student):
    """The lecture's restaurant data"""
    data = table("restaurant")
    agree(student.one_hot, data["Patrons"], ["None", "Some", "Full"])
    agree(student.one_hot, data["Price"], ["$", "$$", "$$$"])


def test_extremes(student):
    """A single value, a single category, and categories that never occur"""
    expect(student.one_hot(("b",), ("c", "b", "a")), [[0, 1, 0]])
    expect(student.one_hot((7, 0, 7), (7,)), [[1], [0], [1]])


def test_random(student, rng):
    """An array of random numbers, some of them unknown"""
    agree(student.one_hot, rng.integers(7, size=25), rng.permutation(7)[:5].tolist())
