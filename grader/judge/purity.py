"""Whether the course's tests keep to themselves: they leave nothing behind, and read no clock."""

import functools
import hashlib
import pickle
import re
import sys
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from grader.course.reference import is_own_module
from grader.text import decode

# With any other import, such as `time`, a test may learn more of an answer than its replies.
_HARMLESS = """
    __future__ bisect collections copy csv dataclasses decimal enum exercises fractions functools
    grader heapq io itertools json math numbers numpy operator pandas pathlib pytest random re
    reference scipy sklearn statistics string textwrap typing
"""
_CACHED = type(functools.cache(int))
_IMPORT = re.compile(r"from +([\w.]+) +import\b|import +([\w., ]+)")
_WRITES = re.compile(r"(save\w*|write\w*|to_(csv|json|pickle|parquet)|tofile|dump|setattr)\(")
_SETS_ATTRIBUTE = re.compile(r"\b(\w+)\.\w+ *=(?!=)")


class Variables:
    """Those of the tests' modules. Make it before any test has run."""

    def __init__(self) -> None:
        self.first_seen: dict[ModuleType, bytes] = {}
        self.size = self.modules_loaded = 0
        self._watch_new_modules()

    def have_changed(self, by: ModuleType | None = None) -> bool:
        """With `by`, it is quicker: the other files of tests are not looked at."""
        self._watch_new_modules()
        return any(
            _Snapshot(module).digest != digest
            for module, digest in self.first_seen.items()
            if by in (None, module) or ".test_" not in module.__name__
        )

    def clear_caches(self) -> None:
        """What a `functools.cache` holds cannot be watched, and a test may have changed it."""
        for module in self.first_seen:
            for value in vars(module).values():
                if isinstance(value, _CACHED) and value.__module__ == module.__name__:
                    value.cache_clear()

    def _watch_new_modules(self) -> None:
        for module in _course_modules() if len(sys.modules) != self.modules_loaded else ():
            name = module.__name__
            is_answer = name.startswith("reference") or name.endswith(".mistakes")
            if module not in self.first_seen and not is_answer:
                snapshot = _Snapshot(module)
                self.first_seen[module] = snapshot.digest
                self.size += snapshot.size
        self.modules_loaded = len(sys.modules)


class _Snapshot(pickle.Pickler):
    """A digest of a module's variables, and of what its own classes and functions hold."""

    def __init__(self, module: ModuleType) -> None:
        super().__init__(self, pickle.HIGHEST_PROTOCOL)
        self.hash, self.size = hashlib.sha256(), 0
        values = _variables(module).values()
        own = [v for v in values if callable(v) and getattr(v, "__module__", "") == module.__name__]
        for value in *(v for v in values if not _is_code(v)), *own:
            with suppress(Exception):  # A file, a lock or a connection is taken to stay the same.
                self.dump(_belongings(value) if callable(value) else value)
        self.digest = self.hash.digest()

    def write(self, data: bytes) -> None:
        self.hash.update(data)
        self.size += memoryview(data).nbytes

    def reducer_override(self, value: Any) -> Any:
        is_fixed = not value.flags.writeable if isinstance(value, np.ndarray) else _is_code(value)
        return (int, (id(value),)) if is_fixed and value is not int else NotImplemented


def tests_see_only_replies() -> bool:
    """As far as the source of the course's loaded modules tells."""
    return all(map(_looks_harmless, _course_modules()))


def _looks_harmless(module: ModuleType) -> bool:
    source = decode(Path(str(module.__file__)).read_bytes())
    imports = (names for found in _IMPORT.findall(source) for names in "".join(found).split(","))
    packages = {re.split(r"[. ]", name.strip())[0] for name in imports}
    owners = (getattr(module, name, None) for name in _SETS_ATTRIBUTE.findall(source))
    stores = _WRITES.search(source) or any(isinstance(owner, ModuleType) for owner in owners)
    return not stores and packages <= {"", *_HARMLESS.split()}


def _course_modules() -> list[ModuleType]:
    own = (module for name, module in list(sys.modules.items()) if is_own_module(name))
    return [module for module in own if getattr(module, "__file__", None)]


def _is_code(value: object) -> bool:
    return callable(value) or isinstance(value, ModuleType) or hasattr(type(value), "__get__")


def _belongings(code: object) -> list[object]:
    defaults = [getattr(code, name, None) for name in ("__defaults__", "__kwdefaults__")]
    enclosed = [cell.cell_contents for cell in getattr(code, "__closure__", None) or ()]
    return [_variables(code), defaults, enclosed]


def _variables(holder: object) -> dict[str, Any]:
    found = getattr(holder, "__dict__", {})
    return {name: value for name, value in found.items() if not name.startswith(("__", "_abc_"))}
