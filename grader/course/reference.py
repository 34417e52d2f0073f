"""The course's model answers, and importing the course's own Python."""

import ast
import importlib
import re
import sys
import traceback
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import Any

from grader.course.model import Exercise
from grader.errors import CourseError
from grader.text import decode

_DEFINED = re.compile(r"^(?:def |class )(\w+)|^(\w+)(?:: .*)? = ", re.MULTILINE)
_PACKAGES = ("reference", "exercises")


def activate(root: Path) -> None:
    """Makes `reference` and `exercises` this course's, whichever course was in use before."""
    for package in _PACKAGES:
        folder = str(root / package)
        if list(getattr(sys.modules.get(package), "__path__", [])) != [folder]:
            forget(package)
            sys.modules[package] = ModuleType(package)
            sys.modules[package].__path__ = [folder]


def forget(*packages: str) -> None:
    for name in [n for n in sys.modules if n.partition(".")[0] in (packages or _PACKAGES)]:
        del sys.modules[name]
    importlib.invalidate_caches()


def is_own_module(name: str) -> bool:
    """Whether a module of this name is the course's."""
    return name.partition(".")[0] in (*_PACKAGES, "conftest")


def is_own_file(root: Path, file: str) -> bool:
    """Whether this is the course's code. A virtual environment may lie in its folder too."""
    own = [root / "conftest.py", *(root / package for package in _PACKAGES)]
    return any(map(Path(file).is_relative_to, own))


def module_name(root: Path, path: Path) -> str:
    return ".".join(path.relative_to(root).with_suffix("").parts)


def load(exercise: Exercise, path: Path) -> ModuleType:
    activate(root := exercise.course)
    with exercise.beside_data():
        try:
            return importlib.import_module(module_name(root, path))
        except Exception as error:
            raise broken(root, path, error, "It does not import") from None


def broken(root: Path, path: Path, error: BaseException, lead: str) -> CourseError:
    """An exception in the course's code, with its file and line."""
    frames = traceback.extract_tb(error.__traceback__)
    places = [f"{f.filename}:{f.lineno}" for f in frames if is_own_file(root, f.filename)]
    if isinstance(error, SyntaxError):
        places.append(f"{error.filename}:{error.lineno}")
    where = places[-1] if places else path
    text = str(error).strip().partition("\n")[0]
    return CourseError(f"{where}: {lead} ({type(error).__name__}: {text}). Fix it and run again.")


class Reference(Mapping[str, Any]):
    """The top-level names of reference/, as one exercise sees them. Modules load on demand."""

    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.found: dict[str, Any] = {}

    @cached_property
    def sources(self) -> dict[Path, str]:
        paths = sorted((self.exercise.course / "reference").rglob("[!.]*.py"))
        return {path: decode(path.read_bytes()) for path in paths}

    @cached_property
    def homes(self) -> dict[str, Path]:
        """Where each name is defined. A module named after the exercise or its topic wins."""
        own = self.exercise.folder.parent.name, self.exercise.name
        paths = sorted(self.sources, key=lambda p: own.index(p.stem) if p.stem in own else -1)
        return {"".join(name): p for p in paths for name in _DEFINED.findall(self.sources[p])}

    @property
    def is_complete(self) -> bool:
        """Whether it holds an answer to the exercise."""
        return bool(self.exercise.names) and all(name in self for name in self.exercise.names)

    def definition(self, name: str) -> ast.stmt | None:
        for node in ast.parse(self.sources[self.homes[name]]).body if name in self else []:
            if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name == name:
                return node
        return None

    def __getitem__(self, name: str) -> Any:
        if name not in self.found:
            self.found[name] = getattr(load(self.exercise, self.homes[name]), name)
        return self.found[name]

    def __contains__(self, name: object) -> bool:
        return name in self.homes

    def __iter__(self) -> Iterator[str]:
        return iter(self.homes)

    def __len__(self) -> int:
        return len(self.homes)
