from grader.testing import expect


def test_answer(student, reference):
    """The fastest container"""
    expect(student.lookup, reference.lookup)
