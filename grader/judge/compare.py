"""Compares as a teacher would, and explains in order: None, type, shape, NaN, then values."""

import sys
from collections import deque
from dataclasses import dataclass
from datetime import datetime
from numbers import Number
from typing import Any

import numpy as np

from grader.judge.display import show
from grader.judge.student import Handle

Difference = tuple[str, str]  # The kind of failure, and a sentence.
_NUMBERS = (int, float, complex, np.number, np.bool_)
_SEQUENCES = (list, tuple, range, deque)


@dataclass(frozen=True)
class Tolerance:
    rel: float = 1e-5
    abs: float = 1e-8


DEFAULT = Tolerance()


def difference(
    actual: Any, expected: Any, tolerance: Tolerance = DEFAULT, where: str = "result"
) -> Difference | None:
    if actual is None and expected is not None:
        return "none", f"`{where}` is None." + " Is a `return` missing?" * (where == "result")
    if isinstance(actual, Handle):
        return _wrong_type(actual, expected, where)
    if isinstance(expected, Number) and not isinstance(expected, _NUMBERS):
        expected = float(expected)  # type: ignore[arg-type]  # As a Decimal or a Fraction crosses.
    if isinstance(expected, datetime) and isinstance(actual, datetime):  # One may be pandas'.
        return None if actual == expected else _wrong_value(actual, expected, where)
    if isinstance(expected, _NUMBERS) and isinstance(actual, _NUMBERS):
        return _numbers(actual, expected, tolerance, where)
    if is_approx(expected):
        return None if expected == actual else _wrong_value(actual, expected, where)
    if isinstance(expected, dict):
        return _dicts(actual, expected, tolerance, where)
    if isinstance(expected, set | frozenset):
        return _sets(actual, expected, where)
    if _is_table(expected):
        return _tables(actual, expected, tolerance, where)
    if isinstance(expected, (np.ndarray, *_SEQUENCES, *_NUMBERS)):
        return _collections(
            actual.to_numpy() if _is_table(actual) else actual, expected, tolerance, where
        )
    if isinstance(actual, np.ndarray) and not actual.ndim:
        actual = actual.item()
    if not isinstance(actual, str if isinstance(expected, str) else type(expected)):
        return _wrong_type(actual, expected, where)
    return None if actual == expected else _wrong_value(actual, expected, where)


def _numbers(actual: Any, expected: Any, tolerance: Tolerance, where: str) -> Difference | None:
    actual, expected = (n.item() if isinstance(n, np.generic) else n for n in (actual, expected))
    if actual == expected or (actual != actual and expected != expected):
        return None
    if actual != actual or abs(actual) == np.inf:
        hint = "Look for 0/0, log(0) or an overflow."
        return "nan", f"`{where}` is {show(actual)}, where {show(expected)} is expected. {hint}"
    try:
        allowed = tolerance.abs + tolerance.rel * abs(expected)
        if isinstance(expected, int) and tolerance == DEFAULT:
            allowed = min(allowed, 0.25)  # However large a count is, one off is wrong.
        if abs(actual - expected) <= allowed < np.inf:
            return None
    except OverflowError:
        pass
    kind, sentence = _wrong_value(actual, expected, where)
    rounded = type(expected) is float and any(actual == round(expected, n) for n in range(2, 7))
    return kind, sentence + " Do not round it." * bool(rounded and actual)


def _collections(actual: Any, expected: Any, tolerance: Tolerance, where: str) -> Difference | None:
    if not isinstance(actual, (np.ndarray, *_SEQUENCES, *_NUMBERS)):
        return _wrong_type(actual, expected, where)
    # A tuple is several results, each with a shape of its own.
    wanted = None if isinstance(expected, tuple) else as_numbers(expected)
    if wanted is not None and (found := as_numbers(actual)) is not None:
        return _arrays(found, wanted, tolerance, where)
    actual, expected = (v.tolist() if isinstance(v, np.ndarray) else v for v in (actual, expected))
    if not isinstance(actual, _SEQUENCES) or not isinstance(expected, _SEQUENCES):
        return _wrong_type(actual, expected, where)
    if len(actual) != len(expected):
        return "shape", f"`{where}` has length {len(actual)}, where {len(expected)} is expected."
    pairs = enumerate(zip(actual, expected, strict=True))
    return next(filter(None, (difference(*p, tolerance, f"{where}[{n}]") for n, p in pairs)), None)


