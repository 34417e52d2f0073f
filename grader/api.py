"""Grading one file. The command line is a thin layer on this."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from grader.course.folder import Course
from grader.course.model import Assignment, Limits
from grader.errors import SubmissionError
from grader.judge.choice import choose
from grader.results import Result
from grader.sandbox.launch import Confine, launcher
from grader.submission import files
from grader.submission.work import Work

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
        work.add_helpers_beside(path)
    return work
