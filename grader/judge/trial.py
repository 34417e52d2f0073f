"""Runs one test against one answer, and says what came of it."""

import itertools
import signal
import threading
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import numpy.random  # noqa: F401  # So that it is seeded.
import pytest

from grader.course import reference
from grader.course.reference import Reference
from grader.errors import CourseError, GraderError
from grader.judge.failure import Abort, Failure
from grader.judge.fixtures import Fixtures
from grader.judge.student import Conversation, StudentError
from grader.judge.suite import Test
from grader.sandbox.inside.host import seed_global_generators
from grader.sandbox.link import Link
from grader.sandbox.messages import Error
from grader.sandbox.wire import Tree

JUDGE_TIME = 5  # The judge's own CPU time for a test, as a multiple of the limit for a call.


@dataclass(eq=False)
class Outcome:
    failure: Failure | None = None
    conversation: Conversation | None = None  # None if the test was not run.
    error: Error | None = None  # What the answer raised.
    # Names it in a cache, without keeping all that it holds alive.
    serial: int = field(init=False, default_factory=itertools.count().__next__)

    @classmethod
    def not_run(cls, kind: str, why: str) -> "Outcome":
        return cls(Failure(kind, why, public=True))

    @property
    def passed(self) -> bool:
        return self.failure is None

    @property
    def ran_and_failed(self) -> bool:
        return bool(self.failure and self.conversation)

    @property
    def kind(self) -> str | None:
        return self.failure.kind if self.failure else None

    @property
    def transcript(self) -> list[Tree]:
        return self.conversation.transcript if self.conversation else []

    @property
    def changed_arguments(self) -> bool:
        return bool(self.conversation and self.conversation.changed_arguments)

    @property
    def picture(self) -> Callable[[], Any] | None:
        return self.conversation.picture if self.conversation else None


def try_out(
    test: Test,
    link: Link,
    answers: Reference,
    seed: object,
    served: list[Callable[..., Any]] | None = None,
    mirror_changes: bool = True,
) -> Outcome:
    conversation = Conversation(link, test.exercise, served, mirror_changes)
    conversation.echoes = "capsys" in test.item.fixturenames
    seed = f"{seed if test.hidden else ''}/{test.exercise.name}/{test.id}"
    seed_global_generators(zlib.crc32(seed.encode()))  # For a test that does without `rng`.
    raised: BaseException | None = None
    try:
        with _time_limit(conversation):
            test.run(Fixtures(conversation, answers, seed))
    except (KeyboardInterrupt, GraderError):
        raise
    except BaseException as error:  # pytest's own `fail` and `skip` are not Exceptions.
        raised = error
    finally:
        conversation.end()
    raised = conversation.aborted_by or raised
    if isinstance(raised, GraderError):
        raise raised
    if raised is None:
        return Outcome(None, conversation)
    if isinstance(raised, pytest.FixtureLookupError):
        raise CourseError(f"{test.place}: there is no fixture `{raised.argname}`. Check its name.")
    if _is_the_courses(raised, conversation):
        raise reference.broken(test.exercise.course, test.item.path, raised, "The test is broken")
    error_raised = raised.error if isinstance(raised, StudentError) else conversation.error
    return Outcome(_as_failure(raised), conversation, error_raised)


def _is_the_courses(raised: BaseException, conversation: Conversation) -> bool:
    if isinstance(raised, Failure | StudentError):
        return False
    unknown = (NameError, ImportError, ModuleNotFoundError)
    return type(raised) in unknown or not conversation.touched


def _as_failure(raised: BaseException) -> Failure:
    if isinstance(raised, Failure):
        return raised.with_traceback(None)
    if isinstance(raised, StudentError):
        return Failure("error")
    try:
        # The lines after the first only explain how pytest reached the values.
        text = str(raised).strip().partition("\n +  ")[0].replace("\n", " ")[:500]
    except ValueError:  # An integer of too many digits.
        text = ""
    if isinstance(raised, AssertionError | pytest.fail.Exception):
        return Failure("value", f"This check does not hold: `{text}`" if text else "")
    return Failure("type", f"The test could not use the result: {type(raised).__name__}: {text}")


@contextmanager
def _time_limit(conversation: Conversation) -> Iterator[None]:
    """A returned value can also trap the test's own code, as `range(10**15)` would."""

    def expire(*_: object) -> None:
        conversation.abort(Failure("cpu"))

    if not hasattr(signal, "SIGPROF") or threading.current_thread() is not threading.main_thread():
        yield
        return
    previous = signal.signal(signal.SIGPROF, expire)
    signal.setitimer(signal.ITIMER_PROF, JUDGE_TIME * conversation.link.limits.cpu_seconds, 1)
    try:
        yield
    finally:
        with suppress(Abort):
            signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, previous)
