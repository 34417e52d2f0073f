"""Whether the course's tests keep to themselves: they read no clock, and leave nothing behind."""

import ast
import hashlib
import pickle
import sys
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

from grader.course.reference import is_own_module
from grader.judge.suite import Test

# With any other import, such as `time`, a test may learn more of an answer than its replies.
_HARMLESS = """
    __future__ bisect collections copy csv dataclasses decimal enum exercises fractions functools
    grader heapq io itertools json math numbers numpy operator pandas pathlib pytest random re
    reference scipy sklearn statistics string textwrap typing
"""


class Purity:
    """Make it before any test has run."""

    def __init__(self) -> None:
        self.states: dict[str, bytes] = {}
        self.seen_whole: set[Test] = set()
        self.holds = self._inspect()

    def covers(self, test: Test) -> bool:
        """A fixture other than ours may bring in anything."""
        return self.holds and test.parameters is not None

    def review(self, test: Test, passed: bool) -> None:
        """Looks again after each run of a test, until one has reached its end."""
        if test not in self.seen_whole:
            self.holds = self._inspect()
            self.seen_whole.update([test] * passed)

    def _inspect(self) -> bool:
        for name in filter(is_own_module, list(sys.modules)):
            module = sys.modules[name]
            try:
                if name not in self.states and not _looks_harmless(module):
                    return False
                state = _state(module)
            except Exception:  # What cannot be pickled cannot be seen to stay the same.
                return False
            if self.states.setdefault(name, state) != state:
                return False
        return True


def _looks_harmless(module: ModuleType) -> bool:
    file = getattr(module, "__file__", None)
    imported: set[str] = set()
    for node in ast.walk(ast.parse(Path(file).read_bytes() if file else "")):
        if isinstance(node, ast.Import):
            imported.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            imported.add(node.module)
        elif isinstance(node, ast.Global):
            return False
    return {name.partition(".")[0] for name in imported} <= set(_HARMLESS.split())


def _state(module: ModuleType) -> bytes:
    """A digest of its variables, and of the attributes of its own classes and functions."""
    digest = hashlib.sha256()

    class Data(pickle.Pickler):
        def reducer_override(self, value: Any) -> Any:
            is_code = callable(value) or isinstance(value, ModuleType | property | classmethod)
            return (str, (str(id(value)),)) if is_code and value is not str else NotImplemented

    values = {n: v for n, v in _variables(module).items() if not isinstance(v, ModuleType)}
    own = [v for v in values.values() if getattr(v, "__module__", "") == module.__name__]
    Data(SimpleNamespace(write=digest.update)).dump([values, *map(_variables, own)])
    return digest.digest()


def _variables(holder: object) -> dict[str, Any]:
    found = getattr(holder, "__dict__", {})
    return {name: value for name, value in found.items() if not name.startswith(("__", "_abc_"))}
