from grader.testing import expect


def test_small(student):
    """Small hypothesis spaces"""
    expect(student.pac_sample_size(1000, 0.1, 0.05), 100)
    expect(student.pac_sample_size(16, 0.25, 0.1), 21)


def test_huge(student):
    """All Boolean functions of ten attributes"""
    expect(student.pac_sample_size(2**1024, 0.1, 0.05), 7128)
