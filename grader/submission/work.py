"""A submission as Python: its modules, which of them to grade, and what of them must run."""

import re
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
_MAYBE_CODE = (".txt", ".json", ".html", ".htm", "")
_HEADER = re.compile(r"^# *assignment: *(\S+)", re.MULTILINE | re.IGNORECASE)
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
        binders = {n: s for s in self.statements for n in s.names.binds if n in names}
        earnest = [s for s in binders.values() if not s.is_stub]
        return len(earnest), sum(not s.is_import for s in earnest), len(binders)


class Work:
    def __init__(self, submission: Submission) -> None:
        self.submission = submission
        self.parts: list[Part] = []
        self.modules: list[Module] = []
        self.helpers: list[Module] = []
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
        best = max(module.answered(names) for module in self.modules)
        if not best[0] and self.unreadable:  # The answers may be in the file that did not open.
            raise self.unreadable[0]
        tied = [module for module in self.modules if module.answered(names) == best]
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
        self.modules = {MAIN: self.main, **self._helpers({"numpy", *libraries})}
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
        functions = {n for s in steps if s.is_plain_function for n in s.names.binds}
        called = functions.intersection(self.names).union(*(s.calls for s in steps))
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
        scripts = [m for m in self.work.modules if m is not self.main and not m.is_notebook]
        folder = self.main.path.parent
        scripts += self.work.helpers
        importable = {module.path.stem: module for module in scripts}  # As after sys.path.append.
        for module in scripts:
            if module.path.is_relative_to(folder):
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

    def _slice(self, module: Module) -> list[Statement]:
        wanted = set(self.names)
        if module is not self.main:
            others = (s for m in self.modules.values() if m is not module for s in m.statements)
            wanted.update(word for s in others for word in re.findall(r"\w+", s.source))
        helpers = self.modules.keys() - {MAIN}
        guards = [s for s in module.statements if s.is_main_guard and not module.is_notebook]
        body = [s for s in module.statements if s not in guards]
        chosen = slicing.needed(body, wanted, helpers)
        # A script is imported, so its main block runs only to supply a name that nothing else does.
        lacking = wanted.union(*(s.names.uses for s in chosen))
        lacking -= {name for s in body for name in s.names.binds}
        if module is self.main and any(s.names.binds & lacking for s in guards):
            return slicing.needed(module.statements, wanted, helpers)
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
            return found
    return list(names) if len(names) == 1 else []


def _is_instant(statement: Statement) -> bool:
    return statement.is_plain_function and statement.is_inert and "**" not in statement.code[:200]


def _essence(module: Module, names: Collection[str]) -> tuple[str, ...]:
    return tuple("".join(s.source.split()) for s in slicing.needed(module.statements, names))
