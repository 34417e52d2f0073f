"""Chooses the statements that the graded names need. When in doubt, a statement runs.

A statement is needed if it binds a needed name, or if it can reach a needed object that is able to
change. Effects that pass through no variable (files, settings, the global random generators) are
recognised by the words that cause them.
"""

import ast
import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property

from grader.submission.statement import Statement

READS_FILES = re.compile(
    r"\b(open|load\w*|read\w*|genfromtxt|fromfile|imread|listdir|glob|exists|is_?file|Path|\w*input|getline\w*|walk|scandir|connect|\w*File\w*|memmap)\b"
)
_WRITES_FILES = re.compile(
    r"\b(open|save(?!fig)\w*|write\w*|to_(csv|json|pickle|parquet|excel)|tofile|dump|extract\w*"
    r"|mkdir|makedirs|shutil|rename|unlink|os\.(remove|replace))\b"
)
_SETTINGS = re.compile(
    r"\b(seterr\w*|set_printoptions|setrecursionlimit|set_int_max_str_digits|filterwarnings"
    r"|simplefilter|resetwarnings|chdir|[gs]etcontext|setlocale|environ|putenv)\b"
)
_LIBRARY_SETTING = re.compile(r"set_option|set_config|set_default_\w+|register\w*")
_DYNAMIC = re.compile(
    r"(?<![.\w])(globals|exec|eval) *\(|\bvars\(\)|sys\.modules|builtins|__main__"
)
_DRAWS = re.compile(
    r"\brandom\b(?!\.(default_rng|RandomState|Random|Generator)\b)|\.(sample|rvs)\(|sklearn|torch"
    r"|(numpy|pylab) import \*"
)
_PLOTTING = ("matplotlib", "seaborn", "plotly")
MAX_ROUNDS = 20  # Each looks at every statement, so a longer chain of effects runs them all.


def needed(
    statements: list[Statement], wanted: Iterable[str], helpers: Collection[str] = ()
) -> list[Statement]:
    """The statements to run, in order. `helpers` are the submission's own modules."""
    chosen = _Slice(statements, helpers).grow(wanted)
    return [statement for statement in statements if statement in chosen]


