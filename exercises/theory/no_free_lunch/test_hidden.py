from exercises.theory.shared import choice
from grader.testing import expect


def test_best(student):
    """A best algorithm"""
    expect(choice(student.lunch_best), "false", name="lunch_best")


def test_choice(student):
    """Choosing an algorithm"""
    expect(choice(student.lunch_choice), "false", name="lunch_choice")


def test_average(student):
    """The average over all problems"""
    expect(choice(student.lunch_average), "true", name="lunch_average")


def test_assumptions(student):
    """Assumptions"""
    expect(choice(student.lunch_assumptions), "true", name="lunch_assumptions")
