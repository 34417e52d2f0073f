"""Carries out the judge's requests on a namespace.

A worker hosts a submission. The judge hosts the reference and the known mistakes in the same way,
so that all of them meet a test on equal terms.
"""

import builtins
import collections
import inspect
import io
import operator
import pickle
import random
import sys
import tempfile
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextvars import ContextVar
from pathlib import Path
from types import FrameType
from typing import Any

import numpy as np

from grader.sandbox.messages import Answer, Callback, Error, Reply, Request, encode
from grader.sandbox.wire import Flattener, Oversized, Tree

STUDENT_FILE = "<submission:"
MAX_ANSWERS, MAX_ANSWER_BYTES = 1000, 2**16
_IMMUTABLE = (int, float, str, bytes, type(None), np.generic)
_PLAIN = frozenset({int, float, str, bool})
_OPERATIONS: dict[str, Callable[..., Any]] = {
    "name": lambda value: value,
    "call": operator.call,
    "getattr": getattr,
    "setattr": setattr,
    "getitem": operator.getitem,
    "len": len,
    "iter": iter,
    "next": next,
    "str": str,
}
PartOf = Callable[[FrameType], int | None]  # Which file or cell of the student's a frame is in.
_unpickling: ContextVar["Host"] = ContextVar("unpickling")


def submitted_part(frame: FrameType) -> int | None:
    file = frame.f_code.co_filename
    return int(file[len(STUDENT_FILE) : -1]) if file.startswith(STUDENT_FILE) else None


def held(target: str | int) -> Any:
    """Unpickles a handle as the object that it stands for."""
    return _unpickling.get().find(target)


def callback(number: int) -> Callable[..., Any]:
    """Unpickles one of the judge's functions as a stand-in that calls it back."""
    return _unpickling.get().stand_in(number)


def iterator(advance: Callable[[], Any]) -> Iterator[Any]:
    return iter(advance, object())


def file(name: str, content: bytes) -> Path:
    """Unpickles a path as that of a copy which the worker may read."""
    (path := Path(tempfile.mkdtemp(), name)).write_bytes(content)
    return path


def named_tuple(name: str, fields: tuple[str, ...], values: tuple[Any, ...]) -> Any:
    return collections.namedtuple(name, fields)(*values)


class Output(io.TextIOBase):
    """Keeps the start of what is printed and drops the rest."""

    encoding = "utf-8"

    def __init__(self, room: int) -> None:
        self.size = self.room = room
        self.kept: list[str] = []
        self.buffer = self

    def write(self, text: str | bytes) -> int:
        if self.room > 0:
            kept = text[: self.room]
            self.kept.append(kept if isinstance(kept, str) else kept.decode(errors="replace"))
            self.room -= len(text) or 1
        return len(text)

    def close(self) -> None:
        """Stays open, for the functions that are graded next."""

    def reconfigure(self, **settings: object) -> None:
        """Scripts written for Windows often start by setting the encoding."""

    def take(self) -> str:
        text = "".join(self.kept) + ("\n… (the rest was dropped)" if self.room < 0 else "")
        self.kept, self.room = [], self.size
        return _encodable(text)


