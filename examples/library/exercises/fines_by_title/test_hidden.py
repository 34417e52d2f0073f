import pandas as pd

from grader.testing import agree, untouched


def test_random(student, rng):
    """Random loans, which must be left as they are"""
    titles = rng.choice(["Walden", "Emma", "Kim"], size=20)
    loans = pd.DataFrame({"title": titles, "days_out": rng.integers(1, 50, size=20)})
    untouched(student.fines_by_title, loans)
    agree(student.fines_by_title, loans)
