"""Splits code into top-level statements, so that a syntax error costs only its own."""

import ast
import re
import warnings
from collections.abc import Iterator

from grader.submission import magics
from grader.submission.statement import STRING_OR_COMMENT, Statement

_TOKEN = re.compile(rf"{STRING_OR_COMMENT}|\\\n|[][(){{}}\n]")
_CONTINUES = re.compile(r"[\s#)\]}]|(else|elif|except|finally)\b|$")
_DEFINITION = re.compile(r"(def|class|import|async def) \w|from [\w.]+ import ")
_NEXT_DEFINITION = re.compile(rf"\n(?={_DEFINITION.pattern})")
_UNPARSABLE = (SyntaxError, ValueError, RecursionError, MemoryError)


def statements(text: str, part: int) -> list[Statement]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return list(_parsed(text, part, 1))
        except _UNPARSABLE:
            return list(_recovered(text, part))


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
        if isinstance(node, ast.Import | ast.ImportFrom) and len(node.names) > 1:
            for alias in node.names:  # A missing name must not take the others with it.
                single = type(node)(**{**dict(ast.iter_fields(node)), "names": [alias]})
                yield Statement(part, line, ast.unparse(single), single)
        else:
            yield Statement(part, line, b"\n".join(own).decode(), node)


def _recovered(text: str, part: int) -> Iterator[Statement]:
    start, line = 0, 1
    while start < len(text):
        block = text[start : _block_end(text, start)]
        try:
            yield from list(_parsed(block, part, line))
        except _UNPARSABLE as error:
            block = block[: _damage_end(block, error)]
            yield from _mended(block, part, line, error)
        start, line = start + len(block), line + block.count("\n")


def _block_end(text: str, start: int) -> int:
    """Where the next statement at the left margin begins."""
    depth, line_start, decorating = 0, start, False
    for token in _TOKEN.finditer(text, start):
        if token[0] in "([{":
            depth += 1
        elif token[0] in ")]}":
            depth = max(depth - 1, 0)
        elif token[0] == "\n":
            if text[line_start] not in " \t\n#)":
                decorating = text[line_start] == "@"
            line_start = token.end()
            if decorating or _CONTINUES.match(text, line_start):
                continue
            if not depth or _DEFINITION.match(text, line_start):
                return line_start
    return len(text)


def _damage_end(block: str, error: BaseException) -> int:
    """How much of a block that does not parse belongs to its first statement."""
    lines = block.split("\n")
    line = getattr(error, "lineno", None) or 1
    if isinstance(error, IndentationError) and line > 1:
        before = "\n".join(lines[: line - 1]) + "\n"
        if _is_complete(before):
            return len(before)  # A stray indented line follows a finished statement.
    if not block.startswith(("def ", "class ", "@", '"""', "'''")) and "never closed" in str(error):
        head = "\n".join(lines[:line]) + "\n"
        if margin := re.search(r"^[^\s#)\]}]", block[len(head) :], re.MULTILINE):
            return len(head) + margin.start()
    # An unclosed docstring swallows the functions below it.
    own = _NEXT_DEFINITION.search(block) if block.startswith("@") else None
    swallowed = _NEXT_DEFINITION.search(block, own.end() if own else 0)
    return swallowed.end() if swallowed else len(block)


def _is_complete(source: str) -> bool:
    try:
        last = ast.parse(source).body[-1]
    except (*_UNPARSABLE, IndexError):
        return False
    if isinstance(last, ast.FunctionDef):
        return isinstance(last.body[-1], ast.Return)
    return not hasattr(last, "body")


def _mended(block: str, part: int, line: int, error: BaseException) -> list[Statement]:
    if magics.is_shell(block):
        return []
    try:
        return list(_parsed(block, part, line))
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
