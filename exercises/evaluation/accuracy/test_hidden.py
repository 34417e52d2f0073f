from grader.testing import agree, expect


def test_extremes(student):
    """From all wrong to all right, and a rare class that is never found"""
    expect(student.accuracy((0, 1), (1, 0)), 0.0)
    expect(student.accuracy(("a",), ("a",)), 1.0)
    expect(student.accuracy([1] + [0] * 49, [0] * 50), 0.98)


def test_random(student, rng):
    """Random arrays of four classes"""
    agree(student.accuracy, *rng.integers(4, size=(2, 71)))
