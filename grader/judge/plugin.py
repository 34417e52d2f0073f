"""The pytest plugin. Under plain `pytest exercises/`, `student` is the reference.

pytest loads this in every project of an environment, so it imports the engine only on demand.
"""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from grader.course import course_around


def pytest_load_initial_conftests(early_config: pytest.Config, args: list[str]) -> None:
    for path in early_config.known_args_namespace.file_or_dir or ["."]:
        if root := course_around(Path(os.path.abspath(path))):
            from grader.course.reference import activate

            activate(root)
            # Every exercise has a test_public.py, and only this mode allows a name twice.
            early_config.known_args_namespace.importmode = "importlib"
            args.insert(0, "--import-mode=importlib")
            return


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "weight(n): this test counts n times in its exercise")
    config.addinivalue_line("markers", "guard: this test earns no points, but can withhold them")


@pytest.fixture
def _grading(request: pytest.FixtureRequest) -> Iterator[Any]:
    from grader.judge import fixtures

    if given := fixtures.current.get(None):
        yield given
        return
    from grader.course.folder import Course
    from grader.course.reference import Reference
    from grader.judge.student import Conversation
    from grader.sandbox.link import LocalLink

    exercise = Course(course_around(request.path)).exercise(request.path.parent.name)
    if not (answers := Reference(exercise)).is_complete:
        pytest.skip(f"reference/ has no answer to {exercise.name}")
    conversation = Conversation(LocalLink(answers, exercise), exercise)
    conversation.echoes = "capsys" in request.fixturenames
    token = fixtures.current.set(fixtures.Fixtures(conversation, answers, request.node.name))
    yield fixtures.current.get()
    fixtures.current.reset(token)
    conversation.end()


@pytest.fixture
def student(_grading: Any) -> Any:
    """The submission: `student.NAME` is its function, class or variable."""
    return _grading.student


@pytest.fixture
def reference(_grading: Any) -> Any:
    """The model answers in reference/."""
    return _grading.reference


@pytest.fixture
def rng(_grading: Any) -> Any:
    """A numpy generator, seeded alike for the whole class."""
    return _grading.rng
