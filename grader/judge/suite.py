"""The course's tests: collected by pytest once, then run again for each answer.

pytest has no public way to do that, so its private API is used here and nowhere else.
"""

import copy
import inspect
import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from _pytest.config import ConftestImportFailure, _prepareconfig
from _pytest.skipping import evaluate_skip_marks, evaluate_xfail_marks
from _pytest.tmpdir import tmppath_result_key

from grader.course import reference
from grader.course.model import HIDDEN_TESTS, PUBLIC_TESTS, Exercise
from grader.errors import CourseError
from grader.judge import fixtures, plugin
from grader.judge.quiet import quietly

_UNUSED_PLUGINS = """
    terminal debugging unittest legacypath pastebin junitxml doctest cacheprovider setuponly
    setupplan stepwise unraisableexception threadexception warnings logging faulthandler subtests
"""


@dataclass(eq=False)
class Test:
    __test__ = False

    item: pytest.Function
    exercise: Exercise
    hidden: bool
    id: str
    title: str
    weight: float
    is_guard: bool
    parameters: dict[str, Any] | None  # Given when the test needs none of pytest's machinery.

    @property
    def place(self) -> str:
        return f"{self.item.path}:{(self.item.location[1] or 0) + 1}"

    @property
    def is_random(self) -> bool:
        return self.hidden and "rng" in self.item.fixturenames

    @property
    def own_fixtures(self) -> set[tuple[Path, str]]:
        """The file and name of each of the course's fixtures that it needs."""
        found = self.item._fixtureinfo.name2fixturedefs.items()
        places = {(inspect.getfile(each[-1].func), name) for name, each in found}
        root = self.exercise.course
        return {(Path(file), name) for file, name in places if reference.is_own_file(root, file)}

    def run(self, given: fixtures.Fixtures) -> None:
        """Raises what the test raises."""
        token = fixtures.current.set(given)
        try:
            if self.parameters is None:
                self._run_with_pytest()
            else:  # Several times faster.
                ours = (
                    name for name in self.item._fixtureinfo.argnames if name not in self.parameters
                )
                self.item.obj(
                    **_fresh(self.parameters), **{name: getattr(given, name) for name in ours}
                )
        finally:
            fixtures.current.reset(token)

    def _run_with_pytest(self) -> None:
        item, state = self.item, self.item.session._setupstate
        item._initrequest()
        given = _parameters(item)
        pristine = dict(given)
        given.update(_fresh(pristine))
        item.stash[tmppath_result_key] = {}  # The runner would, and `tmp_path` reads it.
        if item.cls:
            item._instance = item._obj = None  # No state may pass from student to student.
            del item._instance
        try:
            state.setup(item)
            item.runtest()
        finally:
            given.update(pristine)
            state.teardown_exact(item.session)  # type: ignore[arg-type]


class Suite:
    def __init__(
        self,
        course: Path,
        exercises: Sequence[Exercise],
        kinds: Sequence[str] = (PUBLIC_TESTS, HIDDEN_TESTS),
    ) -> None:
        self.course = course
        self.errors: list[tuple[Path, BaseException]] = []
        reference.forget()
        reference.activate(course)
        files = [e.folder / name for e in exercises for name in kinds]
        with quietly():
            items = self._collect([str(file) for file in files if file.exists()])
        self.tests = {e.name: _tests(e, items) for e in exercises}

    def end_session(self) -> None:
        """So that no fixture passes from one student to the next."""
        try:
            self.session._setupstate.teardown_exact(None)
        except Exception as error:
            raise reference.broken(self.course, self.course, error, "A fixture is broken") from None

    def close(self) -> None:
        self.config._ensure_unconfigure()

    def pytest_exception_interact(self, node: pytest.Collector, call: pytest.CallInfo[Any]) -> None:
        if call.excinfo:
            self.errors.append((node.path, call.excinfo.value))

    def _collect(self, files: list[str]) -> list[pytest.Item]:
        options = [f"-pno:{name}" for name in _UNUSED_PLUGINS.split()]
        options += ["--disable-plugin-autoload", "--import-mode=importlib", "-c", os.devnull]
        options += ["--capture=no", "-o", "tmp_path_retention_policy=failed"]
        options += [f"--rootdir={self.course}", f"--confcutdir={self.course}"]
        try:
            with pytest.MonkeyPatch.context() as patch:
                patch.delenv("PYTEST_ADDOPTS", raising=False)
                patch.delenv("PYTEST_PLUGINS", raising=False)
                self.config = _prepareconfig([*options, *files], [self, plugin])
        except ConftestImportFailure as error:
            raise reference.broken(
                self.course, error.path, error.cause, "It does not import"
            ) from None
        self.config.option.verbose = 0
        self.session = session = pytest.Session.from_config(self.config)
        self.config._do_configure()
        self.config.hook.pytest_sessionstart(session=session)
        try:
            items = list(session.perform_collect()) if files else []
        except pytest.UsageError:
            if not self.errors:
                raise
        for path, cause in self.errors:
            self.close()
            cause = getattr(cause, "cause", None) or cause.__cause__ or cause
            raise reference.broken(self.course, path, cause, "It does not import")
        return items


