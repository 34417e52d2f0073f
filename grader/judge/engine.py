"""Grades submissions to one assignment: load, test, retry with follow-through, explain."""

from collections.abc import Callable, Collection, Mapping
from contextlib import ExitStack, suppress
from importlib.util import find_spec
from itertools import islice
from typing import Any

from grader.course import reference
from grader.course.folder import Course
from grader.course.model import Assignment, place
from grader.errors import CourseError
from grader.judge.attempt import Attempt, borrowed
from grader.judge.causes import Causes
from grader.judge.failure import Failure
from grader.judge.key import Key
from grader.judge.student import Conversation, Handle
from grader.judge.suite import Suite, Test
from grader.judge.trial import Outcome, quietly
from grader.judge.verdict import total, verdict
from grader.results import Result
from grader.sandbox.launch import Launcher
from grader.sandbox.watchdog import Watchdog
from grader.submission.files import Submission
from grader.submission.work import Plan, Work
from grader.text import printable, quoted


class Judge:
    """Takes over the launcher, and closes it."""

    def __init__(
        self,
        course: Course,
        assignment: Assignment,
        launcher: Launcher,
        only: Collection[str] = (),
        public_only: bool = False,
    ) -> None:
        self.course = course
        self.assignment = assignment
        self.launcher = launcher
        with ExitStack() as stack:
            stack.callback(launcher.close)
            check_libraries(course, assignment)
            chosen = [e for e in assignment.exercises if not only or e.name in only]
            suite = Suite(course.root, chosen)
            stack.callback(suite.close)
            seed = assignment.keys.seed
            self.keys = [Key(e, suite.tests[e.name], seed, public_only) for e in chosen]
            self.watchdog = Watchdog()
            stack.callback(self.watchdog.close)
            self.cleanup = stack.pop_all()
        self.names = [name for key in self.keys for name in key.exercise.names]
        self._model: Attempt | None = None

    def __enter__(self) -> "Judge":
        return self

    def __exit__(self, *error: object) -> None:
        self.cleanup.close()

    def prove(self) -> None:
        """Finds the course's errors now, rather than halfway through a class."""
        with quietly():
            for key in self.keys:
                for test in key.tests:
                    key.baseline(test)
                _ = key.profiles, self.assignment.data

    def grade(self, work: Work) -> Result:
        """The instructor's view. `for_student` takes the secrets out."""
        with quietly():
            plan = self._plan(work, self.names)
            attempt = Attempt(self.assignment, plan, self.launcher, self.watchdog)
            begun = [key for key in self.keys if not _untouched(key, plan)]
            outcomes = attempt.run(begun) if begun else {}
            not_started = Outcome(Failure("unwritten", "Not written yet.", public=True))
            outcomes = {t: outcomes.get(t, not_started) for key in self.keys for t in key.tests}
            notes = self._follow_through(attempt, begun, outcomes)
            causes = Causes(self.assignment, plan, attempt.first_load, attempt.stopped_at_first)
            exercises = [
                verdict(key, {t: outcomes[t] for t in key.tests}, causes, notes.get(key, []))
                for key in self.keys
            ]
            result = total(self.assignment, printable(str(plan.main.path)), self.keys, exercises)
            result.attention = self._mix_up(plan)
            result.notes = [*filter(None, [result.attention]), *causes.notes()]
        return result

    def _plan(self, work: Work, names: Collection[str]) -> Plan:
        return Plan(work, names, self.assignment.keys.libraries or [])

    def _follow_through(
        self, first: Attempt, keys: list[Key], outcomes: dict[Test, Outcome]
    ) -> dict[Key, list[str]]:
        """Tries failing exercises again with right versions of the earlier answers they call."""
        right = [key for key in keys if all(outcomes[test].passed for test in key.tests)]
        sound = {name for key in right for name in key.exercise.names}
        wrong = [name for name in self.assignment.names if name not in sound]
        notes = {}
        groups: dict[tuple[str, ...], list[Key]] = {}
        for key in keys:
            names = [] if key in right else borrowed(key, first.plan, wrong)
            if names and all(name in key.answers for name in names):
                groups.setdefault(tuple(names), []).append(key)
            elif names:  # A student's release has no reference to serve.
                notes[key] = [f"This relies on your {quoted(names)}. Get that right first."]
        mended = {}
        for group, members in groups.items():
            served = {name: self._served(members[0], name) for name in group}
            parts = self.assignment, first.plan, self.launcher, self.watchdog
            again = Attempt(*parts, served, dict(first.stopped_at_first)).run(members)
            for key in members:
                before, after = key.score(outcomes), key.score(again)
                if after >= before:
                    outcomes.update({test: again[test] for test in key.tests})
                if after > before:
                    mended[key] = group
        spared = {
            n for k in mended if all(outcomes[t].passed for t in k.tests) for n in k.exercise.names
        }
        for key, group in mended.items():
            culprits = quoted([name for name in group if name not in spared] or group)
            notes[key] = [
                f"This relies on your {culprits}, where there is still an error. It was graded "
                "with a correct version in place, so that the error costs you only once."
            ]
        return notes

    def _served(self, key: Key, name: str) -> Callable[..., Any]:
        """The reference's function, in a worker of its own: the student chooses its arguments."""

        def call(*args: Any, **kwargs: Any) -> Any:
            self._model = self._model or self._model_attempt()
            conversation = Conversation(self._model.worker(key.exercise.limits), key.exercise)
            result = conversation.ask("call", name, name, args, kwargs)
            # Taken now, since the next call makes that worker forget its generator.
            is_generator = isinstance(result, Handle) and result._type_name == "generator"
            return iter(list(islice(result, None))) if is_generator else result

        return call

    def _model_attempt(self) -> Attempt:
        used = {n: k.answers for k in self.keys for n in k.exercise.keys.uses if n in k.answers}
        work = model_work(used)
        plan = Plan(work, used, self.assignment.keys.libraries or [], work.modules[0])
        attempt = Attempt(self.assignment, plan, self.launcher, self.watchdog)
        self.cleanup.callback(attempt.close)
        return attempt

    def _mix_up(self, plan: Plan) -> str | None:
        earnest, _, present = plan.main.answered(self.assignment.names)
        if earnest:
            return None
        if present:
            return "This is the untouched starter: no exercise in it has been written yet."
        others = []
        for name in self.course.assignment_files:
            with suppress(CourseError):  # Next week's draft must not stop this week's grading.
                others.append((plan.main.answered(self.course.assignment(name).names)[0], name))
        count, other = max(others, default=(0, ""))
        if count:
            return f"This file answers the assignment `{other}`, not `{self.assignment.name}`."
        return f"This file defines none of the names that `{self.assignment.name}` asks for."


def model_work(answers: Mapping[str, reference.Reference]) -> Work:
    """A submission that takes each of these names from the reference."""
    lines = []
    files: dict[str, str] = {}
    for name, found in answers.items():
        root = found.exercise.course
        lines.append(f"from {reference.module_name(root, found.homes[name])} import {name}")
        files |= {p.relative_to(root).as_posix(): text for p, text in found.sources.items()}
    work = Work(Submission("reference", {"model.py": "\n".join(lines).encode()}))
    for path, text in files.items():
        work.add_helper(path, text.encode())
    return work


def _untouched(key: Key, plan: Plan) -> bool:
    binders = [plan.binders.get(name) for name in key.exercise.names]
    return all(found and all(statement.is_stub for statement in found) for found in binders)


def check_libraries(course: Course, assignment: Assignment) -> None:
    for library in assignment.keys.libraries or []:
        if not library.isidentifier() or not find_spec(library):
            file = course.assignment_files.get(assignment.name)
            raise CourseError(
                f"{place(file, library) if file else course.root}: answers may use `{library}`, "
                "but it is not installed here. Install it, or check its import name."
            )
