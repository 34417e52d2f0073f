from exercises.theory.shared import choice
from grader.testing import expect


def test_share(student):
    """The share of letters"""
    expect(choice(student.postcode_share), "performance", name="postcode_share")


def test_archive(student):
    """The archive"""
    expect(choice(student.postcode_archive), "experience", name="postcode_archive")


def test_reading(student):
    """Turning an image into digits"""
    expect(choice(student.postcode_reading), "task", name="postcode_reading")
