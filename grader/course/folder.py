"""Finds a course on disk and reads its assignments and exercises."""

import os
import re
import tomllib
from collections.abc import Collection, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from grader.course import course_around, is_course
from grader.course.model import (
    HIDDEN_TESTS,
    PUBLIC_TESTS,
    Assignment,
    AssignmentKeys,
    Exercise,
    ExerciseKeys,
    LatePolicy,
    Limits,
    place,
)
from grader.errors import CourseError, GraderError
from grader.text import decode, quoted, suggestion

K = TypeVar("K", bound=msgspec.Struct)
ENGINE = Path(__file__).parents[1]


class Course:
    def __init__(self, folder: str | Path | None = None) -> None:
        """The course in `folder`, else around the current folder, else the bundled one."""
        if folder is not None and not is_course(Path(folder)):
            raise GraderError(f"{folder} is not a course: it needs exercises/ and assignments/.")
        bundled = next(filter(is_course, (ENGINE / "bundled", ENGINE.parent)), None)
        if not (root := folder or course_around(Path.cwd()) or bundled):
            raise GraderError("There is no course here. Go to its folder, or pass --course.")
        self.root = Path(root).resolve()
        self._assignments: dict[str, Assignment] = {}

    @property
    def secrets(self) -> list[Path]:
        """What no submission may read."""
        parts = "exercises", "assignments", "reference"
        return [self.root, *(self.root / part for part in parts)]

    @cached_property
    def assignment_files(self) -> dict[str, Path]:
        return {path.stem: path for path in sorted(self.root.glob("assignments/[!.]*.toml"))}

    @cached_property
    def exercise_folders(self) -> dict[str, Path]:
        found: dict[str, Path] = {}
        for parent, subfolders, files in os.walk(self.root / "exercises", followlinks=True):
            subfolders[:] = sorted(name for name in subfolders if not name.startswith((".", "__")))
            if {PUBLIC_TESTS, HIDDEN_TESTS, "exercise.toml"}.intersection(files):
                folder = Path(parent)
                if found.setdefault(folder.name, folder) != folder:
                    raise CourseError(f"{folder} has the name of {found[folder.name]}. Rename one.")
        return found

    def assignments(self) -> list[Assignment]:
        return [self.assignment(name) for name in self.assignment_files]

    def assignment(self, name: str) -> Assignment:
        if name not in self.assignment_files:
            choices = suggestion(name, self.assignment_files)
            raise GraderError(f"There is no assignment `{name}`. {choices}")
        if name not in self._assignments:
            path = self.assignment_files[name]
            keys = _read(path, AssignmentKeys)
            _check_known(path, keys.exercises, self.exercise_folders, "an exercise")
            _check_known(path, keys.points, keys.exercises, "among this assignment's exercises")
            for twice in {e for e in keys.exercises if keys.exercises.count(e) > 1}:
                raise CourseError(f"{place(path, twice)}: `{twice}` is listed twice. Remove one.")
            assignment = self._assemble(name, keys)
            _check_deadline(path, assignment)
            self._assignments[name] = assignment
        return self._assignments[name]

    def exercise(self, name: str, within: AssignmentKeys | None = None) -> Exercise:
        if name not in self.exercise_folders:
            choices = suggestion(name, self.exercise_folders)
            raise GraderError(f"There is no exercise `{name}`. {choices}")
        folder = self.exercise_folders[name]
        path = folder / "exercise.toml"
        keys = _read(path, ExerciseKeys) if path.exists() else ExerciseKeys()
        within = within or AssignmentKeys([name])
        limits = msgspec.convert({**within.limits, **keys.limits}, Limits)
        return Exercise(folder, self.root, keys, within.points.get(name, keys.points), limits)

    def holding(self, exercises: Sequence[str]) -> list[Assignment]:
        """The assignments that have all these exercises, else one made up of them."""
        wanted = {self.exercise(name).name for name in exercises}
        if whole := [a for a in self.assignments() if wanted <= set(a.keys.exercises)]:
            return whole
        lists = [a.keys.libraries for a in self.assignments() if wanted & set(a.keys.exercises)]
        libraries = sorted({name for names in lists for name in names or []})
        keys = AssignmentKeys(
            list(dict.fromkeys(exercises)), libraries=libraries if lists and all(lists) else None
        )
        return [self._assemble(", ".join(keys.exercises), keys)]

    def _assemble(self, name: str, keys: AssignmentKeys) -> Assignment:
        exercises = [self.exercise(exercise, keys) for exercise in keys.exercises]
        return Assignment(name, self.root, keys, exercises, msgspec.convert(keys.limits, Limits))


def _read(path: Path, keys: type[K]) -> K:
    try:
        table = tomllib.loads(decode(path.read_bytes()))
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"line (\d+)", str(error))
        raise CourseError(f"{path}:{line[1] if line else 1}: not valid TOML. {error}.") from None
    for key, inner in ("limits", Limits), ("late", LatePolicy):
        if isinstance(table.get(key), dict):
            _convert(path, table[key], inner)
    return _convert(path, table, keys)


def _convert(path: Path, table: dict[str, Any], keys: type[K]) -> K:
    _check_known(path, table, keys.__struct_fields__, "a key here")
    try:
        return msgspec.convert(table, keys)
    except msgspec.ValidationError as error:
        problem, _, location = str(error).partition(" - at `$.")
        key = re.split(r"[`.\[]", location)[0]
        subject = f"the value of `{key}` is wrong. " if key else ""
        raise CourseError(f"{place(path, key)}: {subject}{problem}.") from None


def _check_deadline(path: Path, assignment: Assignment) -> None:
    keys, remedy = assignment.keys, 'Write one such as `timezone = "Europe/Stockholm"`.'
    try:
        _ = assignment.zone
    except (KeyError, ValueError, OSError):
        raise CourseError(f"{place(path, 'timezone')}: no such time zone. {remedy}") from None
    if keys.deadline and not keys.deadline.tzinfo and not keys.timezone:
        raise CourseError(f"{place(path, 'deadline')}: the deadline has no time zone. {remedy}")
    if keys.late.percent_per_day and not keys.deadline:
        raise CourseError(f"{place(path, 'late')}: a late penalty needs a `deadline`. Add one.")


def _check_known(path: Path, words: Collection[str], known: Collection[str], what: str) -> None:
    if unknown := [word for word in words if word not in known]:
        raise CourseError(
            f"{place(path, unknown[0])}: {quoted(unknown[:1])} is not {what}. "
            + suggestion(unknown[0], known)
        )
