"""Pictures as data. A test declares one, and a report draws it."""

from collections.abc import Callable, Mapping
from typing import Any

import msgspec

from grader.text import printable

MAX_POINTS, MAX_CELLS, MAX_NODES = 400, 12, 60
Points = list[tuple[float, float]]


class Picture(msgspec.Struct, tag=True):
    title: str


class Chart(Picture):
    """Dots and lines. Each series is a name and `(xs, ys)`."""

    x: str = ""
    y: str = ""
    dots: dict[str, Any] = {}
    lines: dict[str, Any] = {}

    def __post_init__(self) -> None:
        self.dots = {_label(name): _series(*pair) for name, pair in list(self.dots.items())[:8]}
        self.lines = {_label(name): _series(*pair) for name, pair in list(self.lines.items())[:8]}


class Grid(Picture):
    """Tables of numbers side by side, shaded by size, such as two confusion matrices."""

    tables: dict[str, Any]
    rows: list[Any]
    columns: list[Any]

    def __post_init__(self) -> None:
        self.rows, self.columns = (
            [*map(_label, each)][:MAX_CELLS] for each in (self.rows, self.columns)
        )
        self.tables = {
            _label(name): [[_finite(cell) for cell in row[:MAX_CELLS]] for row in table[:MAX_CELLS]]
            for name, table in self.tables.items()
        }


class Tree(Picture):
    """Trees side by side. A node is `(label, {edge: subtree})`, and anything else is a leaf."""

    trees: dict[str, Any]

    def __post_init__(self) -> None:
        budget = iter(range(MAX_NODES * len(self.trees)))
        self.trees = {
            _label(name): _node(tree, budget.__next__) for name, tree in self.trees.items()
        }


def _label(value: object) -> str:
    return printable(str(value)[:24])


def _finite(value: Any) -> float:
    if not abs(number := float(value)) < 1e100:
        raise ValueError("too large to draw")
    return number


def _series(xs: Any, ys: Any) -> tuple[list[float], list[float]]:
    pairs = [(float(x), float(y)) for x, y in zip(xs, ys, strict=True)]
    drawable = [(x, y) for x, y in pairs if abs(x) < 1e100 and abs(y) < 1e100]
    kept = drawable[:: len(drawable) // MAX_POINTS + 1]
    return [x for x, _ in kept], [y for _, y in kept]


def _node(tree: Any, spend: Callable[[], int]) -> Any:
    spend()
    if isinstance(tree, tuple | list) and len(tree) > 1 and isinstance(tree[1], Mapping):
        return _label(tree[0]), {
            _label(edge): _node(child, spend) for edge, child in tree[1].items()
        }
    return _label(tree)
