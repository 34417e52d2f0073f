"""A graded submission, as typed data. Reports, the gradebook and `--json` all start from it."""

from typing import Any, Literal

import msgspec
from msgspec.structs import replace

Status = Literal["passed", "failed", "not_run"]


class Frame(msgspec.Struct):
    """A line of the student's code that an error passed through."""

    place: str
    code: str


class Detail(msgspec.Struct, omit_defaults=True):
    """What went wrong in a test. For a hidden test, all of it is secret."""

    message: str
    call: str = ""
    expected: str = ""
    actual: str = ""
    trace: list[Frame] = []
    output: str = ""
    picture: dict[str, Any] | None = None


class TestResult(msgspec.Struct):
    __test__ = False

    id: str  # Stays the same when the title changes, and holds no parameter's value.
    name: str
    hidden: bool
    status: Status
    score: float
    max_score: float
    kind: str | None = None
    reason: str | None = None  # In fixed words that hold nothing from the test's run.
    mistake: str | None = None
    detail: Detail | None = None


class Code(msgspec.Struct):
    """A definition in the submission."""

    place: str
    line: int
    text: str


class ExerciseResult(msgspec.Struct):
    name: str
    title: str
    score: float
    max_score: float
    diagnosis: str | None
    mistakes: list[str]
    notes: list[str]
    tests: list[TestResult]
    code: list[Code]

    @property
    def failures(self) -> list[TestResult]:
        return [test for test in self.tests if test.status != "passed"]

    @property
    def advice(self) -> str:
        """The most useful thing to say about it."""
        if self.diagnosis or not self.failures:
            return self.diagnosis or ""
        test = next((test for test in self.failures if test.detail), self.failures[0])
        return f"“{test.name}” fails. {test.detail.message if test.detail else test.reason}"


class Result(msgspec.Struct):
    assignment: str
    title: str
    submission: str
    score: float
    max_score: float
    exercises: list[ExerciseResult]
    notes: list[str] = []
    attention: str | None = None  # Why this may not be the work that the student meant to hand in.
    hidden_points: float = 0  # Held by the hidden tests that a self-check leaves out.

    @property
    def passed(self) -> bool:
        return not any(exercise.failures for exercise in self.exercises)

    @property
    def next_step(self) -> ExerciseResult | None:
        """The exercise to turn to: one with a known cause, one that was begun, the first."""
        failing = [exercise for exercise in self.exercises if exercise.failures]
        return min(
            failing,
            key=lambda e: (e.failures[0].status == "not_run", not e.diagnosis),
            default=None,
        )

    def for_student(self) -> "Result":
        """Without anything that a hidden test was given or gave back."""
        exercises = [
            replace(e, tests=[replace(t, detail=None) if t.hidden else t for t in e.tests])
            for e in self.exercises
        ]
        return replace(self, exercises=exercises)
