"""Self-contained HTML pages."""

import os
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import jinja2
import msgspec
from markupsafe import Markup

from grader.course.model import Assignment
from grader.report import markup
from grader.results import ExerciseResult, Result, TestResult
from grader.results.grades import Grade
from grader.text import counted, figure


def student_page(
    result: Result | None,
    assignment: Assignment,
    grade: Grade | None = None,
    in_notebook: bool = False,
    for_instructor: bool = False,
) -> str:
    """Shows all that `result` holds. For a student, pass `result.for_student()`."""
    return render(
        "notebook.html" if in_notebook else "student.html",
        result=result,
        assignment=assignment,
        grade=grade,
        for_instructor=for_instructor,
        statements={exercise.name: exercise.statement for exercise in assignment.exercises},
    )


def render(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(values)


def _tests(exercise: ExerciseResult) -> Markup:
    """Most of a page, and the same for all who pass or who fail alike."""
    tests = msgspec.json.encode(exercise.tests)
    draw = _drawn_tests if len(tests) < 2**16 else _drawn_tests.__wrapped__
    return draw(tests, len(exercise.mistakes) > 1)


@lru_cache(maxsize=256)
def _drawn_tests(tests: bytes, several_mistakes: bool) -> Markup:
    decoded = msgspec.json.decode(tests, type=list[TestResult])
    return Markup(render("tests.html", tests=decoded, several_mistakes=several_mistakes))


@lru_cache(maxsize=256)  # The same mistake gives the same picture.
def _draw(picture: bytes) -> Any:
    from grader.report import svg

    return svg.draw(msgspec.json.decode(picture))


@cache
def _environment() -> jinja2.Environment:
    here = Path(__file__).parent
    compiled = here / "__pycache__"  # Kept as Python keeps its own, where it may.
    may_keep = os.access(compiled, os.W_OK)
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(here / "templates"),
        bytecode_cache=jinja2.FileSystemBytecodeCache(str(compiled)) if may_keep else None,
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        sentence=markup.sentence,
        statement=markup.statement,
        python=markup.python,
        draw=lambda picture: _draw(msgspec.json.encode(picture)),
        tests=_tests,
        figure=figure,
        counted=counted,
    )
    return environment
