from exercises.theory.shared import reminder, require_choices


@reminder
def test_chosen(student):
    """Every question has one of the choices"""
    require_choices(
        ["task", "experience", "performance"],
        postcode_share=student.postcode_share,
        postcode_archive=student.postcode_archive,
        postcode_reading=student.postcode_reading,
    )
