from grader.testing import expect

HYPOTHESES = [lambda x: x**3 - 3 * x**2 + 4 * x, lambda x: 2, lambda x: 2 * x]
DEGREES = [3, 0, 1]


def test_line(student):
    """Prefers the line to the cubic, until an example rules it out"""
    expect(student.simplest_consistent(HYPOTHESES, DEGREES, [0, 1, 2], [0, 2, 4]), 2)
    expect(student.simplest_consistent(HYPOTHESES, DEGREES, [0, 1, 3], [0, 2, 12]), 0)


def test_all_or_none(student):
    """All are consistent, or none is"""
    expect(student.simplest_consistent(HYPOTHESES, DEGREES, [1], [2]), 1)
    expect(student.simplest_consistent(HYPOTHESES, DEGREES, [0, 1, 2], [0, 2, 5]), None)
