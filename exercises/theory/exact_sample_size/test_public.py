from grader.testing import expect


def test_small(student):
    """Small hypothesis spaces"""
    expect(student.exact_sample_size(1000, 0.1, 0.05), 94)
    expect(student.exact_sample_size(8, 0.5, 0.1), 7)


def test_huge(student):
    """All Boolean functions of ten attributes"""
    expect(student.exact_sample_size(2**1024, 0.1, 0.05), 6766)
