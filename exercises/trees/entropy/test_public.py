from grader.testing import expect


def test_two_classes(student):
    """Two classes, even and uneven"""
    expect(student.entropy(["yes", "no"]), 1.0)
    expect(student.entropy(["yes", "yes", "yes", "no"]), 0.8112781)


def test_base(student):
    """Follows `base`, with three classes"""
    expect(student.entropy([0, 1, 2, 2], base=10), 0.4515450)
    expect(student.entropy([0, 1, 2, 2], base=4), 0.75)
