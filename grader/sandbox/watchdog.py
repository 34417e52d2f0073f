"""Kills a worker that passes a limit. It runs in the judge, where no student's code can catch it.

Time is the worker's CPU time, so that a busy machine changes no grade. A call that ends within one
tick is never looked at, which is nearly every call.
"""

import math
import os
import sys
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from grader.course.model import MEGABYTE, Limits
from grader.errors import OverdueError
from grader.sandbox.launch import Process
from grader.sandbox.scratch import outgrown

Breach = Literal["cpu", "waiting", "memory", "threads", "files"]
TICK = 0.05
IMPORT_SECONDS, LIGHT_IMPORT_SECONDS = 30, 2  # Of CPU for a worker. The second is for numpy alone.
WALL_FACTOR = 40  # The backstop on the clock, as a multiple of the limit on CPU time.


@dataclass
class Watch:
    """The account of one worker."""

    process: Process
    limits: Limits
    disk: int
    seconds: float = 0
    started: float = 0
    spent: float = 0
    waited: float = 0
    last_cpu: float | None = None
    import_credit: float = IMPORT_SECONDS
    threads: int = 0  # When it was last looked at.
    imported: bool = False
    worker_has_turn: bool = False
    breach: Breach | None = None
    fault: Exception | None = None

    def restart(self, seconds: float) -> None:
        self.seconds, self.started = seconds, time.monotonic()
        self.spent = self.waited = 0
        self.last_cpu = None

    def look(self, process: Any) -> Breach | None:
        with process.oneshot():
            times, threads = process.cpu_times(), process.num_threads()
            memory, running = process.memory_info().rss, process.status() != "sleeping"
        self.threads = threads
        cpu = times.user + times.system
        used, self.last_cpu = 0 if self.last_cpu is None else cpu - self.last_cpu, cpu
        if self.imported and self.import_credit > 0:
            self.import_credit -= max(used, TICK / 10)
            self.started += TICK
        else:
            self.spent += used
        self.imported = False
        if self.worker_has_turn and not used and not running:
            self.waited += TICK
        if threads > self.limits.threads:
            return "threads"
        if sys.platform != "linux" and memory > self.limits.memory_mb * MEGABYTE:  # Else an rlimit.
            return "memory"
        if outgrown(self.process.scratch, self.disk):
            return "files"
        if self.spent > self.seconds:
            return "cpu"
        overdue = time.monotonic() - self.started > self.seconds * WALL_FACTOR
        return "waiting" if self.waited > self.seconds or overdue else None


class Watchdog:
    def __init__(self) -> None:
        self.busy: dict[int, Watch] = {}
        self.allowed = self.deadline = math.inf
        self.closing = threading.Event()
        self.thread = threading.Thread(target=self._patrol, daemon=True)
        self.thread.start()

    def allow(self, seconds: float) -> None:
        """Starts the clock for a whole submission."""
        self.allowed, self.deadline = seconds, time.monotonic() + seconds

    def close(self) -> None:
        self.closing.set()
        self.thread.join()

    def _patrol(self) -> None:
        while not self.closing.wait(TICK):
            for watch in list(self.busy.values()):
                try:
                    if time.monotonic() > self.deadline:
                        # No grade, rather than one that depends on how busy the machine is.
                        limit = f"the limit of {self.allowed:g} s in all (`total_seconds`)"
                        raise OverdueError(f"Grading it took longer than {limit}.")
                    if time.monotonic() - watch.started > TICK:
                        self._inspect(watch)
                except Exception as error:  # No worker may run on unwatched.
                    watch.fault = error
                    with suppress(OSError):
                        os.kill(watch.process.pid, 9)

    @staticmethod
    def _inspect(watch: Watch) -> None:
        import psutil

        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(watch.process.pid)
            if breach := watch.look(process):
                watch.breach = watch.breach or breach
                process.kill()
