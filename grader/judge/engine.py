"""Grades submissions to one assignment: load, test, retry with follow-through, explain."""

from collections.abc import Collection
from contextlib import ExitStack, closing
from importlib.util import find_spec

from grader.course.folder import Course
from grader.course.model import Assignment, Exercise, place
from grader.errors import CourseError
from grader.judge.attempt import Attempt
from grader.judge.candidate import Candidate, Sandbox
from grader.judge.causes import Causes
from grader.judge.choice import mix_up
from grader.judge.follow_through import FollowThrough
from grader.judge.key import Key, Unproven
from grader.judge.purity import Variables, tests_see_only_replies
from grader.judge.quiet import quietly
from grader.judge.replay import Replays, Strayed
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

NOT_STARTED = Outcome.not_run("unwritten", "Not written yet.")
SHARED_STATE = "A test has changed a variable of its module. Make such data inside each test."


class Judge:
    """Takes over the launcher, and closes it."""

    replays: Replays | None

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
        self.exercises = [e for e in assignment.exercises if not only or e.name in only]
        self.names = [name for exercise in self.exercises for name in exercise.names]
        self.public_only = public_only
        self.proven: set[Exercise] = set()
        self.changes_arguments: dict[Exercise, dict[str, bool]] = {e: {} for e in self.exercises}
        with ExitStack() as stack:
            stack.callback(launcher.close)
            _check_bans(assignment)
            _check_libraries(course, assignment)
            self.collection = stack.enter_context(ExitStack())
            self._collect()
            self.sandbox = Sandbox(assignment, launcher, stack.enter_context(closing(Watchdog())))
            self.follow_through = FollowThrough(self.sandbox, self.keys)
            stack.callback(self.follow_through.close)
            self.cleanup = stack.pop_all()

    def __enter__(self) -> "Judge":
        return self

    def __exit__(self, *error: object) -> None:
        self.cleanup.close()

    def prepare_for_class(self) -> None:
        """Finds the course's errors now, rather than halfway through, and starts to remember."""
        with quietly():
            self._prove(self.exercises)
            _ = [key.profiles for key in self.keys], self.assignment.data
        # An answer that is not confined could reach a test through a file.
        if self.launcher.confine == "always" and tests_see_only_replies():
            self.replays = Replays(self.variables)

    def grade(self, work: Work) -> Result:
        """The instructor's view. `for_student` takes the secrets out."""
        with quietly():
            try:
                while True:  # Each cause strikes at most once.
                    try:
                        return self._grade(work)
                    except Strayed:
                        pass  # Replay is now off.
                    except Unproven:
                        self._prove(self.exercises)
            except CourseError as error:
                if not self.variables.have_changed():
                    raise
                raise CourseError(f"{error} {SHARED_STATE}") from None

    def _collect(self) -> None:
        self.collection.close()
        self.suite = self.collection.enter_context(closing(Suite(self.course.root, self.exercises)))
        self.variables = Variables()
        settings = self.assignment.keys.seed, self.public_only, self.variables.have_changed
        self.keys = [
            Key(e, self.suite.tests[e.name], *settings, self.changes_arguments[e])
            for e in self.exercises
        ]
        self.replays = None

    def _reset_tests(self) -> None:
        """Each answer meets the tests as they were written."""
        self.suite.end_session()
        self.variables.clear_caches()
        if self.variables.have_changed():
            self._collect()

    def _prove(self, exercises: Collection[Exercise]) -> None:
        """What the reference fails too is the course's error, and not the student's."""
        if unproven := set(exercises) - self.proven:
            self._reset_tests()
            for key in self.keys:
                if key.exercise in unproven:
                    key.prove()
            self.proven |= unproven

    def _grade(self, work: Work) -> Result:
        self._reset_tests()
        self.launcher.next_submission()
        self.sandbox.watchdog.allow(self.assignment.limits.total_seconds)
        plan = Plan(work, self.names, self.assignment.keys.libraries or [])
        attempt = Attempt(candidate := Candidate(self.sandbox, plan), self.replays)
        begun = [key for key in self.keys if not _untouched(key, plan)]
        outcomes = {test: NOT_STARTED for key in self.keys for test in key.tests}
        outcomes |= attempt.run(begun)
        notes = self.follow_through.mark(attempt, begun, outcomes)
        causes = Causes(self.assignment, plan, candidate.first_load, candidate.stopped_at_first)
        exercises = [
            verdict(key, {t: outcomes[t] for t in key.tests}, causes, notes.get(key, []))
            for key in self.keys
        ]
        result = total(self.assignment, printable(str(plan.main.path)), self.keys, exercises)
        result.attention = mix_up(self.course, self.assignment, plan.main)
        result.notes = [*filter(None, [result.attention]), *causes.notes()]
        self._prove([test.exercise for test in outcomes if outcomes[test].ran_and_failed])
        return result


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
