"""Values as they cross from the worker to the judge: data only, bounded in size and depth.

A value becomes a tree of msgpack scalars and `[tag, *parts]` lists. `flatten` runs beside the
student's code, so `rebuild` assumes that a tree is hostile.
"""

import math
import numbers
import re
import struct
import sys
from collections import Counter, deque
from collections.abc import Callable, ItemsView, KeysView, ValuesView
from datetime import date, datetime, time, timedelta
from typing import Any

import numpy as np

Tree = Any
MAX_DEPTH = 150
_SCALARS = frozenset({type(None), bool, int, float, str, bytes})
_COLLECTIONS: dict[str, Any] = {
    kind.__name__: kind for kind in (list, tuple, set, frozenset, deque)
}
_PLAIN_DTYPE = re.compile(r"[<>|][biufcSUmM][1-9]\d*(\[\w+\])?")


class Oversized(Exception):
    """A value is too large or too deeply nested to cross."""


class Flattener:
    """Turns values into trees until `budget` bytes are spent. `refer` numbers what is not data."""

    def __init__(self, refer: Callable[[object], int], budget: int) -> None:
        self.refer = refer
        self.budget = budget

    def spend(self, size: int) -> None:
        self.budget -= size
        if self.budget < 0:
            raise Oversized("size")

    def flatten(self, value: Any, depth: int = 0) -> Tree:
        if depth > MAX_DEPTH:
            raise Oversized("depth")
        self.spend(8)
        kind = type(value)
        if value is None or kind is float or kind is bool:
            return value
        if issubclass(kind, np.ndarray):
            return self._array(np.asarray(value), depth)
        if issubclass(kind, np.generic) and value.dtype.kind in "biufcmM":
            return ["scalar", value.dtype.str, value.tobytes()]
        if issubclass(kind, str):
            self.spend(len(value))
            text = str.__str__(value)
            return text if text.isascii() else ["text", text.encode("utf-8", "surrogatepass")]
        if issubclass(kind, int):
            return self._integer(int.__int__(value))
        for tag, base in _COLLECTIONS.items():
            if issubclass(kind, base):
                return [tag, *self._each(base.__iter__(value), depth)]
        if issubclass(kind, dict):
            return ["dict", *self._each((part for pair in value.items() for part in pair), depth)]
        return self._rare(value, depth)

    def _each(self, values: Any, depth: int) -> list[Tree]:
        return [self.flatten(value, depth + 1) for value in values]

    def _integer(self, value: int) -> Tree:
        if (bits := value.bit_length()) < 64:
            return value
        self.spend(bits // 8)
        return ["integer", value.to_bytes(bits // 8 + 1, signed=True)]

    def _array(self, array: Any, depth: int) -> Tree:
        self.spend(max(array.nbytes, _cells(array.shape)))
        if _PLAIN_DTYPE.fullmatch(array.dtype.str):
            return ["array", array.dtype.str, list(array.shape), array.tobytes()]
        return ["objects", list(array.shape), *self._each(array.ravel().tolist(), depth)]

    def _rare(self, value: Any, depth: int) -> Tree:
        if isinstance(value, bytes | bytearray):
            self.spend(len(value))
            return bytes(value)
        if isinstance(value, complex):
            return ["complex", value.real, value.imag]
        if isinstance(value, numbers.Number):
            return float(value)  # type: ignore[arg-type]
        if isinstance(value, date | time) and value == value:  # pandas' NaT is not.
            moment = next(k for k in (datetime, date, time) if isinstance(value, k))
            return ["moment", moment.__name__, moment.isoformat(value)]  # type: ignore[arg-type]
        if isinstance(value, timedelta):
            return ["timedelta", value.days, value.seconds, value.microseconds]
        if isinstance(value, range):
            self.spend(len(value))
            return ["range", value.start, value.stop, value.step]
        if isinstance(value, KeysView | ValuesView | ItemsView):
            return ["list", *self._each(value, depth)]
        if pandas := sys.modules.get("pandas"):
            if isinstance(value, pandas.Index | pandas.api.extensions.ExtensionArray):
                return self._array(np.asarray(value), depth)
            if isinstance(value, pandas.Series | pandas.DataFrame):
                return self._table(value, depth)
            if value is pandas.NA or value is pandas.NaT:
                return None
        return ["handle", self.refer(value), type(value).__name__]

    def _table(self, table: Any, depth: int) -> Tree:
        def labels(index: Any) -> list[Any]:
            return [list(index.names), *(index.get_level_values(n) for n in range(index.nlevels))]

        if table.ndim == 1:
            return ["series", *self._each([labels(table.index), table.name, table.array], depth)]
        columns = [column.array for _, column in table.items()]
        return ["frame", *self._each([labels(table.index), labels(table.columns), columns], depth)]


def rebuild(tree: Tree, handle: Callable[[int, str], object], budget: int) -> Any:
    """The value that a tree stands for. Raises ValueError if the tree is not one of ours."""

    def spend(size: int) -> None:
        # An empty array of shape (10**9, 0), or a range, costs nothing to send and much to read.
        nonlocal budget
        budget -= size
        if budget < 0:
            raise ValueError("too large")

    def build(node: Tree, depth: int) -> Any:
        if type(node) in _SCALARS:
            return node
        if depth > MAX_DEPTH:
            raise ValueError("too deep")
        match node:
            case ["scalar", "<f8", bytes(data)]:  # Most results, so worth a short cut.
                return np.float64(*struct.unpack("<d", data))
            case ["scalar", str(dtype), bytes(data)]:
                return _array(dtype, [], data)[()]
            case ["array", str(dtype), list(shape), bytes(data)]:
                spend(_cells(shape))
                return _array(dtype, shape, data)
            case [str(tag), *parts] if tag in _COLLECTIONS:
                items = [p if type(p) in _SCALARS else build(p, depth + 1) for p in parts]
                return _COLLECTIONS[tag](_hashable(items) if tag.endswith("set") else items)
            case ["dict", *parts]:
                items = [build(part, depth + 1) for part in parts]
                return dict(zip(_hashable(items[::2]), items[1::2], strict=True))
            case ["handle", int(number), str(type_name)]:
                return handle(number, type_name[:60])
            case ["objects", list(shape), *parts]:
                spend(_cells(shape))
                built = (build(part, depth + 1) for part in parts)
                return np.fromiter(built, object, len(parts)).reshape(shape)
            case ["text", bytes(data)]:
                return data.decode("utf-8", "surrogatepass")
            case ["integer", bytes(data)]:
                return int.from_bytes(data, signed=True)
            case ["complex", float(real), float(imaginary)]:
                return complex(real, imaginary)
            case ["moment", "datetime" | "date" | "time" as kind, str(text)]:
                return {"datetime": datetime, "date": date, "time": time}[kind].fromisoformat(text)  # type: ignore[attr-defined]
            case ["timedelta", int(days), int(seconds), int(microseconds)]:
                return timedelta(days, seconds, microseconds)
            case ["range", int(start), int(stop), int(step)]:
                spend(len(span := range(start, stop, step)))
                return span
            case ["series" | "frame" as tag, *parts]:
                return _table(tag, *[build(part, depth + 1) for part in parts])
        raise ValueError("unknown tag")

    try:
        return build(tree, 0)
    except Exception as error:  # numpy and pandas refuse nonsense with errors of many types.
        raise ValueError("malformed value") from error


def _cells(shape: Any) -> int:
    if len(shape) > 64 or any(type(n) is not int or n < 0 for n in shape):
        raise ValueError("not a shape")
    return int(math.prod(max(n, 1) for n in shape))


def _array(dtype: str, shape: list[int], data: bytes) -> Any:
    if not _PLAIN_DTYPE.fullmatch(dtype):
        raise ValueError("not a plain dtype")
    array = np.frombuffer(data, dtype).reshape(shape).copy()
    if dtype[1] == "U" and data and np.frombuffer(data, dtype[0] + "u4").max() > sys.maxunicode:
        raise ValueError("not text")
    return array


def _hashable(keys: list[Any]) -> list[Any]:
    # Keys chosen to share one hash would make building the container quadratic.
    if len(keys) > 500 and max(Counter(map(hash, keys)).values()) > 100:
        raise ValueError("colliding keys")
    return keys


def _table(tag: str, rows: Any, header: Any, cells: Any) -> Any:
    import pandas

    def column(array: Any) -> Any:
        if type(array) is not np.ndarray:
            raise ValueError("not a column")
        return array

    def index(labels: Any) -> Any:
        names, *levels = labels
        if len(levels) > 1:
            return pandas.MultiIndex.from_arrays(list(map(column, levels)), names=names)
        return pandas.Index(column(levels[0]), name=names[0], tupleize_cols=False)

    if tag == "series":
        return pandas.Series(column(cells), index=index(rows), name=header)
    frame = pandas.DataFrame(dict(enumerate(map(column, cells))), index=index(rows))
    return frame.set_axis(index(header), axis="columns")