class Host:
    def __init__(
        self,
        namespace: Mapping[str, Any],
        ask: Callable[[Callback], Answer],
        result_size: int,
        output_size: int,
    ) -> None:
        self.namespace = namespace
        self.ask = ask
        self.result_size = result_size
        self.output, self.errors = Output(output_size), Output(output_size)
        self.part_of: PartOf = submitted_part
        self.objects: dict[int, object] = {}
        self.numbers: dict[int, int] = {}
        self.answers: dict[bytes, Answer] = {}

    def find(self, target: str | int) -> Any:
        if isinstance(target, int):
            return self.objects[target]
        if target not in self.namespace:
            raise NameError(f"name {target!r} is not defined", name=target)
        return self.namespace[target]

    def stand_in(self, number: int) -> Callable[..., Any]:
        def function(*args: Any, **kwargs: Any) -> Any:
            answer = self._answer(Callback(number, self._flatten((args, kwargs))))
            if answer.raised:
                raise self._unpickle(answer.value)
            return self._unpickle(answer.value)

        return function

    def handle(self, request: Request) -> Reply:
        if request.new_test:
            self.objects.clear()
            self.numbers.clear()
            self.answers.clear()
            seed_global_generators(request.seed)
        streams = sys.stdout, sys.stderr
        sys.stdout, sys.stderr = self.output, self.errors
        try:
            reply = self._perform(request)
        except Oversized as error:
            reply = Reply(breach="depth" if error.args == ("depth",) else "size")
        except BaseException as error:
            reply = Reply(error=describe(error, self.part_of))
        finally:
            sys.stdout, sys.stderr = streams
        reply.output, reply.errors = self.output.take(), self.errors.take()
        return reply

    def _answer(self, call: Callback) -> Answer:
        """A loop that goes on after it has converged makes the same calls again and again."""
        answer = self.answers.get(question := encode(call)) or self.ask(call)
        if answer.is_lasting and len(question) + len(answer.value) <= MAX_ANSWER_BYTES:
            if len(self.answers) >= MAX_ANSWERS:
                self.answers.clear()
            self.answers[question] = answer
        return answer

    def _perform(self, request: Request) -> Reply:
        target = self.find(request.target)
        args, kwargs = self._unpickle(request.arguments)
        watched = [
            (position, argument, _fingerprint(argument))
            for position, argument in enumerate((*args, *kwargs.values()))
            if not isinstance(argument, _IMMUTABLE) and not callable(argument)
        ]
        try:
            value = _OPERATIONS[request.operation](target, *args, **kwargs)
        except TypeError as error:
            if request.operation == "call" and not _accepts(target, args, kwargs):
                return Reply(error=describe(error, self.part_of), breach="signature")
            raise
        changed = [
            (position, self._flatten(argument))
            for position, argument, before in watched
            if _fingerprint(argument) != before
        ]
        returned = next((position for position, argument, _ in watched if argument is value), None)
        return Reply(self._flatten(value), changed=changed, returned=returned)

    def _flatten(self, value: object) -> Tree:
        return Flattener(self._refer, self.result_size).flatten(value)

    def _refer(self, value: object) -> int:
        number = self.numbers.setdefault(id(value), len(self.numbers))
        self.objects[number] = value
        return number

    def _unpickle(self, data: bytes) -> Any:
        token = _unpickling.set(self)
        try:
            return pickle.loads(data)
        finally:
            _unpickling.reset(token)


def seed_global_generators(seed: int = 0) -> None:
    random.seed(seed)
    if "numpy.random" in sys.modules:
        np.random.seed(seed)


def describe(error: BaseException, part_of: PartOf = submitted_part) -> Error:
    """An exception as data, with none of our frames."""
    frames = [
        (part, line or 0, frame.f_code.co_name)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if (part := part_of(frame)) is not None
    ]
    builtin = next(c for c in type(error).__mro__ if getattr(builtins, c.__name__, None) is c)
    try:
        text = str(error)[:1000]
        subject = str(getattr(error, "filename", None) or getattr(error, "name", None) or "")
    except Exception:
        text = subject = ""
    words = map(_encodable, (builtin.__name__, type(error).__name__, text, subject[:200]))
    return Error(*words, frames=frames[-6:])  # type: ignore[misc, arg-type]


def _encodable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()


def _fingerprint(argument: Any) -> Tree:
    if type(argument) is np.ndarray and argument.dtype.kind != "O":
        return argument.shape, argument.tobytes()
    if type(argument) in (list, tuple) and _PLAIN.issuperset(map(type, argument)):
        return list(argument)  # An item that is still there is equal to itself, NaN too.
    return repr(Flattener(id, sys.maxsize).flatten(argument))  # As text, since NaN != NaN.


def _accepts(function: Any, args: Any, kwargs: Any) -> bool:
    try:
        inspect.signature(function).bind(*args, **kwargs)
    except TypeError:
        return not callable(function)
    except ValueError:  # Some built-in functions have no signature.
        pass
    return True
