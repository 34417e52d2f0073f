"""What a test is given: `student`, `reference` and `rng`."""

import hashlib
import pickle
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from grader.course.reference import Reference
from grader.errors import CourseError
from grader.judge.student import Conversation, Student


@dataclass
class Fixtures:
    conversation: Conversation
    answers: Reference
    seed: str

    @property
    def student(self) -> Student:
        return Student(self.conversation)

    @property
    def reference(self) -> "ModelAnswers":
        return ModelAnswers(self)

    @property
    def rng(self) -> np.random.Generator:
        return np.random.default_rng(int.from_bytes(hashlib.sha256(self.seed.encode()).digest()))


current: ContextVar[Fixtures] = ContextVar("current")


class ModelAnswers:
    """The `reference` fixture. It works on copies, and computes each answer once for a class."""

    def __init__(self, fixtures: Fixtures) -> None:
        self._fixtures = fixtures

    def __getattr__(self, name: str) -> Any:
        answers = self._fixtures.answers
        if name.startswith("__"):
            raise AttributeError(name)
        if name not in answers:
            raise CourseError(f"{answers.exercise.folder}: reference/ does not define `{name}`.")
        function = answers[name]
        if not callable(function) or isinstance(function, type):
            return function
        original = self._fixtures.conversation.changes.original

        def call(*args: Any, **kwargs: Any) -> Any:
            with answers.exercise.beside_data():
                return compute(*args, **kwargs)

        def compute(*args: Any, **kwargs: Any) -> Any:
            args, kwargs = tuple(map(original, args)), {k: original(v) for k, v in kwargs.items()}
            try:
                packed = pickle.dumps((args, kwargs))
                may_keep = len(packed) < 2**17 and not any(isinstance(a, Path) for a in args)
                return pickle.loads(
                    (_computed if may_keep else _computed.__wrapped__)(function, packed)
                )
            except (pickle.PicklingError, AttributeError, TypeError):
                return function(*args, **kwargs)  # Functions and generators cannot be stored.

        return call


@lru_cache(maxsize=1024)
def _computed(function: Callable[..., Any], packed: bytes) -> bytes:
    args, kwargs = pickle.loads(packed)
    return pickle.dumps(function(*args, **kwargs))
