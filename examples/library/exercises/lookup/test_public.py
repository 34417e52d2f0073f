import pytest

from grader.testing import require

CHOICES = ("list", "sorted list", "set")


@pytest.mark.guard
def test_choice(student):
    """Is one of the choices"""
    require(student.lookup in CHOICES, 'Choose "list", "sorted list" or "set".')
