from grader.testing import expect


def test_example(student):
    """The example in the statement"""
    expect(student.precision_recall([1, 1, 1, 0], [1, 0, 0, 1]), (1 / 2, 1 / 3))


def test_positive(student):
    """Follows `positive`, also when it is never predicted"""
    y_true, y_pred = ["spam", "ham", "ham", "junk"], ["spam", "spam", "ham", "spam"]
    expect(student.precision_recall(y_true, y_pred, positive="spam"), (1 / 3, 1.0))
    expect(student.precision_recall(y_true, y_pred, positive="junk"), (0.0, 0.0))
