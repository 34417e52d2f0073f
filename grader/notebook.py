"""`check()` in a notebook: the public tests, on the functions that are live in the kernel."""

import linecache
import sys
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from types import FrameType
from typing import Any

from grader.course.folder import Course
from grader.course.model import Assignment, Exercise
from grader.errors import GraderError
from grader.judge.key import Key
from grader.judge.quiet import quietly
from grader.judge.suite import Suite
from grader.judge.trial import try_out
from grader.judge.verdict import total, verdict
from grader.report import pages, terminal
from grader.results import Code, Frame, Result
from grader.sandbox.link import LocalLink
from grader.sandbox.messages import Error
from grader.text import suggestion


@dataclass(repr=False)
class Feedback:
    """Shows itself as a report in Jupyter, and as text elsewhere."""

    result: Result
    assignment: Assignment

    def __repr__(self) -> str:
        return "\n".join(text for text, _ in terminal.summary(self.result, self_check=True))

    def _repr_html_(self) -> str:
        return pages.student_page(self.result, self.assignment, in_notebook=True)


@dataclass
class _Kernel:
    namespace: Mapping[str, Any]
    cells: list[str] = field(default_factory=list)

    def part_of(self, frame: FrameType) -> int | None:
        if frame.f_globals is not self.namespace:
            return None
        self.cells.append(frame.f_code.co_filename)
        return len(self.cells) - 1

    def trace(self, error: Error) -> list[Frame]:
        return [
            Frame(f"line {line}, in {function}", linecache.getline(self.cells[part], line).strip())
            for part, line, function in dict.fromkeys(error.frames[-3:])
        ]

    def code(self, exercise: Exercise) -> list[Code]:
        return []

    def diagnosis(self, exercise: Exercise) -> str | None:
        missing = (name for name in exercise.names if name not in self.namespace)
        return next(
            (f"`{name}` is not defined. Run the cell that has it." for name in missing), None
        )


def check(name: str, *, course: str | Path | None = None) -> Feedback:
    """Runs the public tests of an exercise or an assignment on what the caller has defined."""
    namespace = sys._getframe(1).f_globals
    found = Course(course)
    if name in found.exercise_folders:
        assignment = found.holding([name])[0]
        exercises = [exercise for exercise in assignment.exercises if exercise.name == name]
    elif name in found.assignment_files:
        exercises = (assignment := found.assignment(name)).exercises
    else:
        choices = suggestion(name, {*found.exercise_folders, *found.assignment_files})
        raise GraderError(f"There is no exercise or assignment `{name}`. {choices}")
    with closing(Suite(found.root, exercises)) as suite, quietly():
        keys = [Key(e, suite.tests[e.name], assignment.keys.seed, True) for e in exercises]
        results, kernel = [], _Kernel(namespace)
        for key in keys:
            link = LocalLink(namespace, key.exercise, beside_data=False)
            link.host.part_of = kernel.part_of
            outcomes = {
                test: key.judge(test, partial(try_out, test, link, key.reference, key.seed, None))
                for test in key.tests
            }
            if not all(outcome.passed for outcome in outcomes.values()):
                key.prove()
            results.append(verdict(key, outcomes, kernel, []))
    return Feedback(total(assignment, "this notebook", keys, results), assignment)
