import pytest

from exercises.theory.shared import require_choices


@pytest.mark.weight(0)
def test_chosen(student):
    """Every question has one of the choices"""
    require_choices(
        ["prediction", "inference"],
        aim_school=student.aim_school,
        aim_bakery=student.aim_bakery,
        aim_pumps=student.aim_pumps,
        aim_farm=student.aim_farm,
    )
