"""The commands for writing a course."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from grader.cli import options


@click.command("list")
@options.course
def list_(course: Path | None) -> None:
    """Show the assignments, their exercises and points.

    \b
    Example:
      grade list --course my-course
    """
    from grader.course.folder import Course
    from grader.text import counted, figure, printable

    for assignment in Course(course).assignments():
        lines = [f"{assignment.name}: {assignment.title}, {counted(assignment.points, 'point')}"]
        lines += [f"  {e.name:<28}{figure(e.points):>4}  {e.title}" for e in assignment.exercises]
        click.echo(printable("\n".join(lines)))


@click.command()
@click.argument("assignments", nargs=-1, shell_complete=options.assignment_names)
@click.option("-a", "--assignment", "named", multiple=True, hidden=True)
@options.exercises
@click.option("--seeds", type=click.IntRange(1), default=10, show_default=True, metavar="N")
@options.jobs
@options.course
def validate(
    assignments: Sequence[str],
    named: Sequence[str],
    exercises: Sequence[str],
    seeds: int,
    jobs: int,
    course: Path | None,
) -> None:
    """Prove the course's tests before students meet them.

    The reference must get full marks on every seed and the starter none. Each known mistake must
    lose points and be diagnosed as itself.

    \b
    Examples:
      grade validate --seeds 200
      grade validate -e entropy
    """
    from grader.authoring.validate import validate
    from grader.course.folder import Course
    from grader.report.terminal import show
    from grader.text import counted

    problems: set[str] = set()
    for proof in validate(Course(course), [*assignments, *named], exercises, seeds, jobs):
        mark, style = ("FAIL", "red") if proof.problems else ("ok", "green")
        news = [(f"      {problem}", "") for problem in proof.problems if problem not in problems]
        show([(f"{mark:<4}  {proof.subject:<28}{proof.summary}".rstrip(), style), *news])
        problems.update(proof.problems)
    click.echo(f"{counted(len(problems), 'problem')}." if problems else "The course is sound.")
    sys.exit(bool(problems))
