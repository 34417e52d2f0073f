"""What a job is told to grade, and the hashes that say whether it has been graded before."""

import hashlib
import os
import re
import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from grader.course.folder import Course
from grader.course.model import Assignment
from grader.course.packing import engine_files, read_files
from grader.sandbox import numpy_alone
from grader.sandbox.launch import Confine
from grader.text import decode

# What may name another exercise: an import from the course, or a string that could be a path.
_REACHES_OUT = re.compile(
    rb"""(?:from|import) +(?:exercises|\.)[^\n(]*(?:\([^)]*)?|["'][^\s"']+["']"""
)


@dataclass(frozen=True)
class Order:
    assignment: str
    confine: Confine
    course: str  # Its folder on the instructor's machine.
    secrets: tuple[str, ...]
    engine_hash: str
    grading_hash: str  # Of the course, the engine and the libraries.
    files: dict[str, bytes] = field(default_factory=dict, compare=False)  # For another machine.


def order_for(
    course: Course, assignment: Assignment, secrets: Iterable[Path], trust: bool, is_remote: bool
) -> Order:
    files, engine = course_files(course, assignment), engine_hash()
    rest = f"{engine} {trust}".encode() + surroundings(assignment)
    return Order(
        assignment.name,
        "never" if trust else "always",
        str(course.root),
        tuple(str(path.resolve()) for path in secrets),
        engine,
        digest({**files, "": rest}),
        files if is_remote else {},
    )


def course_files(course: Course, assignment: Assignment) -> dict[str, bytes]:
    """All that the assignment's grades can depend on."""
    others, needed = course.exercise_folders, set(assignment.keys.exercises)
    paths = [course.assignment_files[assignment.name], *course.root.glob("conftest.py")]
    while True:
        others = {name: folder for name, folder in others.items() if name not in needed}
        files = {
            **{path.relative_to(course.root).as_posix(): path.read_bytes() for path in paths},
            **read_files(course.root, course.root / "exercises", others.values()),
            **read_files(course.root, course.root / "reference"),
        }
        code = b"\n".join(data for name, data in files.items() if name.endswith(".py"))
        needed = set(re.findall(r"[\w-]+", decode(b" ".join(_REACHES_OUT.findall(code)))))
        if needed.isdisjoint(others):
            return files


def engine_hash() -> str:
    return digest(engine_files())


def surroundings(assignment: Assignment) -> bytes:
    """The versions of Python and the allowed libraries, which can change a result too."""
    # Any other library has dependencies, and may be installed under another name than its own.
    prefix = "numpy-" if numpy_alone(assignment.keys.libraries) else ""
    sites = [
        folder for folder in sys.path if folder.endswith("-packages") and os.path.isdir(folder)
    ]
    installed = (name for folder in sites for name in os.listdir(folder) if name.endswith("-info"))
    wanted = [name for name in installed if name.startswith(prefix)]
    return repr([sys.version_info[:2], sorted(wanted)]).encode()


def digest(files: Mapping[str, bytes]) -> str:
    total = hashlib.sha256()
    for name, data in sorted(files.items()):
        total.update(f"{name!a} {len(data)}\n".encode())
        total.update(data)
    return total.hexdigest()[:32]
