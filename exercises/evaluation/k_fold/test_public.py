from exercises.evaluation.shared import expect_folds


def test_even(student):
    """Six examples in three folds"""
    expect_folds(student.k_fold(6, 3), 6, 3)


def test_example(student):
    """The example in the statement"""
    expect_folds(student.k_fold(5, 3), 5, 3)
