"""Text as people save it, and as messages phrase it."""

import codecs
import os
from collections.abc import Iterable

import webencodings


def _as_cp1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("grader.cp1252", _as_cp1252)


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, Windows-1252, or UTF-16 with its byte-order mark."""
    return str(webencodings.decode(data, "utf-8", errors="grader.cp1252")[0])


def save(path: str | os.PathLike[str], text: str) -> None:
    """Whole or not at all, whenever the process is killed."""
    folder, name = os.path.split(path)
    draft = os.path.join(folder, f".{name}.draft")
    with open(draft, "wb") as file:
        file.write(text.encode())
    os.replace(draft, path)


def save_for_excel(path: str | os.PathLike[str], text: str) -> None:
    """The byte-order mark tells it that this is UTF-8."""
    save(path, text if text.isascii() else f"\ufeff{text}")


def printable(text: str) -> str:
    """Text without the control characters and lone surrogates that terminals and files act on."""
    if text.replace("\n", "").isprintable():
        return text
    return "".join(c if c.isprintable() or c in "\n\t" else ascii(c)[1:-1] for c in text)


def listed(words: Iterable[str], last: str = "and") -> str:
    """`a, b and c`."""
    *rest, final = [*words] or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def quoted(names: Iterable[str], last: str = "and") -> str:
    """Names as code, in a sentence."""
    return listed((f"`{name}`" for name in names), last)


def counted(number: float, noun: str) -> str:
    """`1 test`, `2 tests`."""
    return f"{figure(number)} {noun}{'' if number == 1 else 's'}"


def figure(points: float | None) -> str:
    """Points with at most two decimals and no trailing zeros."""
    return "–" if points is None else f"{points:.2f}".rstrip("0").rstrip(".")


def suggestion(word: str, choices: Iterable[str]) -> str:
    """A sentence that offers the nearest choice, or all of them."""
    from difflib import get_close_matches

    choices = sorted(choices)
    if near := get_close_matches(word, choices, n=1):
        return f"Did you mean `{near[0]}`?"
    return f"Choose from {quoted(choices, 'or')}." if choices else "There are none yet."