def _tests(exercise: Exercise, items: list[pytest.Item]) -> list[Test]:
    _check_file_names(exercise)
    own = [i for i in items if i.path.parent == exercise.folder and isinstance(i, pytest.Function)]
    functions = [i for i in own if not evaluate_skip_marks(i) and not evaluate_xfail_marks(i)]
    keys = [item.nodeid.partition("[")[0].rpartition("/")[2] for item in functions]
    cases, seen = Counter(keys), Counter[str]()
    tests = []
    for item, key in zip(functions, keys, strict=True):
        # A case goes by its number, since pytest's own id would give its parameters away.
        seen[key] += 1
        case = f" ({seen[key]} of {cases[key]})" if cases[key] > 1 else ""
        words = item.originalname.removeprefix("test").replace("_", " ").strip().capitalize()
        title = (inspect.getdoc(item.function) or words or "Test").partition("\n")[0].rstrip(".")
        weight = item.get_closest_marker("weight")
        test = Test(
            item,
            exercise,
            hidden=item.path.name == HIDDEN_TESTS,
            id=f"{key}[{seen[key]}]" if case else key,
            title=title + case,
            weight=weight.args[0] if weight and weight.args else 1,
            is_guard=item.get_closest_marker("guard") is not None,
            parameters=_plain_parameters(item),
        )
        for mark in {mark.name for mark in item.iter_markers()} - {"weight", "guard"}:
            for meant in get_close_matches(mark, ["weight", "guard"], cutoff=0.75):
                raise CourseError(f"{test.place}: `{mark}` is no mark. Did you mean `{meant}`?")
        if any(map(inspect.isgenerator, _parameters(item).values())):
            raise CourseError(f"{test.place}: a generator runs only once. Make it inside the test.")
        if not isinstance(test.weight, int | float) or not test.weight >= 0:
            raise CourseError(f"{test.place}: a weight is a number, 0 or more.")
        if inspect.iscoroutinefunction(item.obj) or inspect.isgeneratorfunction(item.obj):
            raise CourseError(f"{test.place}: a test must be a plain function, without `async`.")
        tests.append(test)
    if not exercise.names and tests:
        raise CourseError(f"{tests[0].place}: no test uses `student.NAME`, so nothing is graded.")
    return tests


def _parameters(item: pytest.Function) -> dict[str, Any]:
    return item.callspec.params if hasattr(item, "callspec") else {}


def _fresh(parameters: dict[str, Any]) -> dict[str, Any]:
    """Copies of the data, so that one student's run cannot use it up or change it for the next."""
    copies = dict(parameters)
    for name, value in parameters.items():
        if isinstance(value, list | tuple | dict | set | np.ndarray | Iterator):
            with suppress(TypeError):
                copies[name] = copy.deepcopy(value)
    return copies


def _check_file_names(exercise: Exercise) -> None:
    for path in exercise.folder.glob("*test*.py"):
        is_ours = path.name in (PUBLIC_TESTS, HIDDEN_TESTS) or path.name.startswith(".")
        if not is_ours and re.search(rb"^\s*def test", path.read_bytes(), re.MULTILINE):
            raise CourseError(
                f"{path}:1: its tests would never run. Call it {PUBLIC_TESTS} or {HIDDEN_TESTS}."
            )


def _plain_parameters(item: pytest.Function) -> dict[str, Any] | None:
    parameters = dict(_parameters(item))
    for name in set(item.fixturenames) - {"request"}:
        definitions = item._fixtureinfo.name2fixturedefs.get(name)
        origin = definitions[-1].func.__module__ if definitions else None
        if origin != ("_pytest.python" if name in parameters else plugin.__name__):
            return None
    return None if item.cls or "request" in item._fixtureinfo.argnames else parameters
