"""The options that several commands share."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from grader.errors import GraderError


class _Path(click.Path):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        with suppress(FileNotFoundError):
            os.stat(value)  # Names a loop of links now, which `resolve` would not.
        return Path(value)


PATH = _Path()
Completer = Callable[[click.Context, click.Parameter, str], list[str]]


def _completer(listing: str) -> Completer:
    def complete(context: click.Context, _: click.Parameter, start: str) -> list[str]:
        from grader.course.folder import Course

        try:
            names = getattr(Course(context.params.get("course")), listing)
        except GraderError:
            return []
        return [name for name in names if name.startswith(start)]

    return complete


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


assignment_names = _completer("assignment_files")
exercise_names = _completer("exercise_folders")

course = click.option(
    "--course",
    type=PATH,
    metavar="DIR",
    help="The course. Default: the one around this folder, else the bundled one.",
)
assignment = click.option(
    "-a",
    "--assignment",
    metavar="NAME",
    shell_complete=assignment_names,
    help="Default: the one that the file's header or names point to.",
)
exercises = click.option(
    "-e",
    "--exercise",
    "exercises",
    metavar="NAME",
    multiple=True,
    shell_complete=exercise_names,
    help="Only this exercise. May be repeated.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
trust = click.option("--trust", is_flag=True, help="Run students' code unconfined.")
jobs = click.option(
    "--jobs", type=click.IntRange(1, 512), default=cores, metavar="N", help="Default: all cores."
)
