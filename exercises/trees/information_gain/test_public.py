from grader.testing import expect


def test_two_values(student):
    """A helpful split and a perfect one"""
    expect(student.information_gain(["a", "a", "b", "b"], [1, 1, 1, 0]), 0.3112781)
    expect(student.information_gain(["a", "a", "b", "b"], [1, 1, 0, 0]), 1.0)


def test_uneven_groups(student):
    """Groups of different sizes, in two bases"""
    values, labels = ["a", "b", "b", "b", "c"], ["no", "no", "yes", "yes", "yes"]
    expect(student.information_gain(values, labels), 0.4199731)
    expect(student.information_gain(values, labels, base=10), 0.1264245)
