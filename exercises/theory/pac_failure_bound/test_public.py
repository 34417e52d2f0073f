from grader.testing import expect


def test_small(student):
    """Small hypothesis spaces, with enough examples and too few"""
    expect(student.pac_failure_bound(8, 0.5, 5), 0.25)
    expect(student.pac_failure_bound(100, 0.1, 60), 0.1797010)
    expect(student.pac_failure_bound(8, 0.5, 2), 1.0)


def test_huge(student):
    """All Boolean functions of ten attributes"""
    expect(student.pac_failure_bound(2**1024, 0.5, 1027), 0.125)
