"""Explains what did not load, down to its root cause.

Everything here comes from the submission's text and its first load, before any test has run. So it
can be said to the student whatever the hidden tests hold.
"""

import ast
import builtins
import re
import sys
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from importlib.util import find_spec

from msgspec.structs import replace

from grader.course import starter
from grader.course.model import Assignment, Exercise
from grader.judge.failure import reason
from grader.results import Code, Frame
from grader.sandbox.messages import Error, Loaded
from grader.submission.plan import Plan
from grader.submission.statement import Statement
from grader.text import counted, listed, printable, quoted

MAX_NOTES = 12
_FILE_READ = re.compile(
    r"""\b(?:read_\w+|open|load\w*|genfromtxt)\(\s*r?["']([^"'\n]{1,200})["']\s*(?!, *["']w)"""
)


@dataclass
class Causes:
    assignment: Assignment
    plan: Plan
    loaded: Loaded
    stopped: dict[int, str]

    def place(self, part: int, line: int) -> str:
        where = self.plan.work.parts[part]
        file = "" if where.file == str(self.plan.main.path) else f"{printable(where.file)}, "
        return f"{file}cell {where.cell}, line {line}" if where.cell else f"{file}line {line}"

    def trace(self, error: Error) -> list[Frame]:
        frames = []
        for part, line, function in error.frames[-6:]:
            lines = self.plan.work.parts[part].text.split("\n") if part in self._parts else []
            if 0 < line <= len(lines):
                place = f"{self.place(part, line)}, in {printable(function[:60])}"
                frames.append(Frame(place, printable(lines[line - 1].strip()[:300])))
        return [frame for n, frame in enumerate(frames) if frame not in frames[:n]]

    def code(self, exercise: Exercise) -> list[Code]:
        last = (self._definitions(name)[-1:] for name in exercise.names)
        statements = dict.fromkeys(statement for found in last for statement in found)
        return [
            Code(self.place(s.part, s.line), s.line, printable(s.source[:20_000]))
            for s in statements
        ]

    def diagnosis(self, exercise: Exercise) -> str | None:
        """Why an exercise that ran into errors could not have worked."""
        for name in exercise.names:
            if sentence := self._absence(name) or self._wrong_signature(exercise, name):
                return sentence
        reached = self.plan.reached(exercise.names)
        for statement in reached:
            if not statement.is_import and (library := self._refused_library(statement)):
                return f"It imports {library}, which this assignment does not allow in answers."
        used = sorted({name for s in reached if s not in self._failed for name in s.names.uses})
        for name in used:
            if cause := self._root_cause(name):
                return f"`{name}` is undefined because {cause}."
        for name in used:
            if not self._is_defined(name):
                remedy = " Add `import numpy as np`." if name == "np" else ""
                return f"Your answer uses `{name}`, which the file never defines.{remedy}"
        return None

    def _absence(self, name: str) -> str | None:
        if cause := self._root_cause(name):
            return f"`{name}` is undefined because {cause}."
        if name in self.plan.binders or name in self.loaded.callables:
            return None
        for module in self.plan.work.modules:
            if module is not self.plan.main and module.answered([name]).written:
                there, graded = (printable(str(m.path)) for m in (module, self.plan.main))
                return f"`{name}` is in {there}, but only {graded} is graded. Move it there."
        others = {n.lower(): n for n in self.plan.main.defined - set(self.assignment.names)}
        containing = [other for other in sorted(others) if name.lower() in other]
        for near in get_close_matches(name.lower(), others, n=1, cutoff=0.75) or containing:
            return f"`{name}` is not defined. Did you mean `{others[near]}`? Rename it to `{name}`."
        for statement in self.plan.main.statements:
            if re.search(rf"^[ \t]+def {name}\b", statement.source, re.MULTILINE):
                where = self.place(statement.part, statement.line)
                return f"`{name}` is inside the block at {where}. Move it to the left margin."
        return f"`{name}` is not defined."

    def _wrong_signature(self, exercise: Exercise, name: str) -> str | None:
        node = next((s.node for s in self._definitions(name)[-1:]), None)
        if not isinstance(node, ast.FunctionDef) or node.decorator_list or node.args.kwarg:
            return None
        theirs, wanted = node.args, starter.signature(exercise, name)
        if wanted is None or theirs.vararg:
            return None
        required = len(wanted.args) - len(wanted.defaults)
        optional = [[arg.arg for arg in each.args[required:]] for each in (theirs, wanted)]
        fits = len(theirs.args) - len(theirs.defaults) <= required <= len(theirs.args)
        if fits and optional[0][: len(optional[1])] == optional[1]:
            return None
        return (
            f"Your function is `{name}({printable(ast.unparse(theirs)[:200])})`, "
            f"but the exercise calls `{name}({ast.unparse(wanted)})`."
        )

    def notes(self) -> list[str]:
        notes = [
            f"{_capital(self._failure(statement))}."
            for statement in self.plan.statements
            if statement in self._failed
        ]
        skipped = [s for s in self.plan.main.statements if s not in self._numbers and s.node]
        known_files = {*self.assignment.data, *(f.rpartition("/")[2] for f in self.plan.work.files)}
        for statement in skipped:
            for file in {*_FILE_READ.findall(statement.source)} - known_files:
                notes.append(
                    f"{_capital(self._at(statement))} reads {printable(file)}, which the grader "
                    "does not have. No graded answer needs it."
                )
        if len(notes) > MAX_NOTES:
            notes[MAX_NOTES:] = [
                f"{counted(len(notes) - MAX_NOTES, 'more statement')} did not load."
            ]
        for name in self.plan.names:
            if len(found := [s for s in self._definitions(name) if s.is_plain_function]) > 1:
                notes.append(
                    f"`{name}` is defined {len(found)} times. "
                    f"The last one, at {self._at(found[-1])}, is graded."
                )
        for stub, name in [*self.plan.main.leftovers(self.plan.names).items()][:MAX_NOTES]:
            notes.append(f"The empty `{name}` at {self._at(stub)} was ignored. Yours is above it.")
        if retried := [s for s, number in self._numbers.items() if number in self.loaded.retried]:
            places = listed(map(self._at, retried[:5]))
            notes.append(f"{_capital(places)} needed a name defined further down, and ran again.")
        if restored := sorted(self.plan.binders.keys() & self.loaded.restored):
            notes.append(
                f"Your scratch work overwrites or deletes {quoted(restored)}. "
                "The function or module of that name was put back for grading."
            )
        if idle := [s for s in skipped if not s.is_inert]:
            notes.append(
                f"Skipped {counted(len(idle), 'statement')} that no graded answer needs, "
                f"the first at {self._at(idle[0])}."
            )
        return notes

    @cached_property
    def _parts(self) -> range:
        return range(len(self.plan.work.parts))

    @cached_property
    def _numbers(self) -> dict[Statement, int]:
        return {statement: number for number, statement in enumerate(self.plan.numbered)}

    @cached_property
    def _failed(self) -> set[Statement]:
        numbers = {*self.loaded.failures, *self.stopped}
        broken = {statement for statement in self.plan.statements if statement.syntax_error}
        return broken | {s for s, number in self._numbers.items() if number in numbers}

    def _at(self, statement: Statement) -> str:
        return self.place(statement.part, statement.line)

    def _definitions(self, name: str) -> list[Statement]:
        binders = self.plan.binders.get(name, [])
        return [s for s in binders if s.source.startswith(("def ", "class ", "@"))] or binders

    def _is_defined(self, name: str) -> bool:
        hidden_binders = any(
            name in s.names.sets or any(n.endswith("*") for n in s.imports)
            for s in self.plan.numbered
        )
        own = name in self.plan.binders or name.startswith("__") or name == "display"
        return own or hidden_binders or hasattr(builtins, name)

    def _root_cause(self, name: str, depth: int = 0) -> str | None:
        binders = [s for s in self.plan.binders.get(name, []) if not s.is_stub]
        if not binders and not hasattr(builtins, name):
            binders = [s for s in self.plan.numbered if s.source.endswith("import *")]
        if not binders or not self._failed.issuperset(binders):
            return None
        error = self.loaded.failures.get(self._numbers[binders[0]])
        if error and error.builtin == "NameError" and error.subject != name and depth < 20:
            return self._root_cause(error.subject, depth + 1) or self._failure(binders[0])
        return self._failure(binders[0])

    def _failure(self, statement: Statement) -> str:
        if statement.syntax_error:
            line, message = statement.syntax_error
            return f"{self.place(statement.part, line)} has a syntax error ({printable(message)})"
        at, number = self._at(statement), self._numbers[statement]
        if number in self.stopped:
            limits = self.assignment.limits
            why = reason(self.stopped[number], replace(limits, cpu_seconds=limits.load_seconds))
            return f"{at} was left out ({why[0].lower()}{why[1:].partition('. ')[0].rstrip('.')})"
        error = self.loaded.failures[number]
        subject, text = printable(error.subject[:200]), printable(error.text[:200])
        if library := statement.is_import and self._refused_library(statement):
            if (
                library.strip("`") == self.plan.main.path.stem
                and statement not in self.plan.main.statements
            ):
                return f"{at} imports the graded file itself, which a helper cannot do"
            if not find_spec(library.strip("`")):  # More likely a file of the student's own.
                return f"{at} needs {library}, which is neither handed in nor an allowed library"
            return f"{at} imports {library}, which this assignment does not allow in answers"
        if error.builtin == "ModuleNotFoundError":
            return f"{at} imports {subject}, which is neither installed nor handed in"
        if error.builtin in ("FileNotFoundError", "PermissionError"):
            return f"{at} could not read {subject or text.removesuffix(' not found.')}"
        if error.builtin == "EOFError":
            return f"{at} asks for input, and nobody is there to type"
        if error.builtin == "SystemExit":
            return f"{at} tries to end the program"
        return f"{at} raised {printable(error.type_name[:60])}: {text}".rstrip(".: ")

    def _refused_library(self, statement: Statement) -> str | None:
        if (libraries := self.assignment.keys.libraries) is None:
            return None
        helpers = (name.partition(".")[0] for name in self.plan.modules)
        allowed = {*libraries, *helpers, *sys.stdlib_module_names}
        packages = (name.partition(".")[0] for name in statement.imports)
        return next((f"`{package}`" for package in packages if package not in allowed), None)


def _capital(text: str) -> str:
    return text[0].upper() + text[1:] if text.startswith(("line", "cell")) else text
