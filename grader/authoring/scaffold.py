"""`grade new`: a course or an exercise that already passes `grade validate`."""

import keyword
import re
import secrets
from pathlib import Path

import tomlkit

from grader.course.folder import Course
from grader.course.reference import Reference
from grader.errors import GraderError
from grader.text import decode

_EXERCISE = {
    "reference/NAME.py": '''def NAME(numbers):
    """The largest number minus the smallest."""
    return max(numbers) - min(numbers)
''',
    "exercises/NAME/exercise.toml": """points = 1
hints = ["Python has `max` and `min`."]
""",
    "exercises/NAME/statement.md": """# TITLE

Write `NAME(numbers)`, which returns the largest number minus the smallest.
For `[3, 9, 4]` that is 6.
""",
    "exercises/NAME/test_public.py": '''from grader.testing import expect


def test_example(student):
    """The example in the statement"""
    expect(student.NAME([3, 9, 4]), 6)
''',
    "exercises/NAME/test_hidden.py": '''from grader.testing import agree


def test_random(student, rng):
    """Random numbers"""
    agree(student.NAME, rng.normal(size=20).tolist())
''',
    "exercises/NAME/mistakes.py": '''def ends(numbers):
    """You subtract the first number from the last, but the numbers are not sorted."""
    return numbers[-1] - numbers[0]
''',
}


def new_course(folder: Path) -> list[Path]:
    if folder.exists() and (not folder.is_dir() or any(folder.glob("[!.]*"))):
        raise GraderError(f"{folder} is not empty. Name a new folder.")
    for part in "exercises", "assignments":
        (folder / part).mkdir(parents=True)
    return new_exercise(Course(folder), "spread", "hw1")


def new_exercise(course: Course, path: str, assignment: str | None) -> list[Path]:
    """`path` is a name or topic/name. The assignment is made if it is new."""
    name = path.rpartition("/")[2]
    if not all(part.isidentifier() and not keyword.iskeyword(part) for part in path.split("/")):
        raise GraderError(f"`{path}` must be a Python name, such as `median` or `stats/median`.")
    if assignment and not re.fullmatch(r"\w[\w.-]*", assignment):
        raise GraderError("An assignment's name takes letters, digits, `_`, `-` and `.`.")
    title = name.replace("_", " ").capitalize()
    files = {
        course.root / file.replace("NAME/", f"{path}/").replace("NAME", name): re.sub(
            "NAME|TITLE", lambda word: name if word[0] == "NAME" else title, text
        )
        for file, text in _EXERCISE.items()
    }
    others = (course.exercise(other) for other in list(course.exercise_folders)[:1])
    is_taken = name in course.exercise_folders or any(name in Reference(e) for e in others)
    if is_taken or any(file.exists() for file in files):
        raise GraderError(f"The course already has something called `{name}`. Choose another name.")
    if assignment:
        file = course.root / "assignments" / f"{assignment}.toml"
        if file.exists():
            course.assignment(assignment)  # Says what is wrong with it, before it is edited.
        files[file] = _listing(file, name)
    for file, text in files.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text.encode())
    return list(files)


def _listing(file: Path, name: str) -> str:
    """The assignment with one more exercise, and its comments as they were."""
    fresh = f'exercises = []\nseed = "{secrets.token_hex(8)}"\n'
    document = tomlkit.parse(decode(file.read_bytes()) if file.exists() else fresh)
    document["exercises"].append(name)
    return tomlkit.dumps(document)
