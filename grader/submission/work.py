"""A submission as Python: its modules, which of them to grade, and what of them must run."""

import re
import sys
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath

from grader.errors import SubmissionError
from grader.submission import magics, parsing, slicing
from grader.submission.document import Document, Part, read_document
from grader.submission.files import Submission
from grader.submission.program import MAIN, Program, Step
from grader.submission.statement import Statement
from grader.text import decode, listed

_CODE_SUFFIXES = (".py", ".ipynb")
_RENAMED_CODE = (".py.txt", ".ipynb.txt", ".ipynb.json")  # As browsers and Notepad save them.
_MAYBE_CODE = (".txt", ".json", ".html", ".htm", "")
_HEADER = re.compile(r"^# *assignment: *(\S+)", re.MULTILINE | re.IGNORECASE)
_BUILT_IN = {"math", *sys.builtin_module_names}  # No file can shadow these.
MAX_STATEMENTS = 10_000


@dataclass(eq=False)
class Module:
    path: PurePosixPath
    is_notebook: bool
    statements: list[Statement]

    @cached_property
    def defined(self) -> set[str]:
        return {name for s in self.statements if not s.is_import for name in s.names.binds}

    def answered(self, names: Collection[str]) -> tuple[int, int, int]:
        """How many of the names it has in earnest, how many it writes itself, and has at all."""
        leftovers = self.leftovers(names)
        kept = (s for s in self.statements if s not in leftovers)
        binders = {n: s for s in kept for n in s.names.binds if n in names}
        earnest = [s for s in binders.values() if not s.is_stub]
        return len(earnest), sum(not s.is_import for s in earnest), len(binders)

    def leftovers(self, names: Collection[str]) -> dict[Statement, str]:
        """The starter's placeholders that were left below the answers to these names."""
        written: set[tuple[str, bool]] = set()  # A value is no answer to a function's placeholder.
        found = {}
        for statement in self.statements:
            for name in statement.names.binds.intersection(names):
                if not statement.is_stub and not statement.is_import:
                    written.add((name, statement.is_definition))
                elif statement.is_stub and (name, statement.is_definition) in written:
                    found[statement] = name
        return found


class Work:
    def __init__(self, submission: Submission) -> None:
        self.submission = submission
        self.parts: list[Part] = []
        self.modules: list[Module] = []
        self.helpers: list[Module] = []
        self.written: list[Module] = []  # The helpers that `%%writefile` cells make.
        self.files = dict(submission.files)
        errors: list[SubmissionError] = []
        for name in _candidates(submission.files):
            try:
                self._add(read_document(name, submission.files[name]))
            except SubmissionError as error:
                errors.append(error)
        self.unreadable = [e for e in errors if not str(e).endswith(("is empty.", "code in it."))]
        if not self.modules:
            nothing = SubmissionError(f"{submission.name} holds no Python script or notebook.")
            raise errors[0] if errors else nothing

    @property
    def header(self) -> str | None:
        """The assignment that the starter's first lines name."""
        return next((m[1] for part in self.parts if (m := _HEADER.search(part.text[:500]))), None)

    def main(self, names: Collection[str]) -> Module:
        """The module that answers the most of these names."""
        modules = self.modules
        if self.written and not any(module.answered(names)[0] for module in modules):
            modules = [*modules, *{module.path: module for module in self.written}.values()]
        best = max(module.answered(names) for module in modules)
        if not best[0] and self.unreadable:  # The answers may be in the file that did not open.
            raise self.unreadable[0]
        tied = [module for module in modules if module.answered(names) == best]
        if best[0] and len(tied) > 1 and len({_essence(module, names) for module in tied}) > 1:
            paths = listed(str(module.path) for module in tied[:5])
            raise SubmissionError(f"{paths} answer the same exercises differently. Keep one.")
        return tied[0]

    def add_helper(self, name: str, data: bytes) -> None:
        """A script that may be imported, but is never the one to grade."""
        self.files[name] = data
        if name.endswith(".py"):
            text = decode(data).replace("\r\n", "\n")
            statements = self._parse(Part(name, None, text), text)
            self.helpers.append(Module(PurePosixPath(name), False, statements))

    def _add(self, document: Document) -> None:
        statements: list[Statement] = []
        for part in document.parts:
            text = part.text if part.cell is None else magics.cell_body(part.text)
            statements += self._parse(part, text)
            if file := part.cell and magics.written_file(part.text):
                path = PurePosixPath(document.name).with_name(file[0].strip(".") or "file")
                self.add_helper(str(path), file[1].encode())
                self.written += self.helpers[-1:] if path.suffix == ".py" else []
        if len(statements) > MAX_STATEMENTS:
            raise SubmissionError(f"{document.name} has over {MAX_STATEMENTS:,} statements.")
        is_python = any(s.source.startswith(("def ", "import ", "class ")) for s in statements)
        if not is_python and not document.language.lower().startswith(("python", "ipython")):
            raise SubmissionError(f"{document.name} is in {document.language}, not in Python.")
        is_notebook = document.parts[0].cell is not None
        self.modules.append(Module(PurePosixPath(document.name), is_notebook, statements))

    def _parse(self, part: Part, text: str) -> list[Statement]:
        plain = magics.without_ipython(text)
        if plain.count("\n") != text.count("\n"):  # An exported `%%time` cell was unfolded.
            part = Part(part.file, part.cell, plain)
        self.parts.append(part)
        return parsing.statements(plain, len(self.parts) - 1)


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
            if not name.endswith(_CODE_SUFFIXES)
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
            if path.is_relative_to(folder) and path.suffix not in _CODE_SUFFIXES
        }
        folders = {
            parent for path in [*files, *map(PurePosixPath, taken)] for parent in path.parents
        }
        return {str(path): data for path, data in files.items() if path not in folders}


def _candidates(names: Collection[str]) -> list[str]:
    """The scripts and notebooks or, where there are none, what may be one under another name."""
    for suffixes in _CODE_SUFFIXES, _MAYBE_CODE:
        if found := [name for name in names if PurePosixPath(name).suffix.lower() in suffixes]:
            return found + [n for n in names if n.endswith(_RENAMED_CODE) and n not in found]
    return list(names) if len(names) == 1 else []


def _is_instant(statement: Statement) -> bool:
    return statement.is_plain_function and statement.is_inert and "**" not in statement.code[:200]


def _essence(module: Module, names: Collection[str]) -> tuple[str, ...]:
    return tuple(s.essence for s in slicing.needed(module.statements, names))
