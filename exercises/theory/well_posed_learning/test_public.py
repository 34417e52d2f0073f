import pytest

from exercises.theory.shared import require_choices


@pytest.mark.weight(0)
def test_chosen(student):
    """Every question has one of the choices"""
    require_choices(
        ["task", "experience", "performance"],
        postcode_share=student.postcode_share,
        postcode_archive=student.postcode_archive,
        postcode_reading=student.postcode_reading,
    )
