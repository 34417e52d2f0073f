from grader.testing import expect


def test_known_values(student):
    """Four values of three categories"""
    result = student.one_hot(["red", "blue", "red", "green"], ["red", "green", "blue"])
    expect(result, [[1, 0, 0], [0, 0, 1], [1, 0, 0], [0, 1, 0]])


def test_unknown_value(student):
    """A value that is not among the categories"""
    result = student.one_hot(["cat", "dog", "fox", "cat"], ["dog", "cat"])
    expect(result, [[0, 1], [1, 0], [0, 0], [0, 1]])
