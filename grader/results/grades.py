"""A student in a class, and the grade that they end up with."""

from dataclasses import dataclass
from datetime import datetime

import msgspec


class Student(msgspec.Struct, omit_defaults=True):
    id: str
    name: str = ""
    lms: str = "plain"
    submitted: datetime | None = None  # From the LMS, never from a file's own time.
    marked_late: bool = False
    feedback: str = ""  # The report's name in the feedback zip.
    username: str = ""
    number: str = ""
    missing: bool = False
    attention: list[str] = []

    @property
    def label(self) -> str:
        return f"{self.name} ({self.id})" if self.name not in ("", self.id) else self.id


class Adjustment(msgspec.Struct):
    """A change to the tests' score, by the instructor's hand or the late policy."""

    what: str
    points: float
    reason: str


class Grade(msgspec.Struct):
    student: Student
    score: float | None  # None is not an earned zero: nothing could be graded.
    max_score: float
    is_final: bool = False
    days_late: int = 0
    adjustments: list[Adjustment] = []
    comment: str = ""
    problem: str = ""  # Why nothing could be graded.
    attention: list[str] = []  # For the instructor only.

    @property
    def status(self) -> str:
        if self.student.missing and not self.is_final:
            return "missing"
        return "attention" if self.attention else "graded"


@dataclass
class Change:
    """What a regrade did to a student's score."""

    student: str
    before: float | None
    after: float | None
    tests: list[str]
