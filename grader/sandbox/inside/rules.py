"""Keeps answers to the assignment's libraries, and away from functions that an exercise forbids."""

import builtins
import importlib
import pkgutil
import sys
from collections.abc import Callable, Collection, Sequence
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

        owner, _, name = dotted.rpartition(".")
        original = pkgutil.resolve_name(dotted)
        watched = self._watched(original, refuse)
        setattr(pkgutil.resolve_name(owner), name, watched)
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

            def __getattr__(self, name: str) -> Any:
                return getattr(function, name)

        return Watched()


class ImportNotices:
    """An importer that imports nothing: it tells the judge to stop the student's clock."""

    def __init__(self, notify: Callable[[], None]) -> None:
        self.notify = notify
        self.seen: set[str] = set()

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> None:
        if name not in self.seen:
            self.seen.add(name)
            self.notify()
