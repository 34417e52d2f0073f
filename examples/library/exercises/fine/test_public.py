from grader.testing import expect


def test_late(student):
    """Three days late"""
    expect(student.fine(17), 75)


def test_due_date(student):
    """Before, on and after the due date"""
    expect([student.fine(days) for days in (10, 14, 15)], [0, 0, 25])
