from grader.testing import agree


def test_random(student, rng):
    """Loans of up to a month"""
    for days in rng.permutation(31).tolist():
        agree(student.fine, days)


def test_cap(student):
    """Very long loans"""
    for days in (33, 34, 35, 365):
        agree(student.fine, days)
