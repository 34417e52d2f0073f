"""The commands for writing a course."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from grader.cli import options
from grader.errors import GraderError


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


@click.group()
def new() -> None:
    """Scaffold a course, or an exercise in one.

    \b
    Examples:
      grade new course my-course
      grade new exercise median -a hw1
    """


@new.command("course")
@click.argument("folder", type=options.PATH)
def _new_course(folder: Path) -> None:
    """Write a course with one sample exercise into a new folder."""
    from grader.authoring.scaffold import new_course

    _list_written(new_course(folder))
    click.echo(f"Next: cd {folder}, then grade validate")


@new.command("exercise")
@click.argument("name", metavar="[TOPIC/]NAME")
@click.option("-a", "--assignment", metavar="NAME", help="List it there. A new name makes one.")
@options.course
def _new_exercise(name: str, assignment: str | None, course: Path | None) -> None:
    """Write a sample exercise under this name, to edit into your own."""
    from grader.authoring.scaffold import new_exercise
    from grader.course import course_around
    from grader.course.folder import Course

    if not course and not course_around(Path.cwd()):
        raise GraderError("There is no course here. Start one with: grade new course FOLDER")
    _list_written(new_exercise(Course(course), name, assignment))


@click.command()
@click.argument("assignment", shell_complete=options.assignment_names)
@click.option("--out", type=options.PATH, required=True, metavar="DIR", help="A new folder.")
@options.course
def release(assignment: str, out: Path, course: Path | None) -> None:
    """Build what students get: starter, data, public tests and the checker.

    \b
    Example:
      grade release warmup --out handout
    """
    from grader.authoring.release import release
    from grader.course.folder import Course

    found = Course(course)
    count = release(found, found.assignment(assignment), out)
    click.echo(f"Wrote {count} files to {out}. Students start from its README.md.")


def _list_written(paths: Sequence[Path]) -> None:
    click.echo("\n".join(f"Wrote {os.path.relpath(path)}" for path in paths))
