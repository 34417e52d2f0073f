"""The commands that grade."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypeVar

import click

from grader.cli import options
from grader.errors import GraderError

T = TypeVar("T")


@click.command()
@click.argument("file", type=options.PATH)
@options.assignment
@options.exercises
@click.option("--report", type=options.PATH, help="Default: NAME.report.html in this folder.")
@options.as_json
@click.option("--reveal", is_flag=True, help="Show the hidden tests' inputs and results too.")
@options.trust
@options.course
def submit(
    file: Path,
    assignment: str | None,
    exercises: Sequence[str],
    report: Path | None,
    as_json: bool,
    reveal: bool,
    trust: bool,
    course: Path | None,
) -> None:
    """Grade one script, notebook, folder or zip, and write its report.

    \b
    Examples:
      grade submit student.py
      grade submit hw1.ipynb -a trees --report feedback.html
    """
    from grader import api
    from grader.course.folder import Course

    report = report or Path(f"{file.resolve().stem}.report.html")
    if report.is_dir() or report.resolve() == file.resolve() or report.suffix in (".py", ".ipynb"):
        raise GraderError(f"The report would overwrite work in {report}. Name an .html file.")
    result, chosen = api.graded(file, assignment, exercises, Course(course), reveal, trust)
    from grader.report import pages, terminal

    if as_json:
        terminal.show_json(result)
    else:
        terminal.show(terminal.summary(result))
    report.parent.mkdir(parents=True, exist_ok=True)
    report.write_bytes(pages.student_page(result, chosen).encode())
    if not as_json:
        terminal.show([(f"Report: {report}", "")])


@click.command()
@click.argument("submissions", type=options.PATH)
@click.option(
    "-a", "--assignment", required=True, metavar="NAME", shell_complete=options.assignment_names
)
@click.option(
    "--out", type=options.PATH, required=True, metavar="DIR", help="For all that it writes."
)
@click.option("--roster", type=options.PATH, help="A sheet of who should have handed in.")
@click.option(
    "--format",
    "layout",
    metavar="NAME|REGEX",
    help="canvas, moodle, blackboard, brightspace, plain, or a pattern with (?P<student>…). "
    "Default: what the names look like.",
)
@options.jobs
@click.option("--scheduler", metavar="ADDRESS", help="Grade on this Dask cluster.")
@options.trust
@options.course
def batch(
    submissions: Path,
    assignment: str,
    out: Path,
    roster: Path | None,
    layout: str | None,
    jobs: int,
    scheduler: str | None,
    trust: bool,
    course: Path | None,
) -> None:
    """Grade a class, from a folder or an LMS's zip.

    Run it again to resume, to regrade what has changed, or to apply DIR/marks.csv.

    \b
    Examples:
      grade batch submissions.zip -a warmup --out graded
      grade batch handins/ -a trees --out graded --roster class.csv
    """
    from grader.batch.run import Batch
    from grader.course.folder import Course
    from grader.report import terminal

    found = Course(course)
    chosen = found.assignment(assignment)
    run = Batch(submissions, found, chosen, out, jobs, trust, layout, roster, scheduler)
    try:
        summary = run.run(_with_progress_bar, _say_waiting)
    except KeyboardInterrupt:
        click.echo("\nStopped. The same command resumes.", err=True)
        sys.exit(130)
    terminal.show(
        terminal.class_summary(summary.grades, summary.changes, summary.kind, summary.fresh)
    )
    terminal.show([(f"Class page: {out / 'index.html'}", "bold")])


@click.command()
@click.argument("folder", type=options.PATH, metavar="DIR")
@click.option(
    "--to",
    "lms",
    type=click.Choice(["canvas", "moodle", "blackboard", "brightspace"]),
    help="Default: where the download came from.",
)
@click.option("--sheet", type=options.PATH, help="The LMS's own grade sheet, to fill in a copy of.")
@click.option("--column", metavar="TITLE", help="The column that takes the grades.")
@options.course
def export(
    folder: Path, lms: str | None, sheet: Path | None, column: str | None, course: Path | None
) -> None:
    """Write grades and feedback for an LMS, into DIR/upload.

    \b
    Examples:
      grade export graded --sheet gradebook.csv
      grade export graded --to blackboard
    """
    from grader.batch.export import export
    from grader.report import terminal

    terminal.show((line, "") for line in export(folder, lms, sheet, column, course, _say_waiting))


@click.command()
@options.course
def doctor(course: Path | None) -> None:
    """Try each protection on this machine, and print what holds.

    \b
    Example:
      grade doctor
    """
    from grader.course.folder import Course
    from grader.report import terminal
    from grader.sandbox.doctor import examine

    findings = list(examine(Course(course)))
    terminal.show(
        (f"{'ok' if holds else 'FAIL':<4}  A submission {what}.", "green" if holds else "red")
        for what, holds in findings
    )
    if not all(holds for _, holds in findings):
        click.echo("Confinement needs Linux 5.13 or newer with Landlock, and libseccomp.")
        click.echo("Without it, `submit` and `batch` run only with --trust.")
        sys.exit(1)


def _with_progress_bar(items: Sequence[T]) -> Iterator[T]:
    if not sys.stderr.isatty():
        yield from items
        return
    with click.progressbar(items, label="Grading", show_pos=True, file=sys.stderr) as bar:
        yield from bar


def _say_waiting() -> None:
    click.echo("Another run is using this gradebook. Waiting for it to finish.", err=True)
