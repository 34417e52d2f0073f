"""Grading one file. The command line is a thin layer on this."""

import re
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from grader.course.folder import Course
from grader.course.model import Assignment, Limits
from grader.errors import GraderError, SubmissionError
from grader.results import Result
from grader.sandbox.launch import Confine, launcher
from grader.submission import files
from grader.submission.work import Work
from grader.text import quoted, suggestion

if TYPE_CHECKING:
    from grader.judge.engine import Judge

POLL_SECONDS = 0.03


def grade_file(
    path: str | Path,
    assignment: str | None = None,
    *,
    exercises: Sequence[str] = (),
    course: str | Path | None = None,
    reveal: bool = False,
    trust: bool = False,
) -> Result:
    """Runs all the tests on a file, folder or zip. Raises GraderError if it cannot be graded.

    The result is safe to hand to the student, unless `reveal` is set here or in the assignment.
    """
    return graded(Path(path), assignment, exercises, Course(course), reveal, trust)[0]


def graded(
    path: Path,
    name: str | None,
    exercises: Sequence[str],
    course: Course,
    reveal: bool,
    trust: bool,
) -> tuple[Result, Assignment]:
    work = read_work(path, course, name)
    assignment = choose(course, name, exercises, work)
    with open_judge(course, assignment, exercises, "never" if trust else "always", [path]) as judge:
        result = judge.grade(work)
    return (result if reveal or assignment.keys.reveal else result.for_student()), assignment


def checks(
    path: Path, name: str | None, exercises: Sequence[str], course: Course, watch: bool
) -> Iterator[Result | SubmissionError]:
    """The public tests' result for a student's own work, and with `watch` another on each save."""
    seen = _stamps(path) if watch else []
    work = read_work(path, course, name, with_helpers=True)
    assignment = choose(course, name, exercises, work)
    with open_judge(course, assignment, exercises, "where possible", public_only=True) as judge:
        yield judge.grade(work)
        while watch:
            time.sleep(POLL_SECONDS)
            if (stamps := _stamps(path)) != seen:
                seen = stamps
                try:
                    yield judge.grade(read_work(path, course, name, with_helpers=True))
                except SubmissionError as error:  # An editor may be halfway through saving.
                    yield error


def _stamps(path: Path) -> list[tuple[Path, int, int]]:
    scripts = path.rglob("*.*py*") if path.is_dir() else [path, *path.parent.glob("*.py")]
    stamps = []
    for script in scripts:
        with suppress(OSError):
            status = script.stat()
            stamps.append((script, status.st_mtime_ns, status.st_size))
    return stamps


def open_judge(
    course: Course,
    assignment: Assignment,
    exercises: Sequence[str],
    confine: Confine,
    secrets: Sequence[Path] = (),
    public_only: bool = False,
) -> "Judge":
    workers = launcher(assignment.keys.libraries, [*course.secrets, *secrets], confine)
    from grader.judge.engine import Judge  # Slow, so the fork server starts meanwhile.

    return Judge(course, assignment, workers, exercises, public_only)


def read_work(
    path: Path, course: Course, assignment: str | None, with_helpers: bool = False
) -> Work:
    limits = course.assignment(assignment).limits if assignment else Limits()
    submission = files.read(path, limits.submission_mb)
    work = Work(submission)
    if with_helpers and path.is_file():  # On a student's own machine, helpers lie beside the file.
        for module in chain(work.modules, work.helpers):
            for name in {n.partition(".")[0] for s in module.statements for n in s.imports}:
                helper = path.with_name(f"{name}.py")
                if (
                    re.fullmatch(r"\w+", name)
                    and helper.is_file()
                    and helper.name not in work.files
                ):
                    work.add_helper(helper.name, helper.read_bytes())
    return work


def choose(course: Course, name: str | None, exercises: Sequence[str], work: Work) -> Assignment:
    """The named assignment, else the one in the starter's header, else the best answered."""
    if name:
        assignment = course.assignment(name)
        for stranger in set(exercises) - set(assignment.keys.exercises):
            choices = suggestion(stranger, assignment.keys.exercises)
            raise GraderError(f"`{name}` has no exercise `{stranger}`. {choices}")
        return assignment
    if not exercises and work.header in course.assignment_files:
        return course.assignment(work.header or "")
    candidates = course.holding(exercises) if exercises else course.assignments()
    answered = {a: max(m.answered(a.names)[2] for m in work.modules) for a in candidates}
    best = [a for a in candidates if answered[a] == max(answered.values())]
    if exercises:
        return next((a for a in candidates if a.name == work.header), best[0])
    if len(best) == 1:
        return best[0]
    if not best:
        raise GraderError(f"{course.root} has no assignments yet. `grade new` makes one.")
    problem = "could answer" if answered[best[0]] else "defines no graded name. It may be meant for"
    choices = quoted((assignment.name for assignment in best), "or")
    raise GraderError(f"{work.submission.name} {problem} {choices}. Choose one with -a.")
