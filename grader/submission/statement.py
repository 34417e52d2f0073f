"""One top-level statement, and what can be told about it without running it."""

import ast
import re
import symtable
import warnings
from dataclasses import dataclass
from functools import cached_property

STRING_OR_COMMENT = (
    r'"""(?:\\[\s\S]|[^\\])*?"""|'
    r"'''(?:\\[\s\S]|[^\\])*?'''|"
    r'"(?:\\[\s\S]|[^"\\\n])*+"|'
    r"'(?:\\[\s\S]|[^'\\\n])*+'|#.*"
)
_PROSE = re.compile(STRING_OR_COMMENT)
_CALLED = re.compile(
    r"(?<![.\w])(\w+) *\(|(?:key=|dtype=|map\(|isinstance\(\w+, *|defaultdict\()(\w+)"
)
_BROKEN_NAME = re.compile(r"^(?:def|class) +(\w+)|^(\w+) *=", re.MULTILINE)
_INERT = (ast.Constant, ast.Name, ast.Attribute, ast.UnaryOp, ast.BinOp, ast.Tuple)
_SYNTAX = (ast.operator, ast.unaryop, ast.expr_context)


@dataclass(frozen=True)
class Names:
    binds: frozenset[str]
    uses: frozenset[str]  # Global names that it reads, at once or when its functions are called.
    runs: frozenset[str]  # Those of them that it may read at once.
    sets: frozenset[str]  # Global names that its functions assign.


@dataclass(eq=False)
class Statement:
    part: int
    line: int
    source: str
    node: ast.stmt | None
    syntax_error: tuple[int, str] | None = None

    @property
    def is_plain_function(self) -> bool:
        return isinstance(self.node, ast.FunctionDef) and not self.node.decorator_list

    @property
    def is_definition(self) -> bool:
        return isinstance(self.node, ast.FunctionDef | ast.ClassDef)

    @property
    def is_import(self) -> bool:
        return isinstance(self.node, ast.Import | ast.ImportFrom)

    @cached_property
    def code(self) -> str:
        """The source without comments and plain strings."""
        return _PROSE.sub(lambda m: m[0] if "{" in m[0] and m[0][0] != "#" else " ", self.source)

    @property
    def essence(self) -> str:
        """The source without comments and layout."""
        return "".join(_PROSE.sub(lambda m: "" if m[0][0] == "#" else m[0], self.source).split())

    @cached_property
    def names(self) -> Names:
        # Type hints are never evaluated, but decorators and dataclasses may look their names up.
        no_hints = "from __future__ import annotations\n" if self.is_plain_function else ""
        try:
            with warnings.catch_warnings(action="ignore"):
                table = symtable.symtable(no_hints + self.source, "", "exec")
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            meant = frozenset(map("".join, _BROKEN_NAME.findall(self.source)[:1]))
            return Names(meant, frozenset(), frozenset(), frozenset())
        top = table.get_symbols()
        binds = {s.get_name() for s in top if s.is_assigned() or s.is_imported()}
        if ":=" in self.source:  # From Python 3.12, the table omits one inside a comprehension.
            binds.update(re.findall(r"\b(\w+) *:=", self.code))
        now = {s.get_name() for s in top if s.is_referenced()}
        uses, sets, scopes = set(now), set(), table.get_children()
        for scope in scopes:
            scopes += scope.get_children()
            for symbol in scope.get_symbols():
                if symbol.is_global() or (scope.get_type() == "class" and symbol.is_referenced()):
                    uses.add(symbol.get_name())
                if symbol.is_declared_global():
                    sets.add(symbol.get_name())
        if isinstance(self.node, ast.FunctionDef) and self.is_plain_function:
            binds, now = {self.node.name}, now if self.is_inert else uses
        else:
            now = uses
        return Names(*map(frozenset, (binds, uses, now, sets)))

    @cached_property
    def calls(self) -> frozenset[str]:
        """The global names that it uses as functions."""
        return self.names.uses.intersection(map("".join, _CALLED.findall(self.code)))

    @cached_property
    def imports(self) -> list[str]:
        """The dotted names that it imports, in its functions too. A star is `module.*`."""
        found: list[str] = []
        for node in ast.walk(self.node) if self.node and "import" in self.source else ():
            if isinstance(node, ast.Import):
                found += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                found += [f"{node.module or ''}.{alias.name}".lstrip(".") for alias in node.names]
        return found

    @cached_property
    def is_inert(self) -> bool:
        """Whether it calls nothing, and makes nothing that a later call could change."""
        return self.is_import or (self.node is not None and _is_inert(self.node))

    @cached_property
    def is_stub(self) -> bool:
        """Whether it is a starter's placeholder."""
        return self.node is not None and _is_stub(self.node)

    @property
    def is_main_guard(self) -> bool:
        guard = re.match(r"""if\W+__name__ *== *["']__main__["']\)? *:""", self.source)
        return bool(guard) and isinstance(self.node, ast.If) and not self.node.orelse


def _is_inert(node: ast.AST | None) -> bool:
    match node:
        case None | ast.Pass():
            return True
        case ast.FunctionDef(args=args, decorator_list=[]):
            return all(map(_is_inert, [*args.defaults, *args.kw_defaults]))
        case ast.ClassDef(bases=[], keywords=[], decorator_list=[]):
            return all(map(_is_inert, node.body))
        case ast.Assign(targets=[ast.Name()]) | ast.AnnAssign(target=ast.Name()) | ast.Expr():
            return _is_inert(node.value)
    return all(isinstance(inner, _INERT + _SYNTAX) for inner in ast.walk(node))


def _is_stub(node: ast.AST) -> bool:
    match node:
        case ast.FunctionDef(body=body) | ast.ClassDef(body=body, bases=[]):
            return all(map(_is_stub, body))
        case ast.Raise(exc=ast.Name(id=name) | ast.Call(func=ast.Name(id=name))):
            return name == "NotImplementedError"
        case ast.Assign(value=ast.Constant(value=value)):
            return value is ...
        case ast.Pass() | ast.Expr(value=ast.Constant()):
            return True
    return False
