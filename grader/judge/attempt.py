"""One submission's run through the tests, on as many workers as it wears out."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from grader.course.model import Assignment, Exercise, Limits
from grader.errors import SubmissionError
from grader.judge.failure import OUT_OF_TIME, Failure
from grader.judge.key import Key
from grader.judge.replay import Replays
from grader.judge.suite import Test
from grader.judge.trial import Outcome, try_out
from grader.sandbox.launch import Launcher
from grader.sandbox.link import Link, Stopped, WorkerLink
from grader.sandbox.messages import Loaded
from grader.sandbox.watchdog import Watchdog
from grader.submission.plan import Plan

MAX_TIMEOUTS = 2  # For an exercise.
MAX_LOAD_STOPS = 4  # Below these, only imports, definitions and constants are loaded.
NOTHING_LOADED = Loaded([], {}, [], [])
_SPOILS_WORKER = ("cpu", "endless", "memory", "garbled")
_MAY_BE_INHERITED = ("crash", "exit", "garbled", "memory", "threads", "files")


@dataclass
class Shared:
    """What all attempts at one assignment have in common."""

    assignment: Assignment
    launcher: Launcher
    watchdog: Watchdog
    replays: Replays | None = None


@dataclass
class Attempt:
    shared: Shared
    plan: Plan
    served: dict[str, Callable[..., Any]] = field(default_factory=dict)
    stopped: dict[int, str] = field(default_factory=dict)  # Statements that killed a worker.

    def __post_init__(self) -> None:
        self.link: WorkerLink | None = None
        self.visitors: set[str] = set()  # The exercises that this worker has served.
        self.first_load = NOTHING_LOADED
        self.stopped_at_first: dict[int, str] = {}
        self.timeouts = Counter[Exercise]()

    def run(self, keys: Sequence[Key]) -> dict[Test, Outcome]:
        """Public tests come first, so that nothing can be carried into them from a hidden one."""
        try:
            self.worker(keys[0].exercise.limits)
            order = [
                (k, t)
                for hidden in (False, True)
                for k in keys
                for t in k.tests
                if t.hidden == hidden
            ]
            return {test: self._run(key, test) for key, test in order}
        finally:
            self.close()

    def close(self) -> None:
        if self.link:
            self.link.close()

    def worker(self, limits: Limits) -> WorkerLink:
        if self.link and self.link.alive and self.link.limits == limits:
            return self.link
        self.close()
        self.visitors.clear()
        served = {name: number for number, name in enumerate(self.served)}
        assignment = self.shared.assignment
        forbidden = sorted({name for e in assignment.exercises for name in e.keys.forbid})
        while True:
            self.link = WorkerLink(self.shared.launcher, self.shared.watchdog, limits)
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
                raise _cannot_start(stop) from None
            if self.first_load is NOTHING_LOADED:
                self.first_load, self.stopped_at_first = loaded, dict(self.stopped)
            return self.link

    def _skipped(self) -> set[int]:
        if len(self.stopped) > MAX_LOAD_STOPS:
            untried = list(enumerate(self.plan.numbered))[max(0, *self.stopped) :]
            return {*self.stopped, *(number for number, s in untried if not s.is_inert)}
        return set(self.stopped)

    def _run(self, key: Key, test: Test) -> Outcome:
        exercise = key.exercise
        hanging = [other for other, count in self.timeouts.items() if count >= MAX_TIMEOUTS]
        if exercise in hanging:
            return Outcome(Failure("cpu", "Not run, after two timeouts.", public=True))
        hung = [name for other in hanging for name in other.names]
        for name in borrowed(key, self.plan, hung) if hung and not self.served else ():
            return Outcome(Failure("cpu", f"Not run, as `{name}` does not finish.", public=True))
        outcome = self._try(key, test)
        crowded = self.link and self.link.watch.threads > self.shared.launcher.own_threads
        inherited = (*_MAY_BE_INHERITED, *(OUT_OF_TIME if crowded else ()))
        if outcome.failure and outcome.failure.kind in inherited and len(self.visitors) > 1:
            self.close()  # Another exercise may have left a thread or a full memory behind.
            outcome = self._try(key, test)
        if outcome.failure and outcome.failure.kind in OUT_OF_TIME:
            self.timeouts[exercise] += 1
        return outcome

    def _try(self, key: Key, test: Test) -> Outcome:
        def run(mirror_changes: bool) -> Outcome:
            def live(link: Link) -> Outcome:
                served = list(self.served.values())
                return try_out(test, link, key.answers, key.seed, served, mirror_changes)

            link, replays = self.worker(key.exercise.limits), self.shared.replays
            self.visitors.add(key.exercise.name)
            setting = mirror_changes, *self.served
            outcome = replays.outcome(test, setting, link, live) if replays else live(link)
            if not outcome:
                self.close()
                return run(mirror_changes)
            if outcome.failure and outcome.failure.kind in _SPOILS_WORKER:
                link.close()
            return outcome

        return judged(key, test, run)


def judged(key: Key, test: Test, run: Callable[[bool], Outcome]) -> Outcome:
    """Runs a test. An answer that changes its arguments must not pass because it changed them."""
    outcome = run(True)
    if _changed(outcome) and not key.exercise.keys.in_place and not _changed(key.baseline(test)):
        unmirrored = run(False)
        if not unmirrored.passed:
            outcome = unmirrored
        elif not outcome.passed:
            outcome = replace(outcome, failure=Failure("changed"))
    if not outcome.passed:
        key.baseline(test)
    return outcome


def borrowed(key: Key, plan: Plan, names: Sequence[str]) -> list[str]:
    """Those of the names that an exercise may use, and that this answer to it does use."""
    allowed = [name for name in key.exercise.keys.uses if name in names]
    reached = plan.reached(key.exercise.names) if allowed else []
    return [name for name in allowed if any(name in statement.code for statement in reached)]


def _changed(outcome: Outcome | None) -> bool:
    return bool(outcome and outcome.conversation and outcome.conversation.changed_arguments)


def _cannot_start(stop: Stopped) -> Exception:
    return SubmissionError(
        f"It stops every worker while it loads ({stop.cause}). "
        "If other submissions do too, run `grade doctor`."
    )
