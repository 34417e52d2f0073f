"""Keeps answers to the assignment's libraries, and away from functions that an exercise forbids."""

import builtins
import importlib
import inspect
import pkgutil
import sys
from collections.abc import Callable, Collection, Sequence
from types import MethodType
from typing import Any

from grader.sandbox.inside.host import STUDENT_FILE


class Rules:
    def __init__(self, libraries: list[str] | None, helpers: Collection[str]) -> None:
        own = {name.partition(".")[0] for name in helpers}
        self.allowed = None if libraries is None else {*libraries, *own}
        self.forbidden: tuple[str, ...] = ()
        self.broken = False

    def builtin_names(self) -> dict[str, Any]:
        """The student's builtins. Libraries keep the real ones, and import what they like."""

        def guarded_import(
            name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
        ) -> Any:
            if not level:
                self._admit(name)
            return builtins.__import__(name, globals, locals, fromlist, level)

        importlib.import_module = self._watched(
            importlib.import_module, lambda name, *_, **__: self._admit(name)
        )
        return {**vars(builtins), "__import__": guarded_import, "display": print}

    def guard(self, dotted: str) -> None:
        """Makes the function fail when the student calls it during an exercise that forbids it."""

        def refuse(*args: object, **kwargs: object) -> None:
            if dotted in self.forbidden:
                self.broken = True
                raise PermissionError(f"this exercise does not allow {dotted}")

        owner, name = where_to_guard(dotted)
        original = getattr(owner, name)
        watched = self._watched(original, refuse)
        is_static = isinstance(inspect.getattr_static(owner, name, None), staticmethod)
        setattr(owner, name, staticmethod(watched) if is_static else watched)
        home = sys.modules.get(getattr(original, "__module__", ""))
        if getattr(home, name, None) is original:
            setattr(home, name, watched)

    def _admit(self, module: str) -> None:
        package = module.partition(".")[0]
        if self.allowed is None or not package or package in self.allowed:
            return
        if package not in sys.stdlib_module_names:
            raise ImportError(f"this assignment does not allow {package}", name=package)

    @staticmethod
    def _watched(function: Any, check: Callable[..., None]) -> Any:
        class Watched:
            def __call__(self, *args: Any, **kwargs: Any) -> Any:
                caller = sys._getframe(1)
                by_judge = caller.f_code.co_name == "_perform"  # `answer = the_library_function`
                if by_judge or caller.f_code.co_filename.startswith((STUDENT_FILE, "<string>")):
                    check(*args, **kwargs)
                return function(*args, **kwargs)

            def __get__(self, instance: Any, owner: Any = None) -> Any:
                is_method = instance is not None and inspect.isfunction(function)
                return MethodType(self, instance) if is_method else self

            def __getattr__(self, name: str) -> Any:
                return getattr(function, name)

        return Watched()


def where_to_guard(dotted: str) -> tuple[Any, str]:
    """The owner and name of the function to wrap. Raises ValueError if there is none."""
    path, _, name = dotted.rpartition(".")
    owner, target = pkgutil.resolve_name(path), pkgutil.resolve_name(dotted)
    if isinstance(target, type):  # It must stay a class, for `isinstance` and subclasses.
        owner, name = target, "__init__"
    if not callable(target) or (
        isinstance(owner, type) and not inspect.isfunction(getattr(owner, name))
    ):
        raise ValueError(dotted)
    return owner, name


class ImportNotices:
    """An importer that imports nothing: it tells the judge to stop the student's clock."""

    def __init__(self, notify: Callable[[str], None]) -> None:
        self.notify = notify
        self.seen: set[str] = set()

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> None:
        if name not in self.seen:
            self.seen.add(name)
            self.notify(name)
