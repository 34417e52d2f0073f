"""Grades submissions to one assignment: load, test, retry with follow-through, explain."""

from collections.abc import Collection
from contextlib import ExitStack, suppress
from importlib.util import find_spec

from grader.course.folder import Course
from grader.course.model import Assignment, place
from grader.errors import CourseError
from grader.judge.attempt import Attempt, Shared
from grader.judge.causes import Causes
from grader.judge.failure import Failure
from grader.judge.follow_through import FollowThrough
from grader.judge.key import Key
from grader.judge.quiet import quietly
from grader.judge.replay import Replays
from grader.judge.suite import Suite
from grader.judge.trial import Outcome
from grader.judge.verdict import total, verdict
from grader.results import Result
from grader.sandbox.inside.rules import where_to_guard
from grader.sandbox.launch import Launcher
from grader.sandbox.watchdog import Watchdog
from grader.submission.plan import Plan
from grader.submission.work import Work
from grader.text import printable

NOT_STARTED = Outcome(Failure("unwritten", "Not written yet.", public=True))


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
            _check_bans(assignment)
            _check_libraries(course, assignment)
            chosen = [e for e in assignment.exercises if not only or e.name in only]
            suite = Suite(course.root, chosen)
            stack.callback(suite.close)
            seed = assignment.keys.seed
            self.keys = [Key(e, suite.tests[e.name], seed, public_only) for e in chosen]
            self.shared = Shared(assignment, launcher, Watchdog())
            stack.callback(self.shared.watchdog.close)
            self.follow_through = FollowThrough(self.shared, self.keys)
            stack.callback(self.follow_through.close)
            self.cleanup = stack.pop_all()
        self.names = [name for key in self.keys for name in key.exercise.names]

    def __enter__(self) -> "Judge":
        return self

    def __exit__(self, *error: object) -> None:
        self.cleanup.close()

    def prepare_for_class(self) -> None:
        """Finds the course's errors now, rather than halfway through, and starts to remember."""
        if self.launcher.confine == "always":  # Else an answer may reach a test through a file.
            self.shared.replays = Replays()
        with quietly():
            for key in self.keys:
                for test in key.tests:
                    key.baseline(test)
                _ = key.profiles, self.assignment.data

    def grade(self, work: Work) -> Result:
        """The instructor's view. `for_student` takes the secrets out."""
        self.shared.watchdog.allow(self.assignment.limits.total_seconds)
        with quietly():
            plan = Plan(work, self.names, self.assignment.keys.libraries or [])
            self._preload(plan)
            attempt = Attempt(self.shared, plan)
            begun = [key for key in self.keys if not _untouched(key, plan)]
            outcomes = attempt.run(begun) if begun else {}
            outcomes = {t: outcomes.get(t, NOT_STARTED) for key in self.keys for t in key.tests}
            notes = self.follow_through.mark(attempt, begun, outcomes)
            causes = Causes(self.assignment, plan, attempt.first_load, attempt.stopped_at_first)
            exercises = [
                verdict(key, {t: outcomes[t] for t in key.tests}, causes, notes.get(key, []))
                for key in self.keys
            ]
            result = total(self.assignment, printable(str(plan.main.path)), self.keys, exercises)
            result.attention = self._mix_up(plan)
            result.notes = [*filter(None, [result.attention]), *causes.notes()]
        return result

    def _preload(self, plan: Plan) -> None:
        allowed = self.assignment.keys.libraries
        imports = {name for statement in plan.numbered for name in statement.imports}
        self.launcher.preload(
            [n for n in imports if allowed is None or n.partition(".")[0] in allowed]
        )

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


def _untouched(key: Key, plan: Plan) -> bool:
    binders = [plan.binders.get(name) for name in key.exercise.names]
    return all(found and all(statement.is_stub for statement in found) for found in binders)


def _check_bans(assignment: Assignment) -> None:
    for exercise in assignment.exercises:
        for dotted in exercise.keys.forbid:
            try:
                where_to_guard(dotted)
            except (ImportError, AttributeError, ValueError):
                raise CourseError(
                    f"{place(exercise.folder / 'exercise.toml', dotted)}: `{dotted}` cannot be "
                    "forbidden. Name a function, as `numpy.var` or `builtins.sorted`, or a class "
                    "or method that is written in Python."
                ) from None


def _check_libraries(course: Course, assignment: Assignment) -> None:
    for library in assignment.keys.libraries or []:
        if not library.isidentifier() or not find_spec(library):
            file = course.assignment_files.get(assignment.name)
            raise CourseError(
                f"{place(file, library) if file else course.root}: answers may use `{library}`, "
                "but it is not installed here. Install it, or check its import name."
            )
