"""The part of a course that students may have: only what the public tests are seen to use."""

import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import msgspec
import tomlkit
from msgspec.structs import replace

from grader.course import starter
from grader.course.folder import Course
from grader.course.model import PUBLIC_TESTS, Assignment, Exercise, place
from grader.course.reference import Reference
from grader.errors import CourseError
from grader.judge.key import RECORDING, Key, Recording
from grader.judge.quiet import quietly
from grader.judge.suite import Suite, Test
from grader.judge.trial import try_out
from grader.sandbox.link import LocalLink


def public_course(course: Course, assignment: Assignment) -> dict[str, bytes]:
    paths = _used_by_public_tests(course, assignment)
    files = {f"assignments/{assignment.name}.toml": _toml(replace(assignment.keys, seed=0))}
    with closing(Suite(course.root, assignment.exercises)) as suite, quietly():
        tests = [test for found in suite.tests.values() for test in found]
        paths |= _conftests(tests)
        for exercise in assignment.exercises:
            paths |= {*exercise.data_paths.values(), *exercise.folder.glob("statement.md")}
            folder = exercise.folder.relative_to(course.root).as_posix()
            files[f"{folder}/exercise.toml"] = _toml(replace(exercise.keys, names=exercise.names))
            files[f"{folder}/{starter.STARTER}"] = starter.stubs(exercise).encode()
            files[f"{folder}/{RECORDING}"] = _recording(exercise, suite.tests[exercise.name])
    return {**{p.relative_to(course.root).as_posix(): p.read_bytes() for p in paths}, **files}


def _recording(exercise: Exercise, tests: list[Test]) -> bytes:
    hidden = sum(test.weight for test in tests if test.hidden and not test.is_guard)
    profiles = Key(exercise, tests, "", public_only=True).profiles
    return msgspec.msgpack.encode(Recording(hidden, profiles))


def _used_by_public_tests(course: Course, assignment: Assignment) -> set[Path]:
    answers = {exercise: Reference(exercise) for exercise in assignment.exercises}
    with (
        _watching() as opened,
        quietly(),
        closing(Suite(course.root, assignment.exercises, [PUBLIC_TESTS])) as suite,
    ):
        for exercise, found in answers.items():
            for test in suite.tests[exercise.name]:
                outcome = try_out(test, LocalLink(found, exercise), found, "")
                if outcome.passed and outcome.picture:
                    outcome.picture()
    modules = [module for name, module in sys.modules.items() if name.startswith("exercises.")]
    code = {Path(file) for module in modules if (file := getattr(module, "__file__", None))}
    data = {path for path in opened if path.is_file() and "__pycache__" not in path.parts}
    used = code | {path for path in data if path.suffix != ".py"}
    inside = (path for path in used if path.is_relative_to(course.root / "exercises"))
    return {path for path in inside if path.name != "conftest.py"}


def _conftests(tests: list[Test]) -> set[Path]:
    """Those with a fixture that a public test needs."""
    public = {fixture for test in tests if not test.hidden for fixture in test.own_fixtures}
    shipped = {path for path, _ in public if path.name == "conftest.py"}
    for path, name in {fixture for test in tests for fixture in test.own_fixtures} - public:
        if path in shipped:
            raise CourseError(
                f"{place(path, name)}: students get this file, but only hidden tests use `{name}`. "
                "Move it to test_hidden.py."
            )
    return shipped


@contextmanager
def _watching() -> Iterator[set[Path]]:
    """The files that are opened meanwhile."""
    opened: set[Path] = set()
    watching = True

    def note(event: str, arguments: tuple[Any, ...]) -> None:
        if watching and event == "open" and isinstance(arguments[0], str | os.PathLike):
            opened.add(Path(os.path.abspath(arguments[0])))

    sys.addaudithook(note)
    try:
        yield opened
    finally:
        watching = False  # A hook cannot be removed.


def _toml(keys: msgspec.Struct) -> bytes:
    table = msgspec.to_builtins(keys)
    return tomlkit.dumps({key: value for key, value in table.items() if value is not None}).encode()
