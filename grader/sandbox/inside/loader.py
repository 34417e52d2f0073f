"""Runs a program statement by statement, so that one that fails costs only itself."""

import __future__

import builtins
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from grader.sandbox.inside.host import STUDENT_FILE, describe
from grader.sandbox.messages import Error, Loaded, Message, Started
from grader.submission.program import MAIN, Program, Step


class Loader:
    """Also the importer of the submission's helper modules, which get the same care."""

    def __init__(
        self, program: Program, builtin_names: dict[str, Any], send: Callable[[Message], None]
    ) -> None:
        self.program = program
        self.builtin_names = builtin_names
        self.send = send
        self.failures: dict[int, Error] = {}
        self.retried: list[int] = []
        self.restored: list[str] = []
        self.running: list[int] = []
        self.modules: dict[str, ModuleType] = {}
        self.combined: dict[str, ModuleType] = {}  # Each namesake, laid over the real module.
        self.plain_import = builtin_names["__import__"]
        # The student sees their `random.py`, while libraries keep the real one.
        self.namesakes = {
            name
            for name in program.modules.keys() - {MAIN}
            if (name in sys.stdlib_module_names or name in sys.modules)
            and not self._is_package(name)
        }
        if len(program.modules) > 1:
            builtin_names["__import__"] = self._import

    def load(self, main: ModuleType, served: dict[str, Any]) -> Loaded:
        sys.modules[MAIN] = main
        sys.meta_path.insert(0, self)
        self.exec_module(main)
        for module in self.modules.values():
            vars(module).update({n: f for n, f in served.items() if n in vars(module)})
        vars(main).update(served)
        callables = [name for name, value in vars(main).items() if callable(value)]
        return Loaded(callables, self.failures, self.retried, self.restored)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        is_package = self._is_package(name)
        if name in self.namesakes or (name not in self.program.modules and not is_package):
            return None
        return ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        self.modules[module.__name__] = module
        namespace = vars(module)
        namespace["__builtins__"] = self.builtin_names
        namespace["__file__"] = f"{module.__name__.replace('.', '/')}.py"
        steps = self.program.modules.get(module.__name__, [])
        originals: dict[str, Any] = {}

        def run(step: Step) -> bool:
            succeeded = self._run(step, namespace)
            for name in step.binds & namespace.keys():
                value = namespace[name]
                if type(value) is ModuleType or (callable(value) and name in self.program.called):
                    originals[name] = value
            return succeeded

        for step in steps:
            run(step)
        self._restore(steps, namespace, originals)
        if self.failures:
            self._retry(steps, namespace, run)
            self._restore(steps, namespace, originals)  # What ran again may be scratch work too.

    def _is_package(self, name: str) -> bool:
        return any(other.startswith(f"{name}.") for other in self.program.modules)

    def _import(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> Any:
        importer = globals or {}
        if name and level and not importer.get("__package__"):
            level = 0  # `from .utils import f`, in a script that was part of a package.
        if level or name not in self.namesakes or name == importer.get("__name__"):
            return self.plain_import(name, globals, locals, fromlist, level)
        if name not in self.combined:
            own, both = ModuleType(name), ModuleType(name)
            real = {}
            if (
                name in sys.stdlib_module_names
            ):  # The file may be scratch work with an unlucky name.
                with suppress(ImportError):
                    real = vars(builtins.__import__(name))
            vars(both).update(real)
            self.combined[name] = both
            self.exec_module(own)
            added = {n: v for n, v in vars(own).items() if n != name or type(v) is not ModuleType}
            vars(both).update(added)
            if "__all__" in real and "__all__" not in added:
                vars(both)["__all__"] = [*real["__all__"], *(n for n in added if n[0] != "_")]
        return self.combined[name]

    def _run(self, step: Step, namespace: dict[str, Any]) -> bool:
        if not step.instant:
            self.send(Started(step.number))
        self.running.append(step.number)
        try:
            # A type hint that names a missing library must not cost the function.
            flags = __future__.annotations.compiler_flag
            source = "\n" * (step.line - 1) + step.source
            exec(compile(source, f"{STUDENT_FILE}{step.part}>", "exec", flags, True), namespace)
        except BaseException as error:
            self.failures[step.number] = describe(error)
        else:
            self.failures.pop(step.number, None)
        self.running.pop()
        if self.running:  # Back in the statement that imported this helper.
            self.send(Started(self.running[-1]))
        return step.number not in self.failures

    def _retry(
        self, steps: list[Step], namespace: dict[str, Any], run: Callable[[Step], bool]
    ) -> None:
        """Runs again what failed for a name that is defined further down."""
        tried: set[tuple[int, str]] = set()
        last = {
            n: at for at, s in enumerate(steps) if s.number not in self.failures for n in s.binds
        }
        progress = True
        while progress:
            progress = False
            for position, step in enumerate(steps):
                error = self.failures.get(step.number)
                if not error or error.builtin != "NameError" or error.subject not in namespace:
                    continue
                if (step.number, error.subject) in tried:
                    continue
                tried.add((step.number, error.subject))
                progress = True
                settled = {n for n in step.binds & namespace.keys() if last.get(n, -1) > position}
                final = {name: namespace[name] for name in settled}
                if run(step):
                    self.retried.append(step.number)
                    last.update(dict.fromkeys(step.binds - settled, position))
                namespace.update(final)

    def _restore(
        self, steps: list[Step], namespace: dict[str, Any], originals: dict[str, Any]
    ) -> None:
        """Undoes scratch work such as `entropy = entropy(labels)`, `sum = 0` or `np = n * p`."""
        for name in sorted(originals.keys() | (self.program.called & namespace.keys())):
            original, value = (
                originals.get(name, getattr(builtins, name, None)),
                namespace.get(name),
            )
            if original is None or value is original:
                continue
            if type(original) is ModuleType:
                is_lost = _needs_module(steps, name, original, value)
            else:
                is_lost = not callable(value)
            if is_lost:
                namespace[name] = original
                self.restored.append(name)


def _needs_module(steps: list[Step], name: str, module: ModuleType, value: Any) -> bool:
    """Whether a function asks this name for something that only the module has."""
    functions = "\n".join(s.source for s in steps if s.source.startswith(("def ", "class ", "@")))
    wanted = set(re.findall(rf"(?<![.\w]){name}\.(\w+)", functions))
    try:
        return any(hasattr(module, each) and not hasattr(value, each) for each in wanted)
    except Exception:  # The student's `__getattr__` may raise anything.
        return False
