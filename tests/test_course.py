"""What this course asks of its exercises, beyond what `grade validate` asks of any course."""

from pathlib import Path

import pytest

from grader.authoring.validate import ABSURD, prove
from grader.course import mistakes
from grader.course.folder import Course

COURSE = Course(Path(__file__).parents[1])
LUCKY_GUESSES = (None, 0, 1, 0.5, [], [0], (0.0, 0.0), True)


@pytest.mark.parametrize("name", COURSE.exercise_folders)
def test_no_constant_earns_a_point(name):
    assert prove(COURSE.exercise(name), [0], (*ABSURD, *LUCKY_GUESSES)).problems == []


@pytest.mark.parametrize("name", COURSE.exercise_folders)
def test_exercise_is_complete(name):
    exercise = COURSE.exercise(name)
    assert exercise.statement
    assert exercise.keys.hints
    assert (exercise.folder / "test_public.py").exists()
    assert len(mistakes.load(exercise)) >= 3
    assert any(name in assignment.keys.exercises for assignment in COURSE.assignments())
