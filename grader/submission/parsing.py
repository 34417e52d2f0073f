"""Splits code into top-level statements, so that a syntax error costs only its own."""

import ast
import re
import sys
import warnings
from collections.abc import Iterator

from grader.submission import magics
from grader.submission.statement import STRING_OR_COMMENT, Statement

_TOKEN = re.compile(rf"{STRING_OR_COMMENT}|\\\n|[][(){{}}\n]")
_CONTINUES = re.compile(r"[\s#)\]}]|(else|elif|except|finally)\b|$")
_DEFINITION = re.compile(r"(def|class|import|async def) \w|from [\w.]+ import ")
_NEXT_DEFINITION = re.compile(rf"\n(?={_DEFINITION.pattern})")
_PASTED = re.compile(rf"{STRING_OR_COMMENT}|[\xa0\u200b\ufeff]")
_INDENT = re.compile(r"^[ \t]*(?=[^\s#])", re.MULTILINE)
_UNPARSABLE = (SyntaxError, ValueError, RecursionError, MemoryError)


def statements(text: str, part: int) -> list[Statement]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return list(_parsed(text, part, 1))
        except _UNPARSABLE:
            return list(_recovered(_PASTED.sub(_retyped, text), part))


def _retyped(token: re.Match[str]) -> str:
    """Pasting brings spaces that look right to the student, and that Python refuses."""
    return {"\xa0": " ", "\u200b": "", "\ufeff": ""}.get(token[0], token[0])


def _parsed(text: str, part: int, first_line: int) -> Iterator[Statement]:
    body = ast.parse(text).body
    lines = text.encode().split(b"\n")  # The parser counts columns in bytes.
    for node in body:
        decorators = getattr(node, "decorator_list", [])
        line = min(each.lineno for each in (node, *decorators))
        while decorators and line > 1 and not lines[line - 1].lstrip().startswith(b"@"):
            line -= 1
        own = lines[line - 1 : node.end_lineno]
        own[-1] = own[-1][: node.end_col_offset]
        own[0] = own[0][node.col_offset :]
        line += first_line - 1
        if isinstance(node, ast.Try):
            yield from _sure_imports(node, part, first_line)
        if isinstance(node, ast.Import | ast.ImportFrom) and len(node.names) > 1:
            yield from _one_by_one(node, part, line)
        else:
            yield Statement(part, line, b"\n".join(own).decode(), node)


def _one_by_one(node: ast.Import | ast.ImportFrom, part: int, line: int) -> Iterator[Statement]:
    """A missing name must not take the others with it."""
    for alias in node.names:
        single = type(node)(**{**dict(ast.iter_fields(node)), "names": [alias]})
        yield Statement(part, line, ast.unparse(single), single)


def _sure_imports(block: ast.Try, part: int, first_line: int) -> Iterator[Statement]:
    """Copies of the imports in a `try` that a missing library above them would cut off."""
    at_risk = False
    for node in block.body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            for single in _one_by_one(node, part, node.lineno + first_line - 1):
                package = single.imports[0].partition(".")[0]
                if package != "numpy" and package not in sys.stdlib_module_names:
                    at_risk = True
                elif at_risk and not single.source.endswith("*"):
                    yield single


def _recovered(text: str, part: int) -> Iterator[Statement]:
    start, line, is_first = 0, 1, True
    unclosed: set[int] = set()
    while start < len(text):
        block = text[start : _block_end(text, start, unclosed)]
        try:
            yield from list(_parsed(block, part, line))
        except _UNPARSABLE as error:
            block = block[: _damage_end(block, error)]
            found = _unindented(block, part, line, is_first) or _mended(block, part, line, error)
            yield from found
        is_first = is_first and not _INDENT.search(block)
        start, line = start + len(block), line + block.count("\n")


def _block_end(text: str, start: int, unclosed: set[int]) -> int:
    """Where the next statement at the left margin begins. Remembers brackets that never close."""
    end, line_start, decorating = len(text), start, False
    opened: list[int] = []
    for token in _TOKEN.finditer(text, start):
        if token[0] in "([{":
            if token.start() not in unclosed:
                opened.append(token.start())
        elif token[0] in ")]}":
            del opened[-1:]
        elif token[0] == "\n":
            if text[line_start] not in " \t\n#)":
                decorating = text[line_start] == "@"
            line_start = token.end()
            if decorating or _CONTINUES.match(text, line_start):
                continue
            if not opened or _DEFINITION.match(text, line_start):
                end = line_start
                break
    unclosed.update(opened)
    return _block_end(text, start, unclosed) if opened else end


def _damage_end(block: str, error: BaseException) -> int:
    """How much of a block that does not parse belongs to its first statement."""
    lines = block.split("\n")
    line = getattr(error, "lineno", None) or 1
    if 1 < line <= len(lines):
        before = "\n".join(lines[: line - 1]) + "\n"
        if _is_complete(before):
            return len(before)  # A stray line follows a finished statement.
    # An unclosed docstring swallows the functions below it.
    own = _NEXT_DEFINITION.search(block) if block.startswith("@") else None
    swallowed = _NEXT_DEFINITION.search(block, own.end() if own else 0)
    return swallowed.end() if swallowed else len(block)


def _is_complete(source: str) -> bool:
    try:
        last = ast.parse(source).body[-1]
    except (*_UNPARSABLE, IndexError):
        return False
    if isinstance(last, ast.ClassDef):
        last = last.body[-1]
    return _returns(last.body) if isinstance(last, ast.FunctionDef) else not hasattr(last, "body")


def _returns(body: list[ast.stmt]) -> bool:
    """Whether nothing after it could be reached, so that what follows is no part of it."""
    while body and isinstance(last := body[-1], ast.If) and _returns(last.body):
        body = last.orelse
    return any(isinstance(node, ast.Return) for node in body)


def _unindented(block: str, part: int, line: int, is_first: bool) -> list[Statement]:
    """Indented code that belongs to no block above it: imports, or the first lines of all."""
    if not (indent := _INDENT.search(block)) or not indent[0]:
        return []
    try:
        found = list(_parsed(re.sub(f"(?m)^{indent[0]}", "", block), part, line))
    except _UNPARSABLE:
        return []
    if not found or not (is_first or all(statement.is_import for statement in found)):
        return []
    return [
        Statement(part, line, "", None, (found[0].line, "an indent, which was ignored")),
        *found,
    ]


def _mended(block: str, part: int, line: int, error: BaseException) -> list[Statement]:
    run = magics.as_import(block)
    if not run and magics.is_shell(block):
        return []
    try:
        return list(_parsed(run or block, part, line))
    except _UNPARSABLE:
        pass
    try:
        if plain := magics.translated(block):
            return list(_parsed(plain, part, line))
    except _UNPARSABLE:
        pass
    offset = min((getattr(error, "lineno", None) or 1) - 1, block.rstrip().count("\n"))
    reason = getattr(error, "msg", "it is nested too deeply")
    reason = re.sub(r" \(detected at line \d+\)| on line \d+", "", reason)
    return [Statement(part, line, block.rstrip(), None, (line + offset, reason))]