class _Slice:
    def __init__(self, statements: list[Statement], helpers: Collection[str]) -> None:
        self.statements = statements
        self.helpers = {name.partition(".")[0] for name in helpers}
        self.binders: dict[str, list[Statement]] = defaultdict(list)
        self.users: dict[str, list[Statement]] = defaultdict(list)
        for statement in statements:
            for name in statement.names.binds:
                self.binders[name].append(statement)
            for name in statement.names.uses:
                self.users[name].append(statement)
        self.chosen: set[Statement] = set()
        self.names: set[str] = set()

    def grow(self, wanted: Iterable[str]) -> set[Statement]:
        self._need(wanted)
        self._choose(s for s in self.statements if any(n.endswith("*") for n in s.imports))
        for _ in range(MAX_ROUNDS):
            if not (more := self._with_effects() - self.chosen):
                return self.chosen
            self._choose(more)
        return set(self.statements)

    def _choose(self, statements: Iterable[Statement]) -> None:
        fresh = set(statements) - self.chosen
        self.chosen |= fresh
        self._need(name for s in fresh for name in s.names.binds | s.names.uses)

    def _need(self, names: Iterable[str]) -> None:
        waiting = list(names)
        while waiting:
            if (name := waiting.pop()) not in self.names:
                self.names.add(name)
                for statement in set(self.binders[name]) - self.chosen:
                    self.chosen.add(statement)
                    waiting += statement.names.binds | statement.names.uses

    def _with_effects(self) -> set[Statement]:
        """The statements that may change what the chosen ones compute."""
        everything = set(self.statements)
        if any(_DYNAMIC.search(s.code) or self._has_helper_star(s) for s in self.chosen):
            return everything
        if all(s.is_inert and not s.is_import for s in everything - self.chosen):
            return self.chosen
        causes = {s for s in everything if _SETTINGS.search(s.code) or _DYNAMIC.search(s.code)}
        if any(READS_FILES.search(s.code) for s in self.chosen):
            causes |= {s for s in everything if _WRITES_FILES.search(s.code)}
        if any(self._packages(s) & self.helpers for s in self.chosen):
            causes |= {s for s in everything if self._packages(s) & self.helpers}
        changeable = self.names & self._changeable
        packages = {p for s in self.chosen if s.names.binds & self.names for p in self._packages(s)}
        for name in self._changeable:  # One module may go by two names.
            if any(s.is_import and self._packages(s) & packages for s in self.binders[name]):
                changeable.add(name)
        found = {s for s in self._running(causes, changeable) if not self._only_plots(s)}
        return found | self._before_last_draw()

    def _running(self, causes: set[Statement], names: Iterable[str] = ()) -> set[Statement]:
        """The statements that at once run any of `causes`, or reach any of `names`."""
        found = {s for s in causes if not s.is_inert or s.is_import}
        waiting, seen = [*names, *(name for s in causes for name in s.names.binds)], set()
        while waiting:
            if (name := waiting.pop()) not in seen:
                seen.add(name)
                for statement in self.users[name]:
                    waiting += statement.names.binds
                    if name in statement.names.runs:
                        found.add(statement)
        return found

    def _before_last_draw(self) -> set[Statement]:
        """After a seed, any library call may move the generator that a needed value comes from."""
        if not any("seed" in s.code for s in self.statements):
            return set()
        drawing = self._running({s for s in self.statements if _DRAWS.search(s.code)}) & self.chosen
        draws = [n for n, s in enumerate(self.statements) if s in drawing and not s.is_import]
        return {s for s in self.statements[: max(draws, default=0)] if not s.is_inert}

    @cached_property
    def _changeable(self) -> set[str]:
        """Names that a statement can change without binding them."""
        changeable: set[str] = set()
        passed_around: set[str] = set()
        through_alias = False
        defined = {
            n for s in self.statements if s.is_import or s.is_definition for n in s.names.binds
        }
        for statement in self.statements:
            names = statement.names
            changeable |= names.sets
            if not statement.is_inert or self._packages(statement) & self.helpers:
                changeable |= names.binds
            stored, bare = _stores_and_values(statement)
            changeable |= stored & names.uses
            passed_around |= bare & names.uses
            own = stored & defined & names.uses
            through_alias |= bool(stored - own - {"self"})
            if stored and re.search(r"__class__|type\(|\bcls\b", statement.code):
                changeable |= names.binds
        if through_alias:
            changeable |= passed_around & defined
        return changeable

    def _only_plots(self, statement: Statement) -> bool:
        if not isinstance(statement.node, ast.Expr):
            return False
        calls = [_root(n.func) for n in ast.walk(statement.node) if isinstance(n, ast.Call)]
        return bool(calls) and self._plotters.issuperset(calls)

    @cached_property
    def _plotters(self) -> set[str]:
        """The names that only a plotting library supplies."""
        origins = {name: [*map(self._packages, found)] for name, found in self.binders.items()}
        return {
            name
            for name, found in origins.items()
            if found and all(packages and packages.issubset(_PLOTTING) for packages in found)
        }

    def _has_helper_star(self, statement: Statement) -> bool:
        stars = [name for name in statement.imports if name.endswith("*")]
        return any(name.partition(".")[0] in self.helpers for name in stars)

    @staticmethod
    def _packages(statement: Statement) -> set[str]:
        return {name.partition(".")[0] for name in statement.imports}


def _stores_and_values(statement: Statement) -> tuple[set[str], set[str]]:
    """The names whose attributes it sets, and the names that it passes on as values."""
    stored: set[str] = set()
    values: set[str] = set()
    applied: set[ast.AST] = set()
    for node in ast.walk(statement.node) if statement.node else ():
        if isinstance(node, ast.Name):
            if node not in applied:
                values.add(node.id)
        elif isinstance(node, ast.Attribute):
            applied.add(node.value)
            sets_up = node.attr == "__dict__" or _LIBRARY_SETTING.fullmatch(node.attr)
            if sets_up or not isinstance(node.ctx, ast.Load):
                stored.add(_root(node))
        elif isinstance(node, ast.Subscript):
            if isinstance(node.value, ast.Attribute) and not isinstance(node.ctx, ast.Load):
                stored.add(_root(node))
        elif isinstance(node, ast.Call):
            applied.add(node.func)
            if _root(node.func) in ("setattr", "delattr", "vars") and node.args:
                stored.add(_root(node.args[0]))
    return stored, values


def _root(node: ast.AST) -> str:
    """The name that `a.b[c](d).e` starts with."""
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Call):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else ""
