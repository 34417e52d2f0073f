"""What a test sees of a submission: `student.NAME`, and handles on objects that stay behind."""

import builtins
import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NoReturn

from grader.course.model import Exercise
from grader.errors import CourseError, GraderError
from grader.judge.arguments import Changes, Packer, same_sort
from grader.judge.display import show_call
from grader.judge.failure import MAX_ITEMS, Abort, Failure
from grader.sandbox import wire
from grader.sandbox.inside import host
from grader.sandbox.link import Link, Remote, Stopped
from grader.sandbox.messages import Answer, Callback, Error, Operation, Reply, Request
from grader.text import printable

MAX_TRANSCRIPT = 50
Call = tuple[str, tuple[Any, ...], dict[str, Any]]


class StudentError(Exception):
    """Mixed into the built-in type of an exception that the student's code raised."""

    error: Error

    def __str__(self) -> str:
        return self.error.text


class Repeatable(partial[Any]):
    """A function of the judge's that always gives the same result for the same data."""


class Conversation:
    """One test's dealings with one answer."""

    def __init__(
        self,
        link: Link,
        exercise: Exercise,
        served: list[Callable[..., Any]] | None = None,
        mirror_changes: bool = True,
    ) -> None:
        self.link = link
        self.exercise = exercise
        self.functions = list(served or [])
        self.seed = 0
        self.mirror_changes = mirror_changes
        self.changes = Changes()
        self.transcript: list[wire.Tree] = []
        self.last_call: Call | None = None
        self.output = ""
        self.echoes = False  # Prints what the answer printed, for a test that has `capsys`.
        self.handles: dict[int, Handle] = {}
        self.references = 0  # How often an object or a function has crossed, in either direction.
        self.items = 0
        self.touched = False  # Until then, nothing that goes wrong can be the student's doing.
        self.begun = False
        self.over = False
        self.changed_arguments = False  # In a call that also returned something.
        self.aborted_by: BaseException | None = None  # Stands, even if the test catches it.
        self.error: Error | None = None
        self.picture: Callable[[], Any] | None = None

    def look_up(self, name: str) -> Any:
        if name not in self.exercise.names and name not in self.exercise.keys.uses:
            raise CourseError(
                f"{self.exercise.folder}: a test uses `student.{name}`. "
                "Add it to `names` in exercise.toml."
            )
        self.touched = True
        if self.link.is_callable(name):
            return Handle(self, name, name, "function")
        self.last_call = None
        value = self.ask("name", name, name)
        if isinstance(value, Handle) and value._type_name == "ellipsis":
            self.abort(Failure("unwritten", f"`{name}` is not answered yet.", public=True))
        return value

    def ask(
        self,
        operation: Operation,
        target: str | int,
        label: str,
        args: tuple[Any, ...] = (),
        kwargs: dict[str, Any] | None = None,
    ) -> Any:
        kwargs = kwargs or {}
        if self.aborted_by or self.over:
            self.abort(Failure("error", "An object from an earlier test was used again."))
        if operation == "call":
            self.last_call = label, args, kwargs
        forbidden = tuple(self.exercise.keys.forbid)
        packed = self._pack((args, kwargs))
        request = Request(operation, target, packed, not self.begun, forbidden, self.seed)
        self.begun = True
        try:
            reply = self.link.request(request, self._answer)
        except Stopped as stop:
            self.abort(Failure(stop.cause))
        self._record(reply)
        if self.aborted_by:
            raise Abort
        if reply.breach:
            self.error = reply.error
            self.abort(Failure(reply.breach))
        if reply.error:
            self._raise(reply.error, operation)
        arguments = [*args, *kwargs.values()]
        for position, tree in reply.changed[: len(arguments)]:
            self.changed_arguments |= reply.value is not None
            if self.mirror_changes and 0 <= position < len(arguments):
                self.changes.apply(arguments[position], self._rebuild(tree, label))
        value = self._rebuild(reply.value, f"{label}(…)" if operation == "call" else label)
        if self.mirror_changes and reply.returned in range(len(arguments)):
            itself = arguments[reply.returned or 0]  # So that `result is not argument` can fail.
            if type(itself) is type(value) and same_sort(itself, value):
                return self.changes.lend(itself)
        return value

    def abort(self, failure: BaseException) -> NoReturn:
        self.aborted_by = self.aborted_by or failure
        raise Abort(str(self.aborted_by))

    def end(self) -> None:
        self.over = True
        self.changes.undo()

    @property
    def call(self) -> str:
        return show_call(*self.last_call) if self.last_call else ""

    def _record(self, reply: Reply) -> None:
        if self.echoes:
            sys.stdout.write(reply.output)
            sys.stderr.write(reply.errors)
        printed = self.output + reply.output + reply.errors
        self.output = printed[: self.link.limits.output_size + 100]
        if len(self.transcript) < MAX_TRANSCRIPT:
            raised = reply.error and f"raised {reply.error.builtin}"
            self.transcript.append(raised or reply.value)

    def _raise(self, error: Error, operation: Operation) -> NoReturn:
        if operation == "next" and error.builtin == "StopIteration":
            raise StopIteration
        base = getattr(builtins, error.builtin, None)
        is_missing = operation == "name" and error.builtin == "NameError"
        is_ordinary = isinstance(base, type) and issubclass(base, Exception)
        if is_missing or not is_ordinary or base is MemoryError or "[Errno 27]" in error.text:
            self.error = error
            limit = "memory" if base is MemoryError else "files" if is_ordinary else "error"
            self.abort(Failure("missing" if is_missing else limit))
        # StopIteration would quietly end a test's own loop, and a group needs members.
        if base in (StopIteration, StopAsyncIteration, ExceptionGroup, Exception):
            base = RuntimeError if base is StopIteration else object
        exception: Any = _student_error(base).__new__(_student_error(base))
        exception.args, exception.error = (error.text,), error
        raise exception

    def _answer(self, callback: Callback) -> Answer:
        try:
            references = self.references
            args, kwargs = self._rebuild(callback.arguments, "argument")
            value = self._pack((function := self.functions[callback.function])(*args, **kwargs))
            is_data = self.references == references
            return Answer(value, is_lasting=is_data and isinstance(function, Repeatable))
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:
            if isinstance(error, AssertionError | GraderError) or not isinstance(error, Exception):
                self.aborted_by = self.aborted_by or error  # The student must not swallow a check.
            kind = getattr(builtins, host.describe(error).builtin)
            plain = not issubclass(kind, UnicodeError | BaseExceptionGroup)
            return Answer(self._pack((kind if plain else ValueError)(str(error))), raised=True)

    def _pack(self, value: Any) -> bytes:
        return Packer(self.exercise.course, self._refer, isinstance(self.link, Remote)).pack(value)

    def _refer(self, value: Any) -> Any:
        self.references += 1
        if isinstance(value, Handle) and value._conversation is self:
            return host.held, (value._target,)
        self.functions.append(value)
        return host.callback, (len(self.functions) - 1,)

    def _rebuild(self, tree: wire.Tree, label: str) -> Any:
        def handle(number: int, type_name: str) -> Handle:
            self.references += 1
            return self.handles.setdefault(number, Handle(self, number, label, type_name))

        try:
            return wire.rebuild(tree, handle, self.link.limits.result_size)
        except ValueError:
            self.abort(Failure("garbled"))


