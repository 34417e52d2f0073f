from exercises.theory.shared import choice
from grader.testing import expect


def test_school(student):
    """The school"""
    expect(choice(student.aim_school), "inference", name="aim_school")


def test_bakery(student):
    """The bakery"""
    expect(choice(student.aim_bakery), "prediction", name="aim_bakery")


def test_pumps(student):
    """The waterworks"""
    expect(choice(student.aim_pumps), "prediction", name="aim_pumps")


def test_farm(student):
    """The farm"""
    expect(choice(student.aim_farm), "inference", name="aim_farm")
