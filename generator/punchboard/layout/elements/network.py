"""`network`: stations joined by lines, for maps and route boards."""

import math
from collections.abc import Mapping
from itertools import pairwise

from punchboard.core.colors import WHITE
from punchboard.core.diagnostics import suggest
from punchboard.core.expression.operators import is_list
from punchboard.core.geometry import Box, Point, apply, fitting
from punchboard.core.values import BadValueError, Value, as_text, quote
from punchboard.layout import keys
from punchboard.layout.context import Context
from punchboard.layout.element import ElementType, Instance
from punchboard.layout.elements.cells import LINK_KEYS, BoardCell, draw_cells, rows_of
from punchboard.layout.elements.shape import paint_line, view
from punchboard.layout.painter import Painter

_LINE_KEYS: dict[str, tuple[str, keys.Reader]] = {
    "color": ("stroke", keys.color),
    "width": ("stroke_width", keys.distance),
    "dash": ("dash", keys.dash),
    "arrow": ("arrow", keys.flag),
    "smooth": ("smooth", keys.flag),
}


def _stations(value: Value) -> dict[str, Mapping[str, Value]]:
    """Each station by name, from `name: [x, y]`, `name: {at: …}` or a list with `name`, `x` and `y`."""
    hint = "write `name: [x, y]` for each, or give a list of mappings with `name`, `x` and `y`"
    if isinstance(value, Mapping):
        value = [
            {"name": name, **(at if isinstance(at, Mapping) else {"at": at})} for name, at in value.items()
        ]
    if not is_list(value):
        raise BadValueError(f"{quote(value)} is not a list of stations", hint)
    stations: dict[str, Mapping[str, Value]] = {}
    for index, station in enumerate(value):
        if not isinstance(station, Mapping) or not ("at" in station or ("x" in station and "y" in station)):
            raise BadValueError(f"the station {quote(station)} has no place", hint)
        name = as_text(station.get("id", station.get("name", index + 1)))
        if name in stations:
            raise BadValueError(f"two stations are called `{name}`", "give each its own `name`, or an `id`")
        stations[name] = station
    return stations


def _cell(station: Mapping[str, Value], box: Box, values: keys.Values) -> BoardCell:
    at = keys.point(station["at"] if "at" in station else [station["x"], station["y"]])
    if "view" in values:
        x, y = apply(fitting(values["view"], box), keys.resolve_point(at, Box(0, 0, *values["view"][2:])))
    else:
        x, y = keys.resolve_point(at, box)
    spans = keys.size(station["size"]) if station.get("size") else values.get("cell_size", ((10.0, 0.0),))
    width, height = keys.resolve_size(spans, box[2:])
    if min(width, height) <= 0:
        raise BadValueError("a station has no size", "give it a `cell_size` above 0")
    return BoardCell(
        Box(x - width / 2, y - height / 2, width, height), {"value": station, "name": station.get("name", "")}
    )


def _short_of(start: Point, end: Box) -> Point:
    """Where a line from `start` meets the round station at its end."""
    (x, y), run = end.center, math.dist(start, end.center) or 1.0
    back = min(min(end[2:]) / 2 + 0.4, run / 2) / run
    return x + (start[0] - x) * back, y + (start[1] - y) * back


def _draw_line(
    line: Value, cells: Mapping[str, BoardCell], instance: Instance, context: Context, painter: Painter
) -> None:
    values = instance.values
    style = {"stroke": values.get("link", context.color), "stroke_width": values.get("link_width", 1.0)}
    if isinstance(line, Mapping):
        for key in line.keys() - {"through", *_LINE_KEYS}:
            raise BadValueError(f"a line has no key `{key}`", suggest(as_text(key), ["through", *_LINE_KEYS]))
        style |= {
            name: read(line[key]) for key, (name, read) in _LINE_KEYS.items() if line.get(key, "") != ""
        }
        line = line.get("through", [])
    names = [as_text(name) for name in rows_of([line], ",")[0]]
    painter.count(len(names), instance.element, instance.scope)
    for name in names:
        if name not in cells:
            raise BadValueError(f"a line runs to `{name}`, which is not a station", suggest(name, cells))
    boxes = [cells[name].box for name in names]
    if style.get("arrow"):
        routes = [[one.center, _short_of(one.center, other)] for one, other in pairwise(boxes)]
    else:
        routes = [[box.center for box in boxes]] if len(boxes) > 1 else []
    for route in routes:
        painter.marks += paint_line(route, boxes[0], style, context)


def _paint(instance: Instance, box: Box, context: Context, painter: Painter) -> None:
    values = instance.values
    stations = values.get("network", {})
    painter.count(len(stations), instance.element, instance.scope)
    cells = {name: _cell(station, box, values) for name, station in stations.items()}
    for line in values.get("lines", ()):
        _draw_line(line, cells, instance, context, painter)
    draw_cells(instance, list(cells.values()), {"cell_shape": "circle", "fill": WHITE}, context, painter)


NETWORK = ElementType(
    {
        "network": _stations,
        "lines": keys.listed,
        "view": view,
        **LINK_KEYS,
    },
    _paint,
    holds="cell",
    panel=False,
)
