"""IPython's syntax: Python under a magic is kept, and shell lines never run."""

import ast
import re
import textwrap
from contextlib import suppress

_NOT_PYTHON = re.compile(
    r"bash|sh|shell|cmd|script|html|javascript|js|latex|markdown|svg|perl|ruby|sql|R|python\d?"
    r"|writefile|file"
)
_CELL_MAGIC = re.compile(r"(?:[ \t]*(?:#.*)?\n)*[ \t]*%%(\w+)(.*)")
_PASTED_SESSION = re.compile(r"\n*(>>>|In \[\d+\]:) ")
_LOOKS_MAGIC = re.compile(r"^[ \t]*[%!?]|= *[%!]|\? *$", re.MULTILINE)
_SHELL_LINE = re.compile(
    r"(?!%time\b)[%!?].*|[\w.]+\?\??|(pip3?|conda|cd|ls|mkdir|cat|wget|unzip|git|apt|matplotlib) .*"
)
_IPYTHON_CALL = re.compile(r"^([ \t]*(?:[\w, ]+= *)?)get_ipython\(\)\.(\w+)(\(.*\)) *$", re.M)
_RUN = re.compile(
    r"""%run +(?:-i +)?["']?(?:[\w.-]+/)*([^\W\d]\w*)(?:\.py|\.ipynb)?["']? *$""", re.M
)
_COLAB_CELL = re.compile(r"^(# Commented out IPython magic.*\n# %%(\w+).*\n)((?:#.*\n?)*)", re.M)


def cell_body(text: str) -> str:
    """The Python in a cell, on its own line numbers."""
    if _PASTED_SESSION.match(text):
        from IPython.core.inputtransformer2 import classic_prompt, ipython_prompt

        code = text.lstrip("\n")
        lines = ipython_prompt(classic_prompt(code.splitlines(keepends=True)))
        text = text.removesuffix(code) + "".join(lines)
    while magic := _CELL_MAGIC.match(text):
        if _NOT_PYTHON.fullmatch(magic[1]):
            return ""
        text = "\n" * magic[0].count("\n") + text[magic.end() :]
    return textwrap.dedent(text) if text.lstrip("\n")[:1] in " \t" else text


def written_file(text: str) -> tuple[str, str] | None:
    """The name and text of the file that a `%%writefile` cell makes."""
    magic = _CELL_MAGIC.match(text)
    if magic and magic[1] in ("writefile", "file") and re.fullmatch(r"\s*[\w.-]+\s*", magic[2]):
        return magic[2].strip(), text[magic.end() + 1 :]
    return None


def is_shell(statement: str) -> bool:
    lines = [line for line in map(str.strip, statement.split("\n")) if line[:1] not in "#"]
    return len(lines) == 1 and bool(_SHELL_LINE.fullmatch(lines[0]))


def as_import(statement: str) -> str | None:
    """`%run utils.py` brings in a helper's names, as a star import does, and `%pylab` numpy."""
    if statement.startswith("%pylab"):
        return "import numpy, numpy as np"
    return f"from {run[1]} import *" if (run := _RUN.match(statement)) else None


def translated(statement: str) -> str | None:
    """A statement that has magics among its lines, as plain Python."""
    if not _LOOKS_MAGIC.search(statement) or len(statement) > 20_000:
        return None
    from IPython.core.inputtransformer2 import TransformerManager

    with suppress(Exception):  # It gives up on broken code in many ways.
        transformer = TransformerManager()  # type: ignore[no-untyped-call]
        return without_ipython(transformer.transform_cell(statement))
    return None


def without_ipython(source: str) -> str:
    """Replaces the calls of `get_ipython()` that the transformer, or an export, has left."""

    def replacement(call: re.Match[str]) -> str:
        with suppress(Exception):
            magic, *_, body = ast.literal_eval(call[3])
            if magic in ("run", "pylab") and not call[1]:
                return as_import(f"%{magic} {body}") or "None"
            if magic == "time" or (
                call[2] == "run_cell_magic" and not _NOT_PYTHON.fullmatch(magic)
            ):
                return f"{call[1]}{body.rstrip()}"
        return f"{call[1]}None"

    def uncommented(cell: re.Match[str]) -> str:
        is_python = not _NOT_PYTHON.fullmatch(cell[2])
        return cell[1] + re.sub(r"(?m)^#(?: |$)", "", cell[3]) if is_python else cell[0]

    if "# Commented out IPython" in source:  # Colab's export does that to a whole `%%time` cell.
        source = _COLAB_CELL.sub(uncommented, source)
    return _IPYTHON_CALL.sub(replacement, source) if "get_ipython()" in source else source
