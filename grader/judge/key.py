"""An exercise's answer key: how the reference and each known mistake fare on its tests.

A release for students holds only the mistakes' outputs, for the public tests.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

import msgspec

from grader.course import mistakes
from grader.course.model import Exercise, place
from grader.course.reference import Reference
from grader.errors import CourseError
from grader.judge import diagnosis
from grader.judge.diagnosis import Profile, symptoms
from grader.judge.failure import Failure, reason
from grader.judge.suite import Test
from grader.judge.trial import Outcome, try_out
from grader.sandbox.link import LocalLink

RECORDING = "recorded.msgpack"


class Recording(msgspec.Struct):
    hidden_weight: float
    profiles: list[Profile]
    version: Literal[1] = 1  # Of this format, which releases in students' hands hold.


class Unproven(Exception):
    """The reference has to run, but not on the variables that an answer's tests have changed."""


@dataclass(eq=False)
class Key:
    exercise: Exercise
    all_tests: list[Test]
    seed: object
    public_only: bool = False
    is_disturbed: Callable[[], bool] = bool  # Whether a test has changed its module's variables.
    # By test, whether the reference changes its arguments. It may be known from an earlier key.
    changes_arguments: dict[str, bool] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.tests = [test for test in self.all_tests if not (test.hidden and self.public_only)]
        self.reference = Reference(self.exercise)
        self._baseline: dict[Test, Outcome] = {}
        self._mistaken: dict[tuple[str, int, Test], Outcome] = {}
        if not self.total_weight:
            raise CourseError(f"{self.exercise.folder}: it has no test that earns points. Add one.")
        absent = [name for name in self.exercise.names if name not in self.reference]
        if absent and len(absent) < len(self.exercise.names):
            files = [test.item.path for test in self.all_tests]
            file = next(
                (f for f in files if f"student.{absent[0]}".encode() in f.read_bytes()), None
            )
            raise CourseError(
                f"{place(file, absent[0]) if file else self.exercise.folder}: reference/ answers "
                f"this exercise, but has no `{absent[0]}`. Correct the name, or add it there."
            )

    @cached_property
    def recording(self) -> Recording | None:
        path = self.exercise.folder / RECORDING
        try:
            return msgspec.msgpack.decode(path.read_bytes(), type=Recording)
        except FileNotFoundError:
            return None
        except msgspec.DecodeError:
            raise CourseError(
                f"{path} is damaged, or from a newer release. Get the folder anew, and install the "
                "checker that comes with it."
            ) from None

    @cached_property
    def total_weight(self) -> float:
        left_out = self.recording.hidden_weight if self.recording else 0
        return left_out + sum(test.weight for test in self.all_tests if not test.is_guard)

    def points(self, test: Test) -> float:
        return 0 if test.is_guard else self.exercise.points * test.weight / self.total_weight

    def score(self, outcomes: Mapping[Test, Outcome]) -> float:
        """What the right values earn, less the share that failed guards withhold."""
        earned = sum(self.points(test) for test in self.tests if outcomes[test].passed)
        guards = [test for test in self.tests if test.is_guard]
        withheld = sum(test.weight for test in guards if not outcomes[test].passed)
        return earned * (1 - withheld / (self.total_weight + sum(test.weight for test in guards)))

    def run(self, namespace: Mapping[str, Any]) -> dict[Test, Outcome]:
        """Tries trusted code in this process."""
        link = LocalLink(namespace, self.exercise)
        return {test: try_out(test, link, self.reference, self.seed) for test in self.tests}

    def baseline(self, test: Test) -> Outcome | None:
        """The reference's outcome, if there is a reference. Its failure is the course's error."""
        if self.reference.is_complete and test not in self._baseline:
            link = LocalLink(self.reference, self.exercise)
            outcome = try_out(test, link, self.reference, self.seed)
            if failure := outcome.failure:
                raised = outcome.error and f"{outcome.error.type_name}: {outcome.error.text}"
                why = failure.message or raised or reason(failure.kind, link.limits)
                if failure.kind == "type":
                    why += " See “What crosses” in the author's guide."
                raise CourseError(f"{test.place}: the reference fails “{test.title}”. {why}")
            self._baseline[test] = outcome
            self.changes_arguments[test.id] = outcome.changed_arguments
        return self._baseline.get(test)

    def prove(self) -> None:
        """Raises CourseError unless the reference passes."""
        for test in self.tests:
            self.baseline(test)

    def judge(self, test: Test, run: Callable[[bool], Outcome]) -> Outcome:
        """`run(mirror_changes)` tries an answer, which must not pass by changing its arguments."""
        outcome = run(True)
        if outcome.changed_arguments and not self._may_change_arguments(test):
            unmirrored = run(False)
            if not unmirrored.passed:
                outcome = unmirrored
            elif not outcome.passed:
                outcome = replace(outcome, failure=Failure("changed"))
        return outcome

    def _may_change_arguments(self, test: Test) -> bool:
        if self.exercise.keys.in_place or not self.reference.is_complete:
            return self.exercise.keys.in_place
        if test.id not in self.changes_arguments:
            if self.is_disturbed():
                raise Unproven
            self.baseline(test)
        return self.changes_arguments[test.id]

    def with_mistake(self, mistake: mistakes.Mistake) -> dict[Test, Outcome]:
        link = LocalLink({**self._right_answers, **mistake.replaces}, self.exercise)
        for test in self.tests:
            if (case := (mistake.label, mistake.number, test)) not in self._mistaken:
                self._mistaken[case] = try_out(test, link, self.reference, self.seed)
        return {test: self._mistaken[mistake.label, mistake.number, test] for test in self.tests}

    def reseed(self, seed: object) -> None:
        """Forgets only what depends on the seed."""
        self.seed = seed
        self._baseline = {t: o for t, o in self._baseline.items() if not t.is_random}
        self._mistaken = {case: o for case, o in self._mistaken.items() if not case[2].is_random}
        vars(self).pop("profiles", None)

    @cached_property
    def _right_answers(self) -> dict[str, Any]:
        names = [*self.exercise.names, *self.exercise.keys.uses]
        return {name: self.reference[name] for name in names if name in self.reference}

    @cached_property
    def profiles(self) -> list[Profile]:
        if self.recording:
            return self.recording.profiles
        known = mistakes.load(self.exercise)
        found = [
            Profile(mistake.sentence, symptoms(self.with_mistake(mistake))) for mistake in known
        ]
        return [profile for profile in found if profile.symptoms]

    def diagnose(self, outcomes: Mapping[Test, Outcome]) -> dict[str, str]:
        is_wrong = any(outcome.ran_and_failed for outcome in outcomes.values())
        profiles = self.profiles if is_wrong else []  # They take time to make.
        return diagnosis.diagnose(profiles, outcomes, independent=len(self.exercise.names) > 1)
