"""A submission, loaded in a worker, and in a new one whenever it wears that out."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from grader.course.model import Assignment, Limits
from grader.errors import SubmissionError
from grader.sandbox.launch import Launcher
from grader.sandbox.link import Stopped, WorkerLink
from grader.sandbox.messages import Loaded
from grader.sandbox.watchdog import Watchdog
from grader.submission.plan import Plan

MAX_LOAD_STOPS = 4  # Below these, only imports, definitions and constants are loaded.
NOTHING_LOADED = Loaded([], {}, [], [])


@dataclass
class Sandbox:
    """Where the submissions to one assignment run."""

    assignment: Assignment
    launcher: Launcher
    watchdog: Watchdog


@dataclass
class Candidate:
    sandbox: Sandbox
    plan: Plan
    served: dict[str, Callable[..., Any]] = field(default_factory=dict)  # In place of its own.
    stopped: dict[int, str] = field(default_factory=dict)  # Statements that killed a worker.

    def __post_init__(self) -> None:
        self.link: WorkerLink | None = None
        self.visitors: set[str] = set()  # The exercises that this worker has answered.
        self.first_load = NOTHING_LOADED
        self.stopped_at_first: dict[int, str] = {}

    @property
    def has_threads(self) -> bool:
        return bool(self.link and self.link.watch.threads > self.sandbox.launcher.own_threads)

    def worker(self, limits: Limits) -> WorkerLink:
        if self.link and self.link.alive and self.link.limits == limits:
            return self.link
        self.close()
        self.visitors.clear()
        served = {name: number for number, name in enumerate(self.served)}
        assignment = self.sandbox.assignment
        forbidden = sorted({name for e in assignment.exercises for name in e.keys.forbid})
        while True:
            self.link = WorkerLink(self.sandbox.launcher, self.sandbox.watchdog, limits)
            program = self.plan.program(assignment.data, self._skipped(), served)
            try:
                loaded = self.link.load(program, assignment.keys.libraries, forbidden)
            except Stopped as stop:
                step = self.link.last_started
                if step in self.stopped or step not in range(len(self.plan.numbered)):
                    step = -1 - len(self.stopped)  # Nothing says which statement it was.
                self.stopped[step or 0] = stop.cause
                if len(self.stopped) <= MAX_LOAD_STOPS + 2:
                    continue
                raise SubmissionError(
                    f"It stops every worker while it loads ({stop.cause}). "
                    "If other submissions do too, run `grade doctor`."
                ) from None
            if self.first_load is NOTHING_LOADED:
                self.first_load, self.stopped_at_first = loaded, dict(self.stopped)
            return self.link

    def close(self) -> None:
        if self.link:
            self.link.close()

    def _skipped(self) -> set[int]:
        if len(self.stopped) > MAX_LOAD_STOPS:
            untried = list(enumerate(self.plan.numbered))[max(0, *self.stopped) :]
            return {*self.stopped, *(number for number, s in untried if not s.is_inert)}
        return set(self.stopped)
