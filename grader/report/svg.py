"""Draws the pictures that tests declare, as inline SVG."""

import math
from itertools import count, cycle
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

import leather
from markupsafe import Markup

WIDTH, HEIGHT = 520, 320
CELL, LEAF_WIDTH, LEVEL_HEIGHT = 52, 76, 64
COLOURS = ["#0b62c4", "#c2410c", "#15803d", "#7e22ce", "#a16207", "#0e7490", "#be185d", "#475569"]
DASHES = ["none", "7 4", "2 3", "10 3 2 3"]  # So that lines differ without colour too.


class _Scale(leather.Scale):  # type: ignore[misc]
    """Round ticks over any values. leather's own search for them may never end."""

    def __init__(self, values: list[float]) -> None:
        low, high = min(values), max(values)
        span = max(high - low, 1e-3 * abs(high), 1e-3 * abs(low), 1e-12)
        unit = 10 ** math.floor(math.log10(span / 5))
        step = next(unit * size for size in (1, 2, 5, 10) if span / (unit * size) <= 6)
        first = math.floor(low / step)
        self.marks: list[float] = [
            n * step for n in range(first, max(math.ceil(high / step), first + 1) + 1)
        ]

    def contains(self, value: float) -> bool:
        return True

    def project(self, value: float, start: float, end: float) -> float:
        share = (value - self.marks[0]) / (self.marks[-1] - self.marks[0])
        return round(start + share * (end - start), 1)

    def ticks(self) -> list[float]:
        return self.marks


def draw(picture: dict[str, Any]) -> list[tuple[str, Markup]]:
    """A caption and a drawing for each panel."""
    match picture["type"]:
        case "Grid":
            rows, columns = picture["rows"], picture["columns"]
            return [
                (name, _grid(table, rows, columns)) for name, table in picture["tables"].items()
            ]
        case "Tree":
            return [(name, _tree(tree)) for name, tree in picture["trees"].items()]
    return [("", _chart(picture))] if _has_points(picture) else []


def _has_points(picture: dict[str, Any]) -> bool:
    return any(xs for xs, _ in [*picture["dots"].values(), *picture["lines"].values()])


def _chart(picture: dict[str, Any]) -> Markup:
    chart = leather.Chart()
    series = [*picture["dots"].values(), *picture["lines"].values()]
    chart.set_x_scale(_Scale([x for xs, _ in series for x in xs]))
    chart.set_y_scale(_Scale([y for _, ys in series for y in ys]))
    chart.add_x_axis(name=picture["x"] or None, tick_formatter=_tick)
    chart.add_y_axis(name=picture["y"] or None, tick_formatter=_tick)
    colours = cycle(COLOURS)
    lone = len(picture["dots"]) == 1 and picture["lines"]
    for radius, (name, (xs, ys)) in zip(cycle([3, 6, 4]), picture["dots"].items()):
        if xs:
            colour = "#8b95a3" if lone else next(colours)
            chart.add_dots([*zip(xs, ys, strict=True)], name=name, fill_color=colour, radius=radius)
    for dashes, (name, (xs, ys)) in zip(cycle(DASHES), picture["lines"].items()):
        if xs:
            points = [*zip(xs, ys, strict=True)]
            chart.add_line(points, name=name, stroke_color=next(colours), stroke_dasharray=dashes)
    root = Element("svg")
    root.append(chart.to_svg_group(WIDTH, HEIGHT))
    return _finished(root, WIDTH, HEIGHT)


def _tick(value: float, *position: int) -> str:
    return f"{float(value):.5g}"


def _grid(table: list[list[float]], rows: list[str], columns: list[str]) -> Markup:
    root, left, top = Element("svg"), 90, 24
    largest = max((abs(cell) for row in table for cell in row), default=0) or 1
    for position, label in enumerate(columns):
        _text(root, left + (position + 0.5) * CELL, top / 2, label[:7])
    for position, label in enumerate(rows):
        _text(root, left / 2, top + (position + 0.5) * CELL, label[:13])
    for row, cells in enumerate(table):
        for column, cell in enumerate(cells):
            x, y, shade = left + column * CELL, top + row * CELL, 0.55 * abs(cell) / largest
            box = {"x": x, "y": y, "width": CELL, "height": CELL, "fill-opacity": f"{shade:.2f}"}
            _shape(root, "rect", **box, fill=COLOURS[0], stroke="#cbd5e1")
            _text(root, x + CELL / 2, y + CELL / 2, f"{cell:.3g}")
    across = max([len(columns), *map(len, table)])
    return _finished(root, left + across * CELL + 2, top + max(len(rows), len(table)) * CELL + 2)


def _tree(tree: Any) -> Markup:
    root, leaves, deepest = Element("svg"), count(), 0
    edges, labels = SubElement(root, "g", stroke="#94a3b8"), SubElement(root, "g")

    def lay_out(node: Any, depth: int) -> float:
        nonlocal deepest
        deepest, y = max(deepest, depth), 16 + depth * LEVEL_HEIGHT
        label, branches = (node, {}) if isinstance(node, str) else node
        below = {edge: lay_out(child, depth + 1) for edge, child in branches.items()}
        x = sum(below.values()) / len(below) if below else (next(leaves) + 0.5) * LEAF_WIDTH
        for edge, child_x in below.items():
            _shape(edges, "line", x1=x, y1=y + 12, x2=child_x, y2=y + LEVEL_HEIGHT - 12)
            _text(labels, (x + 2 * child_x) / 3, y + LEVEL_HEIGHT * 0.6, edge[:11])
        box = {"x": x - 35, "y": y - 12, "width": 70, "height": 24, "rx": 3 if below else 12}
        _shape(labels, "rect", **box, fill="#dbeafe" if below else "#f1f5f9", stroke="#64748b")
        _text(labels, x, y, label[:11])
        return x

    lay_out(tree, 0)
    return _finished(root, next(leaves) * LEAF_WIDTH, 32 + deepest * LEVEL_HEIGHT)


def _shape(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def _text(parent: Element, x: float, y: float, text: str) -> None:
    _shape(parent, "text", x=round(x), y=round(y + 4), **{"text-anchor": "middle"}).text = text


def _finished(root: Element, width: float, height: float) -> Markup:
    root.attrib.update(viewBox=f"0 0 {width} {height}", width=str(width), role="img")
    return Markup(tostring(root, encoding="unicode"))
