"""A test's arguments on their way to the worker, and the changes that come back."""

import collections
import copy
import io
import os
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import FunctionType, MethodType, SimpleNamespace
from typing import Any

import numpy as np

from grader.course.reference import is_own_file, is_own_module
from grader.sandbox.inside import host


class Packer(pickle.Pickler):
    """Pickles data and library objects. The course's own code stays here, and is called back."""

    def __init__(self, course: Path, refer: Callable[[Any], Any], copy_files: bool) -> None:
        super().__init__(buffer := io.BytesIO(), pickle.HIGHEST_PROTOCOL)
        self.buffer = buffer
        self.course = course
        self.refer = refer
        self.copy_files = copy_files

    def pack(self, value: Any) -> bytes:
        self.dump(value)
        return self.buffer.getvalue()

    def reducer_override(self, value: Any) -> Any:
        kind = type(value)
        if kind is np.ndarray:
            if value.flags.writeable:
                return NotImplemented
            return np.array, (value.copy(),)
        # Never for a string, which might be one that the student returned.
        if self.copy_files and isinstance(value, Path) and os.path.isfile(value):
            return host.file, (value.name, value.read_bytes())
        if kind is FunctionType or isinstance(value, type):
            ours = "<" in value.__qualname__ or _is_ours(value.__module__, self.course)
            return self.refer(value) if ours else NotImplemented
        if kind is MethodType and _is_ours(value.__module__, self.course):
            return self.refer(value)
        if kind.__module__ == "grader.judge.student":
            return self.refer(value)
        if isinstance(value, Iterator):
            return host.iterator, (lambda: next(value),)
        if not _is_ours(kind.__module__, self.course):
            return NotImplemented
        if isinstance(value, tuple) and hasattr(value, "_fields"):
            return host.named_tuple, (kind.__name__, value._fields, tuple(value))
        if callable(value):
            return self.refer(value)
        public = {name: getattr(value, name) for name in dir(value) if not name.startswith("_")}
        return SimpleNamespace, (), public


@cache
def _is_ours(module: str, course: Path) -> bool:
    file = getattr(sys.modules.get(module), "__file__", None)
    return is_own_module(module) or (file is not None and is_own_file(course, file))


class Changes:
    """Mirrors what a function did to its arguments, until the test is over.

    Parameters and fixtures are shared by the whole class, so every change is undone.
    """

    def __init__(self) -> None:
        self.originals: dict[int, tuple[Any, Any]] = {}

    def apply(self, argument: Any, changed: Any) -> None:
        if isinstance(argument, tuple) and isinstance(changed, tuple):
            for pair in zip(argument, changed, strict=False):
                self.apply(*pair)
        elif not isinstance(argument, Iterator) and same_sort(argument, changed):
            self.originals.setdefault(id(argument), (argument, copy.copy(argument)))
            _overwrite(argument, changed)

    def lend(self, argument: Any) -> Any:
        """The argument itself as a result, which the test may go on to change."""
        with suppress(TypeError):  # Then it holds a handle, and so belongs to this test alone.
            self.originals.setdefault(id(argument), (argument, copy.deepcopy(argument)))
        return argument

    def original(self, argument: Any) -> Any:
        return self.originals.get(id(argument), (None, argument))[1]

    def undo(self) -> None:
        for argument, original in reversed(self.originals.values()):
            _overwrite(argument, original)


def same_sort(argument: Any, changed: Any) -> bool:
    mutable = isinstance(changed, np.ndarray | list | dict | set | collections.deque)
    is_table = type(changed).__module__.startswith("pandas")
    return (mutable or is_table) and isinstance(argument, type(changed))


def _overwrite(target: Any, value: Any) -> None:
    if isinstance(target, np.ndarray):
        with suppress(ValueError):  # It is read-only, or was reshaped.
            if target.dtype == value.dtype:
                target[...] = value
    elif isinstance(target, list | collections.deque):
        target.clear()
        target.extend(value)
    elif isinstance(target, set | dict):
        target.clear()
        target.update(value)
    else:
        target.__init__(value.copy())  # pandas has no public way to replace a whole table.
