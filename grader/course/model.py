"""An exercise, an assignment, and the keys of their TOML files."""

import re
from contextlib import AbstractContextManager, chdir, nullcontext
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from functools import cached_property
from pathlib import Path
from typing import Annotated

import msgspec

from grader.errors import CourseError
from grader.text import decode

MEGABYTE = 2**20
PUBLIC_TESTS, HIDDEN_TESTS, MISTAKES = "test_public.py", "test_hidden.py", "mistakes.py"

Positive = Annotated[float, msgspec.Meta(gt=0, le=1e9)]
Points = Annotated[float, msgspec.Meta(ge=0, le=1e9)]

# Comments and strings are matched only to be passed over. Each branch starts with a fixed letter,
# which makes the search several times faster.
_STUDENT_NAME = re.compile(
    r"""s(?<!\ws)tudent\.(\w+) | getattr\(student,\ ["'](\w+) | \#[^\n]*
    | \"\"\".*?\"\"\" | '''.*?''' | "(?<!f")[^"\n]*" | '(?<!f')[^'\n]*'""",
    re.VERBOSE | re.DOTALL,
)


class Keys(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Limits(Keys, frozen=True):
    cpu_seconds: Positive = 3
    load_seconds: Positive = 5
    total_seconds: Positive = 300
    memory_mb: Positive = 2048
    threads: Positive = 64
    files_mb: Positive = 32
    result_mb: Positive = 16
    output_kb: Positive = 10
    submission_mb: Positive = 100

    @property
    def result_size(self) -> int:
        return int(self.result_mb * MEGABYTE)

    @property
    def output_size(self) -> int:
        return int(self.output_kb * 1024)


class ExerciseKeys(Keys, frozen=True):
    points: Points = 1
    names: list[str] = []
    uses: list[str] = []
    forbid: list[str] = []
    data: list[str] = []
    hints: list[str] = []
    in_place: bool = False
    limits: dict[str, float] = {}


class LatePolicy(Keys, frozen=True):
    percent_per_day: Annotated[float, msgspec.Meta(ge=0, le=100)] = 0
    max_percent: Annotated[float, msgspec.Meta(ge=0, le=100)] = 100
    grace_minutes: Points = 0


class AssignmentKeys(Keys, frozen=True):
    exercises: Annotated[list[str], msgspec.Meta(min_length=1)]
    title: str = ""
    points: dict[str, Points] = {}
    written: dict[str, Points] = {}
    seed: int | str = 0
    libraries: list[str] | None = None
    reveal: bool = False
    deadline: datetime | None = None
    timezone: str | None = None
    late: LatePolicy = LatePolicy()
    limits: dict[str, float] = {}


@dataclass(frozen=True, eq=False)
class Exercise:
    """An exercise, with the points and limits that its assignment gives it."""

    folder: Path
    course: Path
    keys: ExerciseKeys
    points: float
    limits: Limits

    @cached_property
    def name(self) -> str:
        return self.folder.name

    @cached_property
    def names(self) -> list[str]:
        """The functions, classes and variables that it grades."""
        if self.keys.names:
            return self.keys.names
        source = "\n".join(map(self._read, (PUBLIC_TESTS, HIDDEN_TESTS, "conftest.py")))
        return list(dict.fromkeys(filter(None, map("".join, _STUDENT_NAME.findall(source)))))

    @cached_property
    def title(self) -> str:
        heading = re.match(r"\s*# (.+)", self._read("statement.md"))
        return heading[1].strip() if heading else self.name

    @cached_property
    def statement(self) -> str:
        """Markdown, without the title."""
        return re.sub(r"\A\s*# .+", "", self._read("statement.md")).strip()

    @cached_property
    def data_paths(self) -> dict[str, Path]:
        return {name: self._data_path(name) for name in self.keys.data}

    def beside_data(self) -> AbstractContextManager[None]:
        """Lets the course's own code open the data by name, as a student's can."""
        for name, path in self.data_paths.items():
            return chdir(path.parents[len(Path(name).parts) - 1])
        return nullcontext()

    def _data_path(self, name: str) -> Path:
        if Path(name).is_absolute() or ".." in Path(name).parts or name.endswith(".py"):
            problem = "must be a data file inside the exercise's folder or exercises/data/"
        else:
            for folder in self.folder, self.course / "exercises" / "data":
                if (folder / name).is_file():
                    return folder / name
            problem = "is not there. Put it in the exercise's folder or in exercises/data/"
        raise CourseError(f"{place(self.folder / 'exercise.toml', name)}: `{name}` {problem}.")

    def _read(self, name: str) -> str:
        try:
            with open(f"{self.folder}/{name}", "rb") as file:
                return decode(file.read()).replace("\r\n", "\n")
        except FileNotFoundError:
            return ""


@dataclass(frozen=True, eq=False)
class Assignment:
    name: str
    course: Path
    keys: AssignmentKeys
    exercises: list[Exercise]
    limits: Limits

    @property
    def title(self) -> str:
        return self.keys.title or self.name

    @property
    def points(self) -> float:
        return sum(exercise.points for exercise in self.exercises)

    @property
    def all_points(self) -> float:
        """With the written answers, which the instructor marks."""
        return self.points + sum(self.keys.written.values())

    @property
    def zone(self) -> tzinfo:
        """For times that name none, as in an LMS's file names."""
        if self.keys.timezone:
            from zoneinfo import ZoneInfo

            return ZoneInfo(self.keys.timezone)
        return (self.keys.deadline and self.keys.deadline.tzinfo) or UTC

    @cached_property
    def names(self) -> list[str]:
        return list(dict.fromkeys(name for exercise in self.exercises for name in exercise.names))

    @property
    def data_paths(self) -> dict[str, Path]:
        return {name: path for e in self.exercises for name, path in e.data_paths.items()}

    @cached_property
    def data(self) -> dict[str, bytes]:
        """The declared data files, at the relative paths where students look for them."""
        files = {name: path.read_bytes() for name, path in self.data_paths.items()}
        return {**{f"data/{name}": data for name, data in files.items()}, **files}


def place(path: Path, word: str) -> str:
    """`path:line`, for the first line that holds the word outside a comment."""
    pattern = re.compile(rf"[^#]*(?<![\w-]){re.escape(word)}(?![\w-])")
    lines = enumerate(decode(path.read_bytes()).split("\n"), 1)
    return f"{path}:{next((number for number, line in lines if pattern.match(line)), 1)}"
