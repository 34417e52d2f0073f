"""A submission as Python: its modules, and which of them to grade."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from grader.errors import SubmissionError
from grader.submission import magics, parsing, slicing
from grader.submission.document import BlankError, Document, Part, read_document
from grader.submission.files import Submission
from grader.submission.statement import Statement
from grader.text import decode, listed

CODE_SUFFIXES = (".py", ".ipynb")
_RENAMED_CODE = (".py.txt", ".ipynb.txt", ".ipynb.json")  # As browsers and Notepad save them.
_MAYBE_CODE = (".txt", ".json", ".html", ".htm", "")
_HEADER = re.compile(r"^# *assignment: *(\S+)", re.MULTILINE | re.IGNORECASE)
MAX_STATEMENTS = 10_000


class Answered(NamedTuple):
    """Counts of an assignment's names, in the order that ranks the files of a submission."""

    in_earnest: int  # Not as a starter's placeholder.
    written: int  # In earnest, and not just imported.
    present: int


@dataclass(eq=False)
class Module:
    path: PurePosixPath
    is_notebook: bool
    parts: dict[int, str]  # Their plain Python, by their numbers in the work.

    @cached_property
    def statements(self) -> list[Statement]:
        return [s for number, text in self.parts.items() for s in parsing.statements(text, number)]

    @cached_property
    def defined(self) -> set[str]:
        return {name for s in self.statements if not s.is_import for name in s.names.binds}

    def answered(self, names: Collection[str]) -> Answered:
        leftovers = self.leftovers(names)
        kept = (s for s in self.statements if s not in leftovers)
        binders = {n: s for s in kept for n in s.names.binds if n in names}
        earnest = [s for s in binders.values() if not s.is_stub]
        return Answered(len(earnest), sum(not s.is_import for s in earnest), len(binders))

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
        self.unreadable = [e for e in errors if not isinstance(e, BlankError)]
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
        if self.written and not any(module.answered(names).in_earnest for module in modules):
            modules = [*modules, *{module.path: module for module in self.written}.values()]
        best = max(module.answered(names) for module in modules)
        if not best.in_earnest and self.unreadable:
            raise self.unreadable[0]  # The answers may be in the file that did not open.
        tied = [module for module in modules if module.answered(names) == best]
        if best.in_earnest and len(tied) > 1 and len({_essence(m, names) for m in tied}) > 1:
            paths = listed(str(module.path) for module in tied[:5])
            raise SubmissionError(f"{paths} answer the same exercises differently. Keep one.")
        return tied[0]

    def add_helper(self, name: str, data: bytes) -> None:
        """A script that may be imported, but is never the one to grade."""
        self.files[name] = data
        if name.endswith(".py"):
            text = decode(data).replace("\r\n", "\n")
            parts = self._enter(Part(name, None, text), text)
            self.helpers.append(Module(PurePosixPath(name), False, parts))

    def add_helpers_beside(self, path: Path) -> None:
        """The scripts that it imports from its own folder, and that those import in turn."""
        for module in chain(self.modules, self.helpers):
            for name in {n.partition(".")[0] for s in module.statements for n in s.imports}:
                helper = path.with_name(f"{name}.py")
                if name.isidentifier() and helper.is_file() and helper.name not in self.files:
                    self.add_helper(helper.name, helper.read_bytes())

    def _add(self, document: Document) -> None:
        module = Module(PurePosixPath(document.name), document.parts[0].cell is not None, {})
        for part in document.parts:
            text = part.text if part.cell is None else magics.cell_body(part.text)
            module.parts |= self._enter(part, text)
            if file := part.cell and magics.written_file(part.text):
                path = PurePosixPath(document.name).with_name(file[0].strip(".") or "file")
                self.add_helper(str(path), file[1].encode())
                self.written += self.helpers[-1:] if path.suffix == ".py" else []
        if len(statements := module.statements) > MAX_STATEMENTS:
            raise SubmissionError(f"{document.name} has over {MAX_STATEMENTS:,} statements.")
        is_python = any(s.source.startswith(("def ", "import ", "class ")) for s in statements)
        if not is_python and not document.language.lower().startswith(("python", "ipython")):
            raise SubmissionError(f"{document.name} is in {document.language}, not in Python.")
        is_guess = module.path.suffix.lower() not in CODE_SUFFIXES and not module.is_notebook
        if is_guess and not is_python and not any(s.node and s.names.binds for s in statements):
            raise BlankError(f"{document.name} holds no Python. Is it only a link or a note?")
        self.modules.append(module)

    def _enter(self, part: Part, text: str) -> dict[int, str]:
        plain = magics.without_ipython(text)
        if plain.count("\n") != text.count("\n"):  # An exported `%%time` cell was unfolded.
            part = Part(part.file, part.cell, plain)
        self.parts.append(part)
        return {len(self.parts) - 1: plain}


def _candidates(names: Collection[str]) -> list[str]:
    """The scripts and notebooks or, where there are none, what may be one under another name."""
    for suffixes in CODE_SUFFIXES, _MAYBE_CODE:
        if found := [name for name in names if PurePosixPath(name).suffix.lower() in suffixes]:
            return found + [n for n in names if n.endswith(_RENAMED_CODE) and n not in found]
    return list(names) if len(names) == 1 else []


def _essence(module: Module, names: Collection[str]) -> tuple[str, ...]:
    return tuple(s.essence for s in slicing.needed(module.statements, names))
