"""Values as short text, in the way that a student would type them."""

import math
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any

import numpy as np

from grader.judge.failure import Abort
from grader.text import printable

ITEMS, ROOM = 12, 400


def show(value: Any, room: int = ROOM) -> str:
    if isinstance(value, np.generic) and value.dtype.kind in "biufcU":
        value = value.item()
    if isinstance(value, float):
        text = f"{value:.7g}"
        return f"{text}.0" if text.lstrip("-").isdigit() else text
    if isinstance(value, int) and value.bit_length() > 128:
        return f"about {'-' * (value < 0)}2**{math.log2(abs(value)):.6g}"
    if isinstance(value, np.ndarray):
        corner = value[(slice(ITEMS + 1),) * min(value.ndim, 3)] if value.ndim else value
        return f"array({show(corner.tolist(), room)})" if corner.size < 10**5 else "array(…)"
    if isinstance(value, dict):
        return _joined("{}", value.items(), room, pairs=True)
    if isinstance(value, list | tuple | set | frozenset) and value:
        brackets = "[]" if isinstance(value, list) else "()" if isinstance(value, tuple) else "{}"
        return _joined(brackets, value, room)
    if hasattr(type(value), "to_string") and not callable(value):  # A table, on lines of its own.
        with suppress(Exception, Abort):  # It may hold handles, which answer no more.
            return "\n" + printable(value.to_string(max_rows=ITEMS)[: 4 * ROOM]) + "\n"
    if callable(value) and isinstance(name := getattr(value, "__name__", None), str):
        return f"<function {name.strip('<>')}>"
    try:
        text = printable(repr(value[:ROOM] if isinstance(value, str | bytes) else value))
    except (Exception, Abort):  # An integer of too many digits, somewhere inside.
        text = type(value).__name__
    return text if len(text) <= ROOM else f"{text[:ROOM]}…"


def show_call(label: str, args: Iterable[Any], kwargs: Mapping[str, Any]) -> str:
    named = (f"{name}={show(value)}" for name, value in kwargs.items())
    return f"{label}({', '.join([*map(show, args), *named])})"


def _joined(brackets: str, items: Iterable[Any], room: int, pairs: bool = False) -> str:
    texts: list[str] = []
    for count, item in enumerate(islice(items, ITEMS + 1)):
        if count == ITEMS or room <= 0:
            texts.append("…")
            break
        parts = item if pairs else [item]
        texts.append(": ".join(show(part, room - 20) for part in parts))
        room -= len(texts[-1])
    comma = "," if brackets == "()" and len(texts) == 1 else ""
    return f"{brackets[0]}{', '.join(texts)}{comma}{brackets[1]}"
