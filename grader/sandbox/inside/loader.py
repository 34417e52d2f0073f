"""Runs a program statement by statement, so that one that fails costs only itself."""

import __future__

import builtins
import sys
from collections.abc import Callable, Sequence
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

    def load(self, main: ModuleType, served: dict[str, Any]) -> Loaded:
        sys.modules[MAIN] = main
        sys.meta_path.insert(0, self)
        self.exec_module(main)
        for module in filter(None, map(sys.modules.get, self.program.modules)):
            vars(module).update({n: f for n, f in served.items() if n in vars(module)})
        vars(main).update(served)
        callables = [name for name, value in vars(main).items() if callable(value)]
        return Loaded(callables, self.failures, self.retried, self.restored)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        is_package = any(other.startswith(f"{name}.") for other in self.program.modules)
        if name not in self.program.modules and not is_package:
            return None
        return ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        namespace = vars(module)
        namespace["__builtins__"] = self.builtin_names
        namespace["__file__"] = f"{module.__name__.replace('.', '/')}.py"
        steps = self.program.modules.get(module.__name__, [])
        functions: dict[str, Any] = {}
        for step in steps:
            self._run(step, namespace)
            for name in step.binds & self.program.called:
                if callable(namespace.get(name)):
                    functions[name] = namespace[name]
        self._restore(namespace, functions)
        self._retry(steps, namespace)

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

    def _retry(self, steps: list[Step], namespace: dict[str, Any]) -> None:
        """Runs again what failed for a name that is defined further down."""
        tried: set[tuple[int, str]] = set()
        progress = bool(self.failures)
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
                below = (s for s in steps[position + 1 :] if s.number not in self.failures)
                settled = step.binds & {name for s in below for name in s.binds} & namespace.keys()
                final = {name: namespace[name] for name in settled}
                if self._run(step, namespace):
                    self.retried.append(step.number)
                namespace.update(final)

    def _restore(self, namespace: dict[str, Any], functions: dict[str, Any]) -> None:
        """Undoes scratch work such as `entropy = entropy(labels)` or `sum = 0`."""
        for name in sorted(self.program.called & namespace.keys()):
            original = functions.get(name, getattr(builtins, name, None))
            if original is not None and not callable(namespace[name]):
                namespace[name] = original
                self.restored.append(name)
