from grader.testing import expect


def test_example(student):
    """The example in the statement"""
    errors = student.error_by_group([1, 0, 1, 0, 1, 1], [1, 0, 1, 1, 0, 0], list("aaaabb"))
    expect(errors, {"a": 0.25, "b": 1.0})


def test_mixed(student):
    """Groups in no order, one of them without errors"""
    errors = student.error_by_group(list("xyzxy"), list("xyxxy"), [7, 3, 7, 3, 7])
    expect(errors, {7: 1 / 3, 3: 0.0})
