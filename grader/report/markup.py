"""Text as safe HTML: sentences with `code`, statements with formulas, and Python."""

import keyword
import re
from functools import cache, lru_cache
from html import escape
from typing import Any

from markupsafe import Markup

from grader.submission.statement import STRING_OR_COMMENT

# Four colours need no lexer, and Pygments' would be a tenth of the time that a class takes.
_COLOURED = re.compile(
    rf"(?P<c>#.*)|(?P<s>{STRING_OR_COMMENT})|\b(?:(?P<k>{'|'.join(keyword.kwlist)})\b|(?P<n>\d[\w.]*))"
)


@lru_cache(maxsize=4096)
def sentence(text: str) -> Markup:
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text)))


@lru_cache(maxsize=256)
def statement(markdown: str) -> Markup:
    return Markup(_markdown()(markdown)) if markdown else Markup()


@lru_cache(maxsize=64)
def python(source: str, first_line: int) -> Markup:
    """Highlighted, with line numbers."""

    def coloured(token: re.Match[str]) -> str:
        tag = f'<span class="{token.lastgroup}">'
        return tag + token[0].replace("\n", f"</span>\n{tag}") + "</span>"

    lines = _COLOURED.sub(coloured, escape(source, quote=False)).split("\n")
    return Markup("\n".join(f"<b>{n}</b>{line}" for n, line in enumerate(lines, first_line)))


@cache
def _markdown() -> Any:
    import mistune

    markdown: Any = mistune.create_markdown(plugins=["math", "table"])
    markdown.renderer.register("inline_math", lambda _, text: _formula(text, "inline"))
    markdown.renderer.register("block_math", lambda _, text: _formula(text, "block"))
    return markdown


def _formula(latex: str, display: str) -> str:
    from latex2mathml.converter import convert

    try:
        # The converter passes `<` through inside \text.
        return convert(latex.replace("<", r"\lt ").replace(">", r"\gt "), display=display)
    except Exception:  # Its errors have no common base.
        return f"<code>{escape(latex)}</code>"