def _arrays(actual: Any, expected: Any, tolerance: Tolerance, where: str) -> Difference | None:
    if actual.shape != expected.shape:
        if expected.size == 0 and actual.shape == (0,) == expected.shape[:1]:
            return None  # An empty list cannot say how wide its rows are.
        found, wanted = (
            f"of shape {a.shape}" if a.ndim else "one number" for a in (actual, expected)
        )
        hint = " Is it transposed?" * (actual.ndim == 2 and actual.shape == expected.shape[::-1])
        return "shape", f"`{where}` is {found}, where it should be {wanted}.{hint}"
    with np.errstate(all="ignore"):
        gap = np.abs(actual - expected.astype(np.result_type(expected, float)))
        suspects = ~(gap <= np.minimum(tolerance.abs + tolerance.rel * np.abs(expected), 0.25))
    if not suspects.any():
        return None
    not_finite = suspects & ~np.isfinite(actual)
    for index in map(tuple, [*np.argwhere(not_finite)[:1], *np.argwhere(suspects)[:1]]):
        if found_here := _at(index, actual, expected, tolerance, where):
            return found_here
    rest = (_at(tuple(i), actual, expected, tolerance, where) for i in np.argwhere(suspects))
    return next(filter(None, rest), None)


def _at(
    index: Any, actual: Any, expected: Any, tolerance: Tolerance, where: str
) -> Difference | None:
    place = f"{where}[{', '.join(map(str, index))}]" if index else where
    return _numbers(actual[index], expected[index], tolerance, place)


def _dicts(actual: Any, expected: Any, tolerance: Tolerance, where: str) -> Difference | None:
    if _is_table(actual) and actual.ndim == 1 and actual.index.is_unique:
        actual = actual.to_dict()
    if not isinstance(actual, dict):
        return _wrong_type(actual, expected, where)
    parts = (
        difference(actual[k], v, tolerance, f"{where}[{show(k)}]") for k, v in expected.items()
    )
    return _members(actual, expected, where, "key") or next(filter(None, parts), None)


def _sets(actual: Any, expected: Any, where: str) -> Difference | None:
    items = actual.tolist() if isinstance(actual, np.ndarray) else actual
    try:
        if isinstance(items, (set, frozenset, *_SEQUENCES)) and len(set(items)) == len(items):
            return _members(set(items), expected, where, "item")
    except TypeError:  # Lists cannot be members of a set.
        pass
    return _wrong_type(actual, expected, where)


def _members(actual: Any, expected: Any, where: str, noun: str) -> Difference | None:
    for member in expected:
        if member not in actual:
            return "value", f"`{where}` lacks the {noun} {show(member)}."
    for member in actual:
        if member not in expected:
            return "value", f"`{where}` should not have the {noun} {show(member)}."
    return None


def _tables(actual: Any, expected: Any, tolerance: Tolerance, where: str) -> Difference | None:
    if not _is_table(actual) or actual.ndim != expected.ndim:
        return _wrong_type(actual, expected, where)
    for axis in ("columns", "index")[2 - expected.ndim :]:
        labels = (getattr(table, axis).tolist() for table in (actual, expected))
        if found := difference(next(labels), next(labels), tolerance, f"{where}.{axis}"):
            return found
    if expected.ndim == 2:
        pairs = zip(actual.items(), expected.items(), strict=True)
        columns = (_tables(a, e, tolerance, f"{where}[{show(n)}]") for (n, a), (_, e) in pairs)
        return next(filter(None, columns), None)
    cells = (table.astype(object).where(table.notna(), np.nan) for table in (actual, expected))
    return difference(next(cells).to_numpy(), next(cells).to_numpy(), tolerance, f"{where}.iloc")


def as_numbers(value: Any) -> Any:
    """The value as an array of numbers, or None."""
    value = value.to_numpy() if _is_table(value) else value
    if isinstance(value, np.ndarray) and value.dtype.kind != "O":
        return value if value.dtype.kind in "biufc" else None
    value = value.tolist() if isinstance(value, np.ndarray) else value
    try:
        array = np.array(value) if _only_numbers(value) else None
    except ValueError:  # Rows of different lengths.
        return None
    return array if array is not None and array.dtype.kind != "O" else None


def _only_numbers(value: Any) -> bool:
    if isinstance(value, np.ndarray):
        return value.dtype.kind in "biufc"
    return (
        all(map(_only_numbers, value))
        if isinstance(value, _SEQUENCES)
        else isinstance(value, _NUMBERS)
    )


def is_approx(value: Any) -> bool:
    return type(value).__module__.startswith("_pytest.")


def _is_table(value: Any) -> bool:
    pandas = sys.modules.get("pandas")
    return pandas is not None and isinstance(value, pandas.Series | pandas.DataFrame)


def _wrong_type(actual: Any, expected: Any, where: str) -> Difference:
    return "type", f"`{where}` is {_noun(actual)}, where {_noun(expected)} is expected."


def _wrong_value(actual: Any, expected: Any, where: str) -> Difference:
    return "value", f"`{where}` is {show(actual)}, where {show(expected)} is expected."


def _noun(value: Any) -> str:
    if isinstance(value, Handle):
        return repr(value).strip("<>")
    if isinstance(value, bool | np.bool_):
        return "True or False"
    if isinstance(value, np.ndarray):
        return "an array"
    if value is None or isinstance(value, _NUMBERS):
        return "None" if value is None else "a number"
    return "a string" if isinstance(value, str) else f"a {type(value).__name__}"
