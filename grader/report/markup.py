"""Text as safe HTML: sentences with `code`, statements with formulas, and Python."""

import re
from functools import cache, lru_cache
from typing import Any

from markupsafe import Markup, escape

_TOKEN_CLASSES = {"Keyword": "k", "Literal.String": "s", "Literal.Number": "n", "Comment": "c"}
_TOKEN_CLASSES |= {"Name.Function": "f", "Name.Class": "f", "Operator.Word": "k"}
_MAY_SPAN_LINES = re.compile(r"""('''[\s\S]*?'''|\"\"\"[\s\S]*?\"\"\"|[^\n])+""")


@lru_cache(maxsize=4096)
def sentence(text: str) -> Markup:
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text))))


@lru_cache(maxsize=256)
def statement(markdown: str) -> Markup:
    return Markup(_markdown()(markdown)) if markdown else Markup()


def python(source: str) -> list[Markup]:
    """Highlighted lines. A class writes the same lines again and again, so each is lexed once."""
    return [*map(Markup, _MAY_SPAN_LINES.sub(lambda m: _highlighted(m[0]), source).split("\n"))]


@lru_cache(maxsize=20_000)
def _highlighted(text: str) -> str:
    if len(text) > 2000:
        return str(escape(text))
    pieces = []
    for _, token, value in _lexer().get_tokens_unprocessed(text):
        value = str(escape(value))
        if name := _token_class(token):
            value = "\n".join(f'<span class="{name}">{line}</span>' for line in value.split("\n"))
        pieces.append(value)
    return "".join(pieces)


@cache
def _token_class(token: Any) -> str:
    kinds = _TOKEN_CLASSES.items()
    return next((name for kind, name in kinds if str(token).startswith(f"Token.{kind}")), "")


@cache
def _lexer() -> Any:
    from pygments.lexers.python import PythonLexer

    return PythonLexer()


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
