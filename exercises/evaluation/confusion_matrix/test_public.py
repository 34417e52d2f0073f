from grader.testing import Grid, draw, expect


def test_example(student):
    """The example in the statement"""
    expect(student.confusion_matrix([0, 0, 0, 1], [0, 1, 1, 1], [0, 1]), [[1, 2], [0, 1]])


def test_words(student):
    """Three classes, in the order given"""
    y_true = ["owl", "owl", "owl", "cat", "cat", "dog"]
    y_pred = ["owl", "owl", "cat", "cat", "dog", "dog"]
    classes, counts = ["owl", "cat", "dog"], [[2, 1, 0], [0, 1, 1], [0, 0, 1]]
    matrix = student.confusion_matrix(y_true, y_pred, classes)
    tables = {"yours": matrix, "expected": counts}
    draw(lambda: Grid("True class (rows) and prediction (columns)", tables, classes, classes))
    expect(matrix, counts)
