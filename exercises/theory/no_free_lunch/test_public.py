import pytest

from exercises.theory.shared import require_choices


@pytest.mark.weight(0)
def test_chosen(student):
    """Every question has one of the choices"""
    require_choices(
        ["true", "false"],
        lunch_best=student.lunch_best,
        lunch_choice=student.lunch_choice,
        lunch_average=student.lunch_average,
        lunch_assumptions=student.lunch_assumptions,
    )
