"""Turns the outcomes of an exercise's tests into its score and feedback."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Protocol
from weakref import WeakKeyDictionary

import msgspec

from grader.course.model import Assignment, Exercise
from grader.judge.display import show
from grader.judge.failure import NOTHING, OUT_OF_TIME, Abort, reason
from grader.judge.key import Key
from grader.judge.suite import Test
from grader.judge.trial import Outcome
from grader.results import Code, Detail, ExerciseResult, Frame, Result, TestResult
from grader.sandbox.messages import Error
from grader.text import printable, quoted

_COULD_NOT_RUN = {"missing", "error", "signature"}
_WRONG_ANSWER = {"none", "type", "shape", "nan", "value"}
MAX_REMEMBERED = 100  # For an exercise.
Marked = tuple[list[TestResult], list[str]]  # With the sentences of the mistakes that were made.
_remembered: WeakKeyDictionary[Key, dict[object, Marked]] = WeakKeyDictionary()


class Source(Protocol):
    """What is known of the code behind an answer."""

    def trace(self, error: Error) -> list[Frame]: ...

    def code(self, exercise: Exercise) -> list[Code]: ...

    def diagnosis(self, exercise: Exercise) -> str | None: ...


def verdict(
    key: Key, outcomes: Mapping[Test, Outcome], source: Source, notes: list[str]
) -> ExerciseResult:
    exercise = key.exercise
    tests, mistakes = _marked_once(key, outcomes, source)
    return ExerciseResult(
        name=exercise.name,
        title=exercise.title,
        score=round(key.score(outcomes), 6),
        max_score=round(sum(map(key.points, key.tests)), 6),
        diagnosis=_diagnosis(exercise, tests, mistakes, source),
        mistakes=mistakes,
        notes=notes,
        tests=tests,
        code=source.code(exercise),
    )


def _marked_once(key: Key, outcomes: Mapping[Test, Outcome], source: Source) -> Marked:
    """Classmates share outcomes, and so their feedback, unless it quotes their own code."""
    failed = {test: outcome for test, outcome in outcomes.items() if outcome.failure}
    case = tuple((test, outcome.serial) for test, outcome in failed.items())
    known = _remembered.setdefault(key, {})
    marked = known.get(case) or _marked(key, outcomes, source)
    if len(known) < MAX_REMEMBERED and not any(outcome.error for outcome in failed.values()):
        known[case] = marked
    return marked


def _marked(key: Key, outcomes: Mapping[Test, Outcome], source: Source) -> Marked:
    named = key.diagnose(outcomes)
    tests = [
        _test_result(key, test, outcomes[test], named.get(test.id), source) for test in key.tests
    ]
    for result, test in zip(tests, key.tests, strict=True):
        if result.detail and not test.hidden and (picture := _picture(outcomes[test])):
            result.detail.picture = picture
            break  # One is enough.
    return tests, list(dict.fromkeys(named.values()))


def total(
    assignment: Assignment, submission: str, keys: list[Key], exercises: list[ExerciseResult]
) -> Result:
    max_score = sum(exercise.max_score for exercise in exercises)
    return Result(
        assignment=assignment.name,
        title=assignment.title,
        submission=submission,
        score=round(sum(exercise.score for exercise in exercises), 4),
        max_score=round(max_score, 4),
        exercises=exercises,
        hidden_points=abs(round(sum(key.exercise.points for key in keys) - max_score, 4)),
    )


def _diagnosis(
    exercise: Exercise, tests: list[TestResult], mistakes: list[str], source: Source
) -> str | None:
    unexplained = [test for test in tests if test.kind and not test.mistake]
    kinds = {test.kind for test in unexplained}
    if "forbidden" in kinds:
        return f"This exercise asks you to do without {quoted(exercise.keys.forbid)}."
    if kinds & _COULD_NOT_RUN and (cause := source.diagnosis(exercise)):
        return cause
    if mistakes:
        return mistakes[0]
    limits = (
        test.reason for test in unexplained if test.kind not in _COULD_NOT_RUN | _WRONG_ANSWER
    )
    return next(limits, None)


def _test_result(
    key: Key, test: Test, outcome: Outcome, mistake: str | None, source: Source
) -> TestResult:
    points = round(key.points(test), 6)
    if not (failure := outcome.failure):
        return TestResult(test.id, test.title, test.hidden, "passed", points, points)
    why = failure.message if failure.public else reason(failure.kind, key.exercise.limits)
    if not (conversation := outcome.conversation):
        return TestResult(test.id, test.title, test.hidden, "not_run", 0, points, failure.kind, why)
    message = failure.message or why
    if outcome.error and failure.kind in ("error", "signature"):
        message = f"{outcome.error.type_name[:60]}: {outcome.error.text[:1000]}".rstrip(": ")
    detail = Detail(
        message=printable(message),
        call=conversation.call,
        expected="" if failure.expected is NOTHING else show(failure.expected),
        actual="" if failure.actual is NOTHING else show(failure.actual),
        trace=source.trace(outcome.error) if outcome.error else [],
        output=printable(conversation.output),
    )
    return TestResult(
        test.id, test.title, test.hidden, "failed", 0, points, failure.kind, why, mistake, detail
    )


def _picture(outcome: Outcome) -> dict[str, Any] | None:
    if outcome.picture and outcome.kind not in OUT_OF_TIME:
        with suppress(Exception, Abort):  # A result may be too wrong to draw.
            return dict(msgspec.to_builtins(outcome.picture()))
    return None
