"""Starts and ends workers: forked by a server on Linux, spawned elsewhere.

This module imports little, so that the server can start while the judge is still importing.
"""

import json
import os
import socket
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, Literal

from grader.course import is_course
from grader.errors import GraderError
from grader.sandbox.scratch import remove

Confine = Literal["always", "where possible", "never"]

# What Python and BLAS need to start on some machines. Nothing else of the environment is passed.
_MACHINE_SETTINGS = (
    "LD_LIBRARY_PATH DYLD_LIBRARY_PATH SYSTEMROOT OPENBLAS_CORETYPE OPENBLAS_L2_SIZE"
)
_SETTINGS = {
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "JOBLIB_MULTIPROCESSING": "0",
    "MALLOC_ARENA_MAX": "1",  # An arena for each thread would eat the address-space limit.
    "MPLBACKEND": "Agg",
    "PYTHONHASHSEED": "0",  # The order of a set must not change a grade.
    "PYTHONUTF8": "1",
}
# Slow to import, and safe to share. The server is not confined, so students name no others.
_HEAVY = {"numpy.random", "pandas", "sklearn"}
_HEAVY |= {f"scipy.{part}" for part in ("linalg", "optimize", "special", "stats")}
_BOOTSTRAP = """
import json, os, sys
sys.path[:], module, arguments = json.loads(sys.stdin.buffer.raw.readline())
sys.path.append(arguments.pop("engine")); import grader; sys.path.pop()
__import__(module, fromlist=["main"]).main(**arguments)
"""


@dataclass
class Process:
    pid: int
    scratch: str
    reader: IO[bytes]
    writer: IO[bytes]

    def hang_up(self) -> None:
        for stream in self.reader, self.writer:
            with suppress(OSError):
                stream.close()


class Launcher:
    """Spawns each worker as a new interpreter, one ahead of need."""

    confine: Confine = "never"
    own_threads = 2  # That a worker has before the student starts any.

    def __init__(self) -> None:
        self.children: dict[int, subprocess.Popen[bytes]] = {}
        self.folders: set[str] = set()
        self.spare = self._spawn()

    def take(self) -> Process:
        taken, self.spare = self.spare, self._spawn()
        return taken

    def note_import(self, module: str) -> None:
        """A worker is importing it."""

    def next_submission(self) -> None:
        """Where workers share a parent, it imports what two submissions have needed."""

    def end(self, process: Process, wait: bool = False) -> int | None:
        """Kills a worker and removes its files. With `wait`, says how it ended."""
        child = self.children.pop(process.pid)
        child.kill()
        status = child.wait()
        process.hang_up()
        remove(process.scratch)
        self.folders.remove(process.scratch)
        return status

    def close(self) -> None:
        self.end(self.spare)

    def abandon(self) -> None:
        """Clears up from any thread, just before this process exits."""
        for child in list(self.children.values()):
            child.kill()
            child.wait()
        for scratch in list(self.folders):
            remove(scratch)

    def _spawn(self) -> Process:
        scratch = tempfile.mkdtemp(prefix="grade-")
        child = _python("spawned", {"judge": os.getpid()}, cwd=scratch, stdout=subprocess.PIPE)
        assert child.stdin and child.stdout
        self.children[child.pid] = child
        self.folders.add(scratch)
        return Process(child.pid, scratch, child.stdout, child.stdin)


class ForkServer(Launcher):
    own_threads = 1

    def __init__(self, libraries: list[str] | None, secrets: list[str], confine: Confine) -> None:
        self.confine = confine
        self.control, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        arguments = {
            "control_fd": theirs.fileno(),
            "libraries": libraries,
            "secrets": secrets,
            "confine": confine != "never",
        }
        with theirs:
            # In a session of its own, it outlives a killed judge for long enough to clear up.
            self.server = _python(
                "server",
                arguments,
                cwd="/",
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                start_new_session=True,
            )
        assert self.server.stdin
        self.server.stdin.close()
        self.waiting: list[Process] = []
        self.imported: set[str] = set()
        self.wanted = Counter[str]()

    def take(self) -> Process:
        while not self.waiting:
            self._listen()
        self._tell("fork")
        return self.waiting.pop(0)

    def note_import(self, module: str) -> None:
        self.imported |= _HEAVY & {module}

    def next_submission(self) -> None:
        self.wanted.update(self.imported)
        if common := sorted(module for module in self.imported if self.wanted[module] == 2):
            self._tell("preload", *common)
            self.end(self.take())  # It was forked without them.
        self.imported.clear()

    def end(self, process: Process, wait: bool = False) -> int | None:
        self._tell("end", process.pid, wait)
        status = None
        while wait and status is None:
            status = self._listen()
        process.hang_up()
        return status

    def close(self) -> None:
        self.control.close()
        self.server.wait()
        for process in self.waiting:
            process.hang_up()

    def abandon(self) -> None:
        with suppress(OSError):
            self.control.shutdown(socket.SHUT_RDWR)
        self.server.wait()

    def _tell(self, *words: object) -> None:
        with suppress(OSError):  # If it is gone, the next `_listen` says so.
            self.control.send(json.dumps(words).encode())

    def _listen(self) -> int | None:
        """Takes in one message, and returns the exit status if that is what it holds."""
        try:
            data, fds, _, _ = socket.recv_fds(self.control, 4096, 2)
        except ConnectionError:
            data = b""
        match json.loads(data or "[]"):
            case ["worker", pid, scratch]:
                streams = open(fds[0], "rb"), open(fds[1], "wb")  # noqa: SIM115
                self.waiting.append(Process(pid, scratch, *streams))
            case ["ended", status]:
                return int(status)
            case ["unconfined", reason]:
                if self.confine == "always":
                    self.control.close()
                    raise _refusal(reason)
            case _:
                raise GraderError("The process that runs submissions has stopped. Run this again.")
        return None


def launcher(libraries: list[str] | None, secrets: Iterable[Path], confine: Confine) -> Launcher:
    if sys.platform == "linux" and hasattr(os, "fork"):
        return ForkServer(libraries, [os.path.abspath(secret) for secret in secrets], confine)
    if confine == "always":
        raise _refusal("it needs Linux 5.13 or newer")
    return Launcher()


def _refusal(reason: str) -> GraderError:
    return GraderError(
        f"This machine cannot confine students' code ({reason}). "
        "Pass --trust to run it unconfined, with your own access to files and the network."
    )


def _python(module: str, arguments: dict[str, Any], **options: Any) -> "subprocess.Popen[bytes]":
    machine = {name: os.environ[name] for name in _MACHINE_SETTINGS.split() if name in os.environ}
    environment = {**machine, **_SETTINGS, "TMPDIR": tempfile.gettempdir()}
    child = subprocess.Popen(
        [sys.executable, "-P", "-c", _BOOTSTRAP], stdin=subprocess.PIPE, env=environment, **options
    )
    # Neither the current folder nor a course may be a place that answers import from.
    here = os.getcwd()
    path = [p for p in sys.path if os.path.isabs(p) and p != here and not is_course(Path(p))]
    arguments = {**arguments, "engine": str(Path(__file__).parents[2])}
    assert child.stdin
    child.stdin.write(json.dumps([path, f"grader.sandbox.inside.{module}", arguments]).encode())
    child.stdin.write(b"\n")
    child.stdin.flush()
    return child
