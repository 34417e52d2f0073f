from exercises.evaluation.shared import expect_folds


def test_extremes(student):
    """From two folds to a fold for each example"""
    for n, k in (2, 2), (8, 2), (7, 7):
        expect_folds(student.k_fold(n, k), n, k)


def test_remainders(student):
    """Sizes that k does not divide"""
    for n, k in (11, 4), (9, 4), (9, 6), (15, 11), (62, 10):
        expect_folds(student.k_fold(n, k), n, k)


def test_random(student, rng):
    """Random sizes"""
    k = int(rng.integers(4, 9))
    n = k * int(rng.integers(2, 9)) + int(rng.integers(2, k - 1))
    expect_folds(student.k_fold(n, k), n, k)
