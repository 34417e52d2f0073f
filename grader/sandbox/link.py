"""The judge's end of the conversation with a worker, or with trusted code in its own process."""

import pickle
import signal
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from typing import Any, Literal, NoReturn, Protocol

from grader.course.model import MEGABYTE, Exercise, Limits
from grader.errors import GraderError
from grader.sandbox import messages, numpy_alone
from grader.sandbox.inside.host import Host
from grader.sandbox.launch import Launcher
from grader.sandbox.messages import (
    Answer,
    Callback,
    Importing,
    Load,
    Loaded,
    Reply,
    Request,
    Started,
)
from grader.sandbox.scratch import outgrown
from grader.sandbox.watchdog import LIGHT_IMPORT_SECONDS, Breach, Watch, Watchdog
from grader.sandbox.wire import Oversized
from grader.submission.program import Program

Cause = Breach | Literal["size", "crash", "exit", "garbled"]
RESULTS_PER_TEST = 8  # A test may receive this many times the limit for one result, in all.
AnswerCallback = Callable[[Callback], Answer]


class Stopped(Exception):
    """The worker is gone."""

    def __init__(self, cause: Cause) -> None:
        self.cause = cause


class Link(Protocol):
    limits: Limits

    def is_callable(self, name: str) -> bool: ...

    def request(self, request: Request, answer: AnswerCallback) -> Reply: ...


class LocalLink:
    """For the reference, the known mistakes, and a student's own live kernel."""

    def __init__(
        self, namespace: Mapping[str, Any], exercise: Exercise, beside_data: bool = True
    ) -> None:
        self.limits = limits = exercise.limits
        self.surroundings = exercise.beside_data if beside_data else nullcontext
        self.answer: AnswerCallback
        self.host = Host(
            namespace, lambda call: self.answer(call), limits.result_size, limits.output_size
        )

    def is_callable(self, name: str) -> bool:
        return callable(self.host.namespace.get(name))

    def request(self, request: Request, answer: AnswerCallback) -> Reply:
        self.answer = answer
        with self.surroundings():
            return self.host.handle(request)


class Remote(ABC):
    """A link on which the two sides take turns."""

    limits: Limits

    @abstractmethod
    def is_callable(self, name: str) -> bool: ...

    @abstractmethod
    def say(self, said: Request | Answer) -> Reply | Callback: ...

    def request(self, request: Request, answer: AnswerCallback) -> Reply:
        heard = self.say(request)
        while isinstance(heard, Callback):
            heard = self.say(answer(heard))
        return heard


class WorkerLink(Remote):
    def __init__(self, launcher: Launcher, watchdog: Watchdog, limits: Limits) -> None:
        self.launcher = launcher
        self.watchdog = watchdog
        self.limits = limits
        self.process = launcher.take()
        self.channel = messages.Channel(self.process.reader, self.process.writer)
        self.watch = Watch(self.process, limits, int(limits.files_mb * MEGABYTE))
        self.callables: frozenset[str] = frozenset()
        self.loading = True
        self.last_started: int | None = None
        self.last_heard = b""
        self.alive = True
        self.depth = 0  # Requests that have had no reply yet.
        self.room = RESULTS_PER_TEST * limits.result_size
        self.starts_left = 0

    def load(self, program: Program, libraries: list[str] | None, forbidden: list[str]) -> Loaded:
        limits = self.limits
        self.watch.disk += sum(map(len, program.files.values()))
        memory = int(limits.memory_mb * MEGABYTE)
        sizes = memory, self.watch.disk, limits.result_size, limits.output_size
        if numpy_alone(libraries):
            self.watch.import_credit = LIGHT_IMPORT_SECONDS
        self.watch.restart(limits.load_seconds)
        # Each statement may start twice, and again after each of a helper's that it imports.
        self.starts_left = 100 + 8 * sum(map(len, program.modules.values()))
        with self._in_step():
            loaded = self._exchange(Load(program, libraries, forbidden, *sizes))
        if not isinstance(loaded, Loaded):
            self.stop("garbled")
        self.callables, self.loading = frozenset(loaded.callables), False
        return loaded

    def is_callable(self, name: str) -> bool:
        return name in self.callables

    def request(self, request: Request, answer: AnswerCallback) -> Reply:
        with self._in_step():
            return super().request(request, answer)

    def say(self, said: Request | Answer) -> Reply | Callback:
        if isinstance(said, Request):
            # All the items of an iterator share one allowance, as do calls made inside a callback.
            if said.operation != "next" and not self.depth:
                self.watch.restart(self.limits.cpu_seconds)
            if said.new_test:
                self.room = RESULTS_PER_TEST * self.limits.result_size
        heard = self._exchange(said)
        if not isinstance(heard, Reply | Callback):
            self.stop("garbled")
        return heard

    def close(self, wait: bool = False) -> int | None:
        self.watchdog.busy.pop(self.process.pid, None)
        was_alive, self.alive = self.alive, False
        return self.launcher.end(self.process, wait) if was_alive else None

    def stop(self, cause: Cause) -> NoReturn:
        status = self.close(wait=True)
        if isinstance(self.watch.fault, GraderError):
            raise self.watch.fault
        if self.watch.fault:
            raise GraderError(
                f"This machine cannot hold a worker to its limits: {self.watch.fault!r}"
            )
        if cause == "exit" and status is not None and status < 0 and status != -signal.SIGKILL:
            cause = "crash"
        raise Stopped(self.watch.breach or cause)

    @contextmanager
    def _in_step(self) -> Iterator[None]:
        """Ends a worker whose turn is interrupted, or its late reply would answer the next call."""
        try:
            yield
        except BaseException:
            self.close()
            raise

    def _exchange(self, said: Load | Request | Answer) -> messages.Message:
        if not self.alive:
            raise Stopped("exit")
        self.depth += not isinstance(said, Answer)
        self.watchdog.busy[self.process.pid] = self.watch
        heard = self._take_turns(said)
        if not isinstance(heard, Callback):
            self.depth -= 1
            if not self.depth:
                del self.watchdog.busy[self.process.pid]
            if self.watch.breach or outgrown(self.process.scratch, self.watch.disk):
                self.stop("files")
        return heard

    def _take_turns(self, said: object) -> messages.Message:
        """Sends a message, and waits for the first that is more than a notice."""
        self.watch.worker_has_turn = True
        try:
            self.channel.send(pickle.dumps(said))
            while True:
                self.last_heard = self.channel.receive(min(self.room, 2 * self.limits.result_size))
                heard = messages.decode(self.last_heard)
                self.room -= 0 if isinstance(heard, Callback) else len(self.last_heard)
                if isinstance(heard, Importing):
                    self.watch.imported = True
                    self.launcher.note_import(heard.module)
                elif isinstance(heard, Started):
                    self._started(heard.step)
                else:
                    return heard
        except (EOFError, OSError):
            self.stop("exit")
        except Oversized:
            self.stop("size")
        except ValueError:
            self.stop("garbled")
        finally:
            self.watch.worker_has_turn = False

    def _started(self, step: int) -> None:
        if self.loading and step != self.last_started and self.starts_left > 0:
            self.starts_left -= 1
            self.last_started = step
            self.watch.restart(self.limits.load_seconds)
