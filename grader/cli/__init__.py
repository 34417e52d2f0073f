"""The `grade` command. Each subcommand imports what it needs when it runs, so help is instant."""

import atexit
import gc
import io
import os
import sys

import click

from grader.cli import author, instructor, student
from grader.errors import GraderError
from grader.text import printable


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="lecture-grader")
def grade() -> None:
    """An autograder that names the mistake.

    \b
    Students:     grade start warmup
                  grade check warmup.py --watch
    Instructors:  grade submit student.py
                  grade batch submissions.zip -a warmup --out graded
    Authors:      grade new course my-course
                  grade validate
    """


for module in student, instructor, author:
    for name, command in vars(module).items():
        if isinstance(command, click.Command) and not name.startswith("_"):
            grade.add_command(command)


def main() -> None:
    # One thread is enough for the judge's numpy, and starting more costs time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(500_000)  # Imports make many objects and little garbage.
    atexit.register(gc.freeze)  # Nor is there any point in collecting on the way out.
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        grade(prog_name="grade")
    except (GraderError, OSError) as error:
        about_file = isinstance(error, OSError) and error.filename
        message = f"{error.filename}: {error.strerror}." if about_file else str(error)  # type: ignore[union-attr]
        click.echo(f"Error: {printable(message)}", err=True)
        sys.exit(2)
