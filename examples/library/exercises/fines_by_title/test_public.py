from pathlib import Path

import pandas as pd

from grader.testing import expect


def test_loans(student):
    """The loans in loans.csv"""
    loans = pd.read_csv(Path(__file__).with_name("loans.csv"))
    totals = {"title": ["Dracula", "Emma", "Kim", "Ulysses"], "fine": [25, 225, 0, 550]}
    expect(student.fines_by_title(loans), pd.DataFrame(totals))
