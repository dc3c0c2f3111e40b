"""`shape`: rectangles, circles, hexes, lines, polygons, stars and SVG paths."""

import math
from collections.abc import Mapping
from typing import Any

from punchboard.core.geometry import (
    Box,
    Outline,
    Point,
    apply,
    box_around,
    fitting,
    moved,
    polygon,
    polyline,
    translation,
)
from punchboard.core.lengths import Size
from punchboard.core.svg_path import parse_path
from punchboard.core.values import BadValueError, Value, as_text, quote
from punchboard.layout import keys
from punchboard.layout.bleed import prolonged, with_flaps
from punchboard.layout.context import Context
from punchboard.layout.element import PAINT_KEYS, ElementType, Instance
from punchboard.layout.face import Shape
from punchboard.layout.outlines import STROKE_WIDTH, arrowhead, paint_figure, paint_outline, smoothed
from punchboard.layout.painter import Painter

#: Points that are drawn for the price of any element, and what each costs in a longer outline.
_FEW_POINTS, _POINT_STEPS = 40, 8
_CORNERS = {"triangle": 3, "diamond": 4, "star": 5}


def _path(value: Value) -> Outline:
    return parse_path(as_text(value))


def view(value: Value) -> Box:
    """The frame that coordinates are given in: `[width, height]`, or `[x, y, width, height]`."""
    numbers = [
        keys.number(-1e6, 1e6)(part) for part in (value if isinstance(value, list) else [value, value])
    ]
    if len(numbers) not in (2, 4) or min(numbers[-2:]) <= 0:
        raise BadValueError(f"{quote(value)} is not a view", "write `[width, height]`, both above 0")
    return Box(*[0.0, 0.0, *numbers][-4:])


def paint_line(points: list[Point], box: Box, values: Mapping[str, Any], context: Context) -> list[Shape]:
    """An open line, by `stroke`, `stroke_width`, `dash`, `smooth` and `arrow`."""
    color = values.get("stroke", values.get("fill", context.color))
    style = {key: values[key] for key in ("stroke_width", "dash") if key in values}
    style |= {"stroke": color if not isinstance(color, keys.Blend) else context.color}
    style |= {"rounded": values.get("rounded", len(points) > 2 and not values.get("dash"))}
    heads = []
    if values.get("arrow"):
        head, points[-1] = arrowhead(points[-2], points[-1], values.get("stroke_width", STROKE_WIDTH))
        heads = paint_outline(head, box, {"fill": style["stroke"]}, context)
    outline = smoothed(points, closed=False) if values.get("smooth") else polyline(points)
    return paint_outline(outline, box, style, context) + heads


def _paint(instance: Instance, box: Box, context: Context, painter: Painter) -> None:
    values = instance.values
    shape = values.get("shape", "")
    shape = context.shape if shape == "piece" else shape
    if "fill" not in instance.element.nodes and "stroke" not in instance.element.nodes:
        values = {**values, "fill": context.color}
    points = len(values.get("points", ())) + len(values.get("d", ())) + 2 * values.get("sides", 0)
    if points > _FEW_POINTS:
        element, hint = instance.element, "give it fewer points, or draw it less often"
        instance.scope.work.charge(points * _POINT_STEPS, f"drawing `{element.name}`", element.place, hint)
    if shape in ("rect", "circle", "hex"):
        painter.marks += paint_figure(shape, box, values, context)
    elif shape == "line":
        painter.marks += paint_line(prolonged(_line(box, values), context.trim), box, values, context)
    elif shape:
        outline = shape_outline(shape, box, values)
        painter.marks += paint_outline(outline, box, values, context, with_flaps(outline, context.trim))


def given_points(box: Box, values: Mapping[str, Any]) -> list[Point]:
    if "view" not in values:
        return [keys.resolve_point(point, box) for point in values["points"]]
    scale, within = fitting(values["view"], box), Box(0, 0, *values["view"][2:])
    return [apply(scale, keys.resolve_point(point, within)) for point in values["points"]]


def _line(box: Box, values: Mapping[str, Any]) -> list[Point]:
    if "points" in values:
        return given_points(box, values)
    x, y = box.center
    return [(box.x, y), (box.right, y)] if box.width >= box.height else [(x, box.y), (x, box.bottom)]


def shape_outline(shape: str, box: Box, values: Mapping[str, Any]) -> Outline:
    """Of a path, polygon, triangle, diamond or star."""
    if shape == "path":
        if "d" not in values:
            raise BadValueError("a path has no `d`", 'give its SVG path data: `d: "M 0 0 L 10 10"`')
        return moved(values["d"], fitting(values["view"], box) if "view" in values else translation(*box[:2]))
    if "points" in values:
        points = given_points(box, values)
    elif sides := values.get("sides", _CORNERS.get(shape)):
        radii = [1.0, values.get("inner", 0.45)] * sides if shape == "star" else [1.0] * sides
        turns = [2 * math.pi * index / len(radii) for index in range(len(radii))]
        points = [(r * math.sin(turn), -r * math.cos(turn)) for r, turn in zip(radii, turns, strict=True)]
        stretch = fitting(box_around(points), box)
        points = [apply(stretch, point) for point in points]
    else:
        raise BadValueError("a polygon has no corners", "give it `points`, or a number of `sides`")
    return smoothed(points, closed=True) if values.get("smooth") else polygon(points)


def _measure(instance: Instance, room: Size, context: Context, painter: Painter) -> Size | None:
    """A rule takes the room of its stroke. A figure in a row is as wide as it is high."""
    shape = instance.values.get("shape")
    if shape == "line":
        width = instance.values.get("stroke_width", STROKE_WIDTH)
        return width, width
    return (room[1], room[1]) if shape != "rect" and room[0] == math.inf and room[1] < math.inf else None


SHAPE = ElementType(
    {
        "shape": keys.choice(
            *("rect", "circle", "hex", "piece", "line", "polygon", "triangle", "diamond", "star", "path"),
            ellipse="circle",
            rectangle="rect",
            hexagon="hex",
        ),
        **PAINT_KEYS,
        "points": keys.points,
        "sides": keys.whole(3, 360),
        "inner": keys.number(0.01, 1),
        "d": _path,
        "view": view,
        "smooth": keys.flag,
        "rounded": keys.flag,
        "arrow": keys.flag,
    },
    _paint,
    _measure,
    panel=False,
    cached=True,
)
