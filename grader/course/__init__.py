"""What an instructor wrote: exercises, assignments and the reference."""

import os
from pathlib import Path


def is_course(folder: Path) -> bool:
    return os.path.isdir(folder / "exercises") and os.path.isdir(folder / "assignments")


def course_around(path: Path) -> Path | None:
    return next(filter(is_course, (path, *path.parents)), None)
