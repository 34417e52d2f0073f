"""What of a submission must run, as the program that a worker is given."""

import re
import sys
from collections.abc import Collection, Iterable
from functools import cached_property
from pathlib import PurePosixPath

from grader.submission import slicing
from grader.submission.program import MAIN, Program, Step
from grader.submission.statement import Statement
from grader.submission.work import CODE_SUFFIXES, Module, Work

_BUILT_IN = {"math", *sys.builtin_module_names}  # No file can shadow these.


class Plan:
    """The part of some work that has to run for these names to exist."""

    def __init__(
        self,
        work: Work,
        names: Collection[str],
        libraries: Collection[str],
        main: Module | None = None,
    ) -> None:
        self.work = work
        self.names = names
        self.main = main or work.main(names)
        self.modules = {MAIN: self.main, **self._helpers({"numpy", *libraries, *_BUILT_IN})}
        self.statements = [s for module in self.modules.values() for s in module.statements]
        self.needed = {name: self._slice(module) for name, module in self.modules.items()}
        self.numbered = list(dict.fromkeys(s for chosen in self.needed.values() for s in chosen))

    def program(
        self, data: dict[str, bytes], skip: Collection[int], served: dict[str, int]
    ) -> Program:
        steps = {
            s: Step(number, s.part, s.line, s.source, s.names.binds, _is_instant(s))
            for number, s in enumerate(self.numbered)
            if s.node and number not in skip
        }
        modules = {
            name: [steps[s] for s in chosen if s in steps] for name, chosen in self.needed.items()
        }
        functions = {n for s in steps if s.is_definition for n in s.names.binds}
        functions.update(*(s.calls for s in steps))
        # What only the load calls may be overwritten on purpose, as in `table = table()`.
        later = (s.calls for s in steps if "def " in s.source or "lambda" in s.source)
        called = functions.intersection(self.names).union(*later)
        source = "\n".join(statement.source for statement in steps)
        may_read = slicing.READS_FILES.search(source) or any(
            name.rpartition("/")[2] in source
            for name in [*data, *self.work.files]
            if not name.endswith(CODE_SUFFIXES)
        )
        files = {**self._data_files(data), **data} if may_read else {}
        return Program(modules, files, frozenset(called), served)

    def reached(self, names: Iterable[str]) -> list[Statement]:
        """The statements that define these names, and what those use in turn."""
        found: dict[Statement, None] = {}
        seen = set(waiting := list(names))
        for name in waiting:
            for statement in self.binders.get(name, []):
                found[statement] = None
                waiting += sorted(statement.names.uses - seen)
                seen |= statement.names.uses
        return list(found)

    @cached_property
    def binders(self) -> dict[str, list[Statement]]:
        binders: dict[str, list[Statement]] = {}
        for statement in self.numbered:
            for name in statement.names.binds:
                binders.setdefault(name, []).append(statement)
        return binders

    def _helpers(self, libraries: set[str]) -> dict[str, Module]:
        """The other scripts that the main one imports, directly or not, by import name."""
        others = [m for m in [*self.work.modules, *self.work.helpers] if m is not self.main]
        scripts = sorted(others, key=lambda module: not module.is_notebook)  # The last one wins.
        folder = self.main.path.parent
        importable = {}
        for module in scripts:  # As after sys.path.append, which never hides the standard library.
            if module.is_notebook and not self._is_run(module):
                continue
            parts = module.path.with_suffix("").parts
            for n, top in enumerate(parts):
                if top not in sys.stdlib_module_names and top not in libraries:
                    importable[".".join(parts[n:]).removesuffix(".__init__")] = module
        for module in scripts:
            if module.path.is_relative_to(folder) and not module.is_notebook:
                dotted = ".".join(module.path.relative_to(folder).with_suffix("").parts)
                importable[dotted.removesuffix(".__init__")] = module
        helpers: dict[str, Module] = {}
        waiting = [(MAIN, self.main)] if scripts else []
        for importer, module in waiting:
            imported = {name for s in module.statements for name in s.imports}
            for package in importer, importer.rpartition(".")[0]:
                imported |= {f"{package}.{name}" for name in imported}
            for name in sorted(importable.keys() - helpers.keys() - libraries - {MAIN}):
                if any(f"{each}.".startswith(f"{name}.") for each in imported):
                    helpers[name] = importable[name]
                    waiting.append((name, importable[name]))
        return helpers

    def _is_run(self, notebook: Module) -> bool:
        """Whether `%run` names it. A notebook called `pandas.ipynb` does not hide a library."""
        return any(notebook.path.name in part.text for part in self.work.parts)

    def _slice(self, module: Module) -> list[Statement]:
        wanted = set(self.names)
        if module is not self.main:
            others = (s for m in self.modules.values() if m is not module for s in m.statements)
            wanted.update(word for s in others for word in re.findall(r"\w+", s.source))
        helpers = self.modules.keys() - {MAIN}
        leftovers = module.leftovers(self.names)
        statements = [s for s in module.statements if s not in leftovers]
        guards = {s for s in statements if s.is_main_guard and not module.is_notebook}
        body = [s for s in statements if s not in guards]
        chosen = slicing.needed(body, wanted, helpers)
        # A script is imported, so its main block runs only to supply a name that nothing else does.
        lacking = wanted.union(*(s.names.uses for s in chosen))
        lacking -= {name for s in body for name in s.names.binds}
        if module is self.main and any(s.names.binds & lacking for s in guards):
            return slicing.needed(statements, wanted, helpers)
        return chosen

    def _data_files(self, taken: Collection[str]) -> dict[str, bytes]:
        folder = self.main.path.parent
        paths = {PurePosixPath(name): data for name, data in self.work.files.items()}
        files = {
            path.relative_to(folder): data
            for path, data in paths.items()
            if path.is_relative_to(folder) and path.suffix not in CODE_SUFFIXES
        }
        folders = {
            parent for path in [*files, *map(PurePosixPath, taken)] for parent in path.parents
        }
        return {str(path): data for path, data in files.items() if path not in folders}


def _is_instant(statement: Statement) -> bool:
    return statement.is_plain_function and statement.is_inert and "**" not in statement.code[:200]
