"""One candidate's run through the tests."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial

from grader.course.model import Exercise
from grader.judge.candidate import Candidate
from grader.judge.failure import OUT_OF_TIME
from grader.judge.key import Key
from grader.judge.replay import Replays
from grader.judge.suite import Test
from grader.judge.trial import Outcome, try_out
from grader.sandbox.link import Link
from grader.submission.plan import Plan

MAX_TIMEOUTS = 2  # For an exercise.
_SPOILS_WORKER = ("cpu", "endless", "memory", "garbled")
_MAY_BE_INHERITED = ("crash", "exit", "garbled", "memory", "threads", "files")


@dataclass
class Attempt:
    candidate: Candidate
    replays: Replays | None
    timeouts: Counter[Exercise] = field(default_factory=Counter)

    def run(self, keys: Sequence[Key]) -> dict[Test, Outcome]:
        """Public tests come first, so that nothing can be carried into them from a hidden one."""
        order = sorted(((k, t) for k in keys for t in k.tests), key=lambda pair: pair[1].hidden)
        with closing(self.candidate):
            if keys:
                self.candidate.worker(keys[0].exercise.limits)
            return {t: self._excuse(key) or self._outcome(key, t) for key, t in order}

    def _excuse(self, key: Key) -> Outcome | None:
        """No more time goes to an answer that does not finish."""
        hanging = [exercise for exercise, count in self.timeouts.items() if count >= MAX_TIMEOUTS]
        if key.exercise in hanging:
            return Outcome.not_run("cpu", "Not run, after two timeouts.")
        if hanging and not self.candidate.served:
            hung = [name for exercise in hanging for name in exercise.names]
            for name in borrowed(key, self.candidate.plan, hung):
                return Outcome.not_run("cpu", f"Not run, as `{name}` does not finish.")
        return None

    def _outcome(self, key: Key, test: Test) -> Outcome:
        run = partial(self._run_once, key, test)
        outcome = key.judge(test, run)
        inherited = (*_MAY_BE_INHERITED, *(OUT_OF_TIME if self.candidate.has_threads else ()))
        if outcome.kind in inherited and len(self.candidate.visitors) > 1:
            self.candidate.close()  # Another exercise may have left a thread or a full memory.
            outcome = key.judge(test, run)
        if outcome.kind in OUT_OF_TIME:
            self.timeouts[key.exercise] += 1
        return outcome

    def _run_once(self, key: Key, test: Test, mirror_changes: bool) -> Outcome:
        link, served = self.candidate.worker(key.exercise.limits), self.candidate.served
        self.candidate.visitors.add(key.exercise.name)

        def run(link: Link) -> Outcome:
            return try_out(test, link, key.reference, key.seed, [*served.values()], mirror_changes)

        setting = mirror_changes, *served
        outcome = self.replays.outcome(test, setting, link, run) if self.replays else run(link)
        if outcome.kind in _SPOILS_WORKER:
            link.close()
        return outcome


def borrowed(key: Key, plan: Plan, names: Sequence[str]) -> list[str]:
    """Those of the names that an exercise may use, and that this answer to it does use."""
    allowed = [name for name in key.exercise.keys.uses if name in names]
    reached = plan.reached(key.exercise.names) if allowed else []
    return [name for name in allowed if any(name in statement.code for statement in reached)]
