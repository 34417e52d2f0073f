"""`grade release`: what students get, verified before anything is written."""

import ast
import re
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from importlib import metadata
from pathlib import Path

import tomlkit

from grader import api
from grader.authoring import handout
from grader.authoring.public import public_course
from grader.authoring.validate import failed_by_reference, prove
from grader.course.folder import Course
from grader.course.model import HIDDEN_TESTS, MISTAKES, Assignment
from grader.course.packing import engine_files, write_files
from grader.errors import CourseError, GraderError
from grader.text import decode

DISTRIBUTION = "lecture-grader"
MIN_SECRET = 40  # Characters. A shorter function is an idiom, which anyone may write.
_README = """# {title}

Install the checker once, in this folder, with Python 3.11 or newer:

```
python -m pip install .
```

Write your answers in `{name}.py` or `{name}.ipynb`, and hand in that one file. To check it:

```
grade check {name}.py
```

Add `--watch` to check on each save. In the notebook, run the `check(...)` cell under each exercise.
`grade hint {exercise}` gives a hint.

These are the public tests. Hidden tests hold the other points, so test your work yourself too.
"""


def release(course: Course, assignment: Assignment, out: Path) -> int:
    """Returns how many files it wrote."""
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise GraderError(f"{out} is not empty. Name a new folder, so that nothing else goes out.")
    if out.resolve().is_relative_to(course.root / "exercises"):
        raise GraderError(f"{out} is among the course's exercises. Name a folder outside them.")
    for exercise in assignment.exercises:
        for problem in prove(exercise, [assignment.keys.seed]).problems:
            raise CourseError(problem)
    public = public_course(course, assignment)
    _check_secrecy(course, public)
    _check_usable(assignment, public)
    words = {"title": assignment.title, "name": assignment.name}
    files = {
        **{name: path.read_bytes() for name, path in assignment.data_paths.items()},
        **public,
        **{f"checker/grader/{name}": content for name, content in engine_files().items()},
        "pyproject.toml": _project(assignment, public).encode(),
        "README.md": _README.format(**words, exercise=assignment.exercises[0].name).encode(),
        f"{assignment.name}.py": handout.script(assignment).encode(),
        f"{assignment.name}.ipynb": handout.notebook(assignment).encode(),
    }
    write_files(out, files)
    return len(files)


def _check_secrecy(course: Course, public: dict[str, bytes]) -> None:
    paths = [*(course.root / "reference").rglob("*.py")]
    paths += [
        f / name for f in course.exercise_folders.values() for name in (HIDDEN_TESTS, MISTAKES)
    ]
    secrets = {body: p for p in paths if p.exists() for body in _bodies(p.read_bytes())}
    for name, content in public.items():
        if course.root / name in paths:
            raise CourseError(f"{course.root / name} is secret, but a public test imports it.")
        text = "".join(decode(content).split())
        code = {*_bodies(content)} if name.endswith(".py") else set()
        for body, origin in secrets.items():
            if body in code or (not name.endswith(".py") and body in text):
                raise CourseError(
                    f"{course.root / name} would go to students, but holds code that is also in "
                    f"{origin}. Take it out."
                )


def _bodies(source: bytes) -> Iterator[str]:
    """The code of each function, without its name, docstring, comments and spacing."""
    with suppress(SyntaxError):
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.FunctionDef):
                statements = node.body[1:] if ast.get_docstring(node) else node.body
                if (
                    len(body := "".join("".join(map(ast.unparse, statements)).split()))
                    >= MIN_SECRET
                ):
                    yield body


def _check_usable(assignment: Assignment, public: dict[str, bytes]) -> None:
    """With only the public files, the reference must pass the self-check."""
    with tempfile.TemporaryDirectory() as folder:
        write_files(Path(folder), public)
        course = Course(folder)
        try:
            with api.open_judge(course, course.assignment(assignment.name), (), "never") as judge:
                for result in failed_by_reference(judge, assignment):
                    raise CourseError(f"{result.name}: {result.advice}")
        except CourseError as error:
            problem = str(error).replace(str(course.root), str(assignment.course))
            raise CourseError(f"A public test needs what students do not get. {problem}") from None


def _libraries(assignment: Assignment, public: dict[str, bytes]) -> set[str]:
    """The distributions that answers may use, and that the public tests import."""
    code = b"\n".join(content for name, content in public.items() if name.endswith(".py"))
    imported = re.findall(r"^\s*(?:import|from) (\w+)", decode(code), re.MULTILINE)
    providers = metadata.packages_distributions()
    modules = {*imported, *(assignment.keys.libraries or [])} - {"grader", "exercises", "reference"}
    return {name for module in modules for name in providers.get(module, [])}


def _project(assignment: Assignment, public: dict[str, bytes]) -> str:
    installed = metadata.distribution(DISTRIBUTION)
    entries = {e.group: {e.name: e.value} for e in installed.entry_points}
    bundled = {part: f"grader/bundled/{part}" for part in ("exercises", "assignments")}
    wheel = {"packages": ["checker/grader"], "force-include": bundled}
    project = {
        "name": DISTRIBUTION,
        "version": installed.version,
        "requires-python": installed.metadata["Requires-Python"],
        "dependencies": [
            *(line for line in installed.requires or [] if "extra ==" not in line),
            *sorted(_libraries(assignment, public)),
        ],
        "scripts": entries.pop("console_scripts"),
        "entry-points": entries,
    }
    return tomlkit.dumps(
        {
            "build-system": {"requires": ["hatchling"], "build-backend": "hatchling.build"},
            "project": project,
            "tool": {"hatch": {"build": {"ignore-vcs": True, "targets": {"wheel": wheel}}}},
        }
    )