_STUDENT_ERRORS: dict[Any, type[StudentError]] = {object: StudentError}


def _student_error(base: Any) -> Any:
    if base not in _STUDENT_ERRORS:
        members = {"__str__": StudentError.__str__}
        _STUDENT_ERRORS[base] = type(base.__name__, (base, StudentError), members)
    return _STUDENT_ERRORS[base]


class Student:
    """The `student` fixture."""

    def __init__(self, conversation: Conversation) -> None:
        self._conversation = conversation

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return self._conversation.look_up(name)


class Handle:
    """An object in the worker. It can be called, read and iterated, but never decides a test."""

    _conversation: Conversation
    _target: str | int
    _label: str
    _type_name: str
    __array_ufunc__ = None  # So that `array == handle` asks the handle, which refuses.

    def __init__(
        self, conversation: Conversation, target: str | int, label: str, kind: str
    ) -> None:
        vars(self).update(_conversation=conversation, _target=target, _label=label, _type_name=kind)

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return self._conversation.ask("call", self._target, self._label, args, kwargs)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return self._conversation.ask("getattr", self._target, f"{self._label}.{name}", (name,))

    def __setattr__(self, name: str, value: Any) -> None:
        self._conversation.ask("setattr", self._target, self._label, (name, value))

    def __getitem__(self, key: Any) -> Any:
        return self._conversation.ask("getitem", self._target, f"{self._label}[…]", (key,))

    def __len__(self) -> int:
        length = self._conversation.ask("len", self._target, self._label)
        if type(length) is not int or not 0 <= length <= 100 * MAX_ITEMS:
            self._conversation.abort(Failure("size"))
        return length

    def __iter__(self) -> Iterator[Any]:
        if self._type_name == "generator":
            return self
        iterator = self._conversation.ask("iter", self._target, self._label)
        return iterator if isinstance(iterator, Handle) else self._refuse()

    def __next__(self) -> Any:
        self._conversation.items += 1
        if self._conversation.items > MAX_ITEMS:
            self._conversation.abort(Failure("endless"))
        return self._conversation.ask("next", self._target, f"next({self._label})")

    def __reduce__(self) -> NoReturn:
        raise TypeError("a handle cannot be stored")

    def __str__(self) -> str:
        return str(self._conversation.ask("str", self._target, self._label))

    def __repr__(self) -> str:
        return f"<an object of type {printable(self._type_name)}>"

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        message = f"`{self._label}` is {repr(self)[1:-1]}, where plain data is expected."
        self._conversation.abort(Failure("type", message))

    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = __bool__ = _refuse
    __float__ = __int__ = __array__ = _refuse
    __hash__ = object.__hash__
