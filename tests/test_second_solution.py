"""A second solution to each assignment gets full marks.

The solutions were model-written from the statements alone, without sight of the reference or the
tests. They differ from the reference where the statements allow: loops and lists, the last of
several ties, other solvers and shuffles, updates in place. So a lost point means that a test asks
for more than its statement does.
"""

import pytest

import grader
from tests.support import ROOT

SOLUTIONS = sorted((ROOT / "tests/second_solution").glob("*.py"))


@pytest.mark.parametrize("path", SOLUTIONS, ids=lambda path: path.stem)
def test_full_marks(path):
    result = grader.grade_file(path, path.stem, course=ROOT)
    assert result.passed, [exercise for exercise in result.exercises if exercise.failures]
    assert result.score == result.max_score
