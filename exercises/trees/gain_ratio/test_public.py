from grader.testing import expect


def test_many_values(student):
    """Equal gains, from two values and from four"""
    expect(student.gain_ratio(["a", "b", "c", "d"], [1, 1, 0, 0]), 0.5)
    expect(student.gain_ratio(["a", "a", "b", "b"], [1, 1, 0, 0]), 1.0)


def test_uneven(student):
    """Groups of different sizes, and one group"""
    labels = ["no", "no", "yes", "yes", "yes"]
    expect(student.gain_ratio(["a", "b", "b", "b", "c"], labels), 0.3063371)
    expect(student.gain_ratio(["a"] * 5, labels), 0.0)
