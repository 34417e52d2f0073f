"""Known mistakes: small wrong implementations, each with the sentence that a teacher would say."""

import inspect
from dataclasses import dataclass
from typing import Any

from grader.course import reference
from grader.course.model import MISTAKES, Exercise, place
from grader.errors import CourseError
from grader.text import quoted


@dataclass
class Mistake:
    sentence: str
    replaces: dict[str, Any]
    label: str = ""
    number: int = 0  # Within a list.


def load(exercise: Exercise) -> list[Mistake]:
    """Each public function or class of mistakes.py is one, as is each `Mistake` in a list."""
    path = exercise.folder / MISTAKES
    if not path.exists():
        return []
    module = reference.load(exercise, path)
    found: list[Mistake] = []
    for label, value in vars(module).items():
        if label.startswith("_"):
            continue
        if callable(value) and getattr(value, "__module__", None) == module.__name__:
            if not value.__doc__ or len(exercise.names) > 1:
                lacks = "@replaces(NAME)" if value.__doc__ else "a docstring, to say to the student"
                raise CourseError(f"{place(path, label)}: the mistake `{label}` needs {lacks}.")
            value = described(value, exercise.names[0])
        for number, mistake in enumerate(value if isinstance(value, list) else [value]):
            if isinstance(mistake, Mistake):
                if unknown := mistake.replaces.keys() - set(exercise.names):
                    raise CourseError(
                        f"{place(path, label)}: the exercise does not grade {quoted(unknown)}."
                    )
                found.append(Mistake(mistake.sentence, mistake.replaces, label, number))
    return found


def described(wrong: Any, name: str) -> Mistake:
    return Mistake(" ".join(inspect.cleandoc(wrong.__doc__ or "").split()), {name: wrong})
