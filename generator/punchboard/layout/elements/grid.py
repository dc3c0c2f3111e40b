"""`grid`: square, stretched or hexagonal cells."""

import math
from collections.abc import Iterator, Sequence

from punchboard.core import limits
from punchboard.core.expression.operators import is_list
from punchboard.core.geometry import Box
from punchboard.core.values import BadValueError, Value
from punchboard.layout import keys
from punchboard.layout.context import Context
from punchboard.layout.element import ElementType, Instance
from punchboard.layout.elements.cells import BoardCell, draw_cells, rows_of
from punchboard.layout.painter import Painter

#: A regular hexagon is this many times as long from point to point as it is across its flats.
_LONG = 2 / math.sqrt(3)
_COUNT = keys.whole(0, limits.FACE_ELEMENTS)

Rows = list[list[Value]]


def _row_lengths(value: Value) -> int | list[int]:
    return [_COUNT(length) for length in value] if is_list(value) else _COUNT(value)


def _contents(instance: Instance, painter: Painter) -> Rows:
    """The value of every cell, row by row."""
    values = instance.values
    given = values.get("cells", [])
    drawn = not is_list(given) or any(is_list(entry) for entry in given)
    rows, columns = values.get("rows"), values.get("columns")
    picture = [["" if value == "." else value for value in row] for row in rows_of(given)] if drawn else []
    flat: Sequence[Value] = [value for row in picture for value in row] if drawn else given
    if "rings" in values:
        rings = values["rings"]
        lengths = [2 * rings + 1 - abs(row) for row in range(-rings, rings + 1)]
    elif isinstance(rows, list):
        lengths = rows
    elif drawn and (rows is None or columns is None):
        lengths = [columns or len(row) for row in picture]
    elif rows is not None and columns is not None:
        lengths = [columns] * rows
    elif "cells" in instance.element.nodes:
        columns = columns or math.ceil(len(flat) / rows if rows else math.sqrt(len(flat))) or 1
        lengths = [min(columns, len(flat) - start) for start in range(0, len(flat), columns)]
    else:
        raise BadValueError("a grid has no size", "give it `columns` and `rows`, or `cells`")
    painter.count(sum(lengths), instance.element, instance.scope)
    if len(flat) > sum(lengths):
        raise BadValueError(f"there are {len(flat)} values for {sum(lengths)} cells", "add rows or columns")
    if len(picture) == len(lengths) and all(len(row) <= n for row, n in zip(picture, lengths, strict=True)):
        return [row + [""] * (n - len(row)) for row, n in zip(picture, lengths, strict=True)]
    queue = iter(flat)
    return [[next(queue, "") for _ in range(length)] for length in lengths]


def _squares(rows: Rows, box: Box, values: keys.Values) -> Iterator[BoardCell]:
    gap, columns = values.get("gap", 0.0), max(values.get("columns", 0), *map(len, rows))
    down = values["rows"] if isinstance(values.get("rows"), int) else len(rows)
    width, height = (box.width + gap) / columns - gap, (box.height + gap) / max(down, len(rows)) - gap
    if values["grid"] == "square":
        width = height = min(width, height)
        box = box.centered(columns * (width + gap) - gap, max(down, len(rows)) * (height + gap) - gap)
    for y, row in enumerate(rows):
        for x, value in enumerate(row):
            place = Box(box.x + x * (width + gap), box.y + y * (height + gap), width, height)
            ring = max(abs(2 * x + 1 - columns), abs(2 * y + 1 - max(down, len(rows)))) // 2
            yield BoardCell(place, {"value": value, "row": y + 1, "column": x + 1, "ring": ring})


def _hexes(rows: Rows, box: Box, values: keys.Values) -> Iterator[BoardCell]:
    """Rows of one length are staggered; others are centred. Centres are in units of the pitch."""
    flat_top = values.get("points") == "side"
    longest = max(map(len, rows))
    ragged = any(len(row) != longest for row in rows) and "columns" not in values
    spots: list[tuple[float, float, dict[str, Value]]] = []
    for y, row in enumerate(rows):
        for x, value in enumerate(row):
            if ragged:
                u, v = x + (longest - len(row)) / 2, y * 0.75 * _LONG
            else:
                along, lane = (y, x) if flat_top else (x, y)
                u, v = along + lane % 2 / 2, lane * 0.75 * _LONG
            spots.append((u, v, {"value": value, "row": y + 1, "column": x + 1}))
    gap = values.get("gap", 0.0)
    across, down = max(u for u, _, _ in spots), max(v for _, v, _ in spots)
    room = box[2:][::-1] if flat_top else box[2:]
    pitch = min((room[0] + gap) / (across + 1), (room[1] + gap * _LONG) / (down + _LONG))
    size = (pitch - gap, (pitch - gap) * _LONG)
    for u, v, facts in spots:
        du, dv = u - across / 2, v - down / 2
        r = dv / (0.75 * _LONG)
        facts["ring"] = round(max(abs(du - r / 2), abs(r), abs(du + r / 2)))
        (dx, dy), (width, height) = ((dv, du), size[::-1]) if flat_top else ((du, dv), size)
        middle = box.centered(width, height)
        yield BoardCell(Box(middle.x + dx * pitch, middle.y + dy * pitch, width, height), facts)


def _paint(instance: Instance, box: Box, context: Context, painter: Painter) -> None:
    values = {"grid": "square", **instance.values}
    rows = _contents(instance, painter)
    if not any(rows):
        return
    is_hex = values["grid"] == "hex"
    cells = list((_hexes if is_hex else _squares)(rows, box, values))
    if min(cells[0].box[2:]) <= 0:
        raise BadValueError("its cells have no room", "use a larger box, or a smaller `gap`")
    draw_cells(instance, cells, {"cell_shape": "hex" if is_hex else "rect"}, context, painter)


GRID = ElementType(
    {
        "grid": keys.choice("square", "rect", "hex"),
        "columns": _COUNT,
        "rows": _row_lengths,
        "rings": keys.whole(0, 80),
        "cells": keys.anything,
        "points": keys.choice("top", "side"),
        "gap": keys.distance,
    },
    _paint,
    holds="cell",
    panel=False,
)
