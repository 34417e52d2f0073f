from grader.testing import expect


def test_example(student):
    """The example in the statement"""
    expect(student.accuracy([1, 0, 0, 1], [1, 0, 1, 1]), 0.75)


def test_words(student):
    """Three classes, named by words"""
    expect(student.accuracy(["cat", "dog", "owl"], ["cat", "owl", "dog"]), 1 / 3)
