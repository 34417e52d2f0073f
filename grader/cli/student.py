"""The commands that students use."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from grader.cli import options
from grader.errors import GraderError, SubmissionError


@click.command()
@click.argument("assignment", shell_complete=options.assignment_names)
@click.option("--notebook", is_flag=True, help="Write a notebook instead of a script.")
@options.course
def start(assignment: str, notebook: bool, course: Path | None) -> None:
    """Write a starter file here. It never overwrites work.

    \b
    Examples:
      grade start warmup
      grade start warmup --notebook
    """
    from grader.authoring import handout
    from grader.course.folder import Course

    path = handout.start(Course(course).assignment(assignment), Path(), notebook)
    click.echo(f"Wrote {path}. Fill it in, then run: grade check {path}")


@click.command()
@click.argument("file", type=options.PATH)
@options.assignment
@options.exercises
@click.option("--watch", is_flag=True, help="Check again on each save, until Ctrl-C.")
@options.as_json
@options.course
def check(
    file: Path,
    assignment: str | None,
    exercises: Sequence[str],
    watch: bool,
    as_json: bool,
    course: Path | None,
) -> None:
    """Run the public tests on your own work.

    \b
    Examples:
      grade check warmup.py
      grade check warmup.ipynb -e entropy --watch
    """
    from grader import api
    from grader.course.folder import Course
    from grader.report import terminal

    checks = api.checks(file, assignment, exercises, Course(course), watch)
    try:
        for result in checks:
            if watch and not as_json:
                click.clear()
            if isinstance(result, SubmissionError):
                click.echo(f"Error: {result}", err=True)
            elif as_json:
                terminal.show_json(result)
            else:
                terminal.show(terminal.summary(result, self_check=True))
    except KeyboardInterrupt:
        if not watch:
            raise
    else:
        sys.exit(0 if not isinstance(result, SubmissionError) and result.passed else 1)


@click.command()
@click.argument("exercise", shell_complete=options.exercise_names)
@click.argument("number", type=click.IntRange(1), default=1)
@options.course
def hint(exercise: str, number: int, course: Path | None) -> None:
    """Show one hint for an exercise.

    \b
    Examples:
      grade hint entropy
      grade hint entropy 2
    """
    from grader.course.folder import Course
    from grader.text import counted

    hints = Course(course).exercise(exercise).keys.hints
    if number > len(hints):
        raise GraderError(f"`{exercise}` has {counted(len(hints), 'hint')}.")
    click.echo(f"Hint {number} of {len(hints)}: {hints[number - 1]}")
    if number < len(hints):
        click.echo(f"For the next one: grade hint {exercise} {number + 1}")
