"""The fork server: a fresh interpreter that imports numpy once and keeps a worker waiting.

It speaks to the judge in small JSON datagrams, and clears up when the judge is gone.
"""

import gc
import importlib
import json
import os
import signal
import socket
import sys
import tempfile
from contextlib import suppress
from itertools import pairwise
from typing import Any, NoReturn

from grader.sandbox.inside.worker import work
from grader.sandbox.messages import Channel
from grader.sandbox.scratch import remove

# Imported once here, rather than by nearly every worker.
COMMON_MODULES = "numpy.linalg numpy.typing dataclasses heapq resource"


class Server:
    def __init__(self, control: socket.socket, root: str, confinement: Any) -> None:
        self.control = control
        self.root = root
        self.confinement = confinement
        self.scratch: dict[int, str] = {}
        self.preloaded = 0  # Bytes that classmates' imports add, which no one is charged for.

    def tell(self, *words: object, fds: tuple[int, ...] = ()) -> None:
        socket.send_fds(self.control, [json.dumps(words).encode()], fds)

    def serve(self) -> None:
        self.fork()
        while datagram := self.control.recv(256):
            match json.loads(datagram):
                case ["fork"]:
                    self.fork()
                case ["preload", *modules]:
                    self.preload(modules)
                case ["end", pid, is_awaited]:
                    status = self.end(pid)
                    if is_awaited:
                        self.tell("ended", status)

    def preload(self, modules: list[str]) -> None:
        before = _address_space()
        for module in modules:
            with suppress(Exception):  # A worker that needs it will meet the error.
                importlib.import_module(module)
        self.preloaded += _address_space() - before
        gc.freeze()

    def fork(self) -> None:
        scratch = tempfile.mkdtemp(dir=self.root)
        file_rules = self.confinement and self.confinement.file_rules(scratch)
        (requests, to_worker), (from_worker, messages) = os.pipe(), os.pipe()
        if (pid := os.fork()) == 0:
            self.become_worker(scratch, file_rules, requests, messages)
        self.scratch[pid] = scratch
        self.tell("worker", pid, scratch, fds=(from_worker, to_worker))
        for fd in requests, to_worker, from_worker, messages:
            os.close(fd)
        if file_rules:
            os.close(file_rules._fd)

    def become_worker(self, scratch: str, rules: Any, requests: int, messages: int) -> NoReturn:
        try:
            os.chdir(scratch)
            tempfile.tempdir = scratch
            kept = sorted([2, requests, messages, *([rules._fd] if rules else []), 256])
            for below, above in pairwise(kept):
                os.closerange(below + 1, above)
            if rules:
                self.confinement.enter(rules)
            os.dup2(1, 2)
            gc.enable()
            work(Channel(open(requests, "rb"), open(messages, "wb")), self.preloaded)  # noqa: SIM115
        finally:
            os._exit(1)

    def end(self, pid: int) -> int:
        os.kill(pid, signal.SIGKILL)
        status = os.waitpid(pid, 0)[1]
        remove(self.scratch.pop(pid))
        return os.waitstatus_to_exitcode(status)


def main(control_fd: int, libraries: list[str] | None, secrets: list[str], confine: bool) -> None:
    gc.disable()
    control = socket.socket(fileno=control_fd)
    for module in COMMON_MODULES.split():
        importlib.import_module(module)
    server = Server(control, tempfile.mkdtemp(prefix="grade-"), None)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        if confine:
            try:
                server.confinement = _confinement(libraries, secrets, server.root)
            except Exception as error:
                server.tell("unconfined", str(error).splitlines()[-1][:200])
        gc.freeze()  # Or each worker's collector would copy every page that it shares with us.
        server.serve()
    except ConnectionError:
        pass  # The judge is gone.
    finally:
        for pid in list(server.scratch):
            server.end(pid)
        remove(server.root)
        os._exit(0)


def _address_space() -> int:
    with open("/proc/self/statm") as sizes:
        return int(sizes.read().split()[0]) * os.sysconf("SC_PAGE_SIZE")


def _confinement(libraries: list[str] | None, secrets: list[str], scratch_root: str) -> Any:
    from grader.sandbox.inside.confine import Confinement
    from grader.sandbox.inside.readable import readable

    return Confinement(readable(libraries, secrets), scratch_root)
