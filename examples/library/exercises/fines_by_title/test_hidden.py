import pandas as pd

from grader.testing import agree


def test_random(student, rng):
    """Random loans"""
    titles = rng.choice(["Walden", "Emma", "Kim"], size=20)
    loans = pd.DataFrame({"title": titles, "days_out": rng.integers(1, 50, size=20)})
    agree(student.fines_by_title, loans)
