"""The commands that grade."""

from collections.abc import Sequence
from pathlib import Path

import click

from grader.cli import options
from grader.errors import GraderError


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
    if report.resolve() == file.resolve() or report.suffix in (".py", ".ipynb"):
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
