import numpy as np

from exercises.datasets import table
from grader.testing import agree, expect


def test_lecture(student):
    """The lectures' restaurant and tennis data"""
    expect(student.entropy(table("restaurant")["WillWait"], base=10), 0.30103)
    expect(student.entropy(table("play_tennis")["Play"]), 0.9456603)


def test_extremes(student):
    """From one class to a class for each example"""
    expect(student.entropy(["no"] * 5), 0.0)
    expect(student.entropy(np.array([3])), 0.0)
    expect(student.entropy(tuple("abcdefgh")), 3.0)


def test_random(student, rng):
    """Random labels and bases"""
    agree(student.entropy, rng.choice([-1, 1, 4, 7], 40))
    agree(student.entropy, rng.choice([0, 2, 5], 25).tolist(), base=np.e)
