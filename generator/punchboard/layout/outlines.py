"""Outlines with their fill and stroke, as marks."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from punchboard.core import limits
from punchboard.core.colors import Color
from punchboard.core.geometry import Box, Outline, Point, Segment, piece_outline, polygon, rectangle
from punchboard.layout import keys
from punchboard.layout.bleed import covers, run_on
from punchboard.layout.context import Context
from punchboard.layout.face import Gradient, Shape

STROKE_WIDTH = 0.3
#: A stroke at the cut that is thinner than this marks the cut. A thicker one is a border, and bleeds.
_BORDER = 1.0


def _radius(box: Box, values: Mapping[str, Any]) -> float:
    return keys.resolve(values["radius"], min(box.width, box.height)) if "radius" in values else 0.0


def clip_outline(shape: str, box: Box, values: Mapping[str, Any], context: Context) -> Outline:
    """The area of a rect, circle or hex, run on into the bleed where it meets the cut."""
    if shape == "rect":
        return rectangle(run_on(box, context.trim), _radius(box, values))
    fills_piece = shape == context.shape and covers(box, context.trim)
    return piece_outline(shape, box, limits.BLEED_MM if fills_piece else 0.0)


def paint_figure(shape: str, box: Box, values: Mapping[str, Any], context: Context) -> list[Shape]:
    if box.width <= 0 or box.height <= 0:
        return paint_outline(rectangle(box), box, values, context)
    outline = rectangle(box, _radius(box, values)) if shape == "rect" else piece_outline(shape, box)
    shapes = paint_outline(outline, box, values, context, clip_outline(shape, box, values, context))
    width = values.get("stroke_width", STROKE_WIDTH)
    if "stroke" in values and width >= _BORDER and not values.get("dash"):
        outer = box.grown(width / 2)
        beyond = clip_outline(shape, outer, {}, context)
        if beyond != piece_outline(shape, outer):
            ring = beyond + piece_outline(shape, outer.grown(-0.1))
            fill = _ink(values["stroke"], context)
            shapes.append(Shape(ring, fill, even_odd=True, transform=context.transform, clips=context.clips))
    return shapes


def paint_outline(
    outline: Outline, box: Box, values: Mapping[str, Any], context: Context, area: Outline | None = None
) -> list[Shape]:
    """`area` is what the fill covers, if that runs on past the outline."""
    fill = _fill(values.get("fill"), box, context)
    width = values.get("stroke_width", STROKE_WIDTH)
    stroke = _ink(values.get("stroke"), context) if width else None
    placing: dict[str, Any] = {"transform": context.transform, "clips": context.clips}
    shapes = []
    if fill and area and area != outline:
        shapes.append(Shape(area, fill, **placing))
        fill = None
    if fill or stroke:
        dash, rounded = values.get("dash", ()), values.get("rounded", False)
        shapes.append(Shape(outline, fill, stroke, width if stroke else 0.0, dash, rounded, **placing))
    return shapes


def _ink(color: Color | None, context: Context) -> Color | None:
    return color.faded(context.opacity) if color and color.alpha and context.opacity else None


def _fill(paint: Color | keys.Blend | None, box: Box, context: Context) -> Color | Gradient | None:
    if not isinstance(paint, keys.Blend):
        return _ink(paint, context)
    stops = tuple((offset, color.faded(context.opacity)) for offset, color in paint.stops)
    x, y = box.center
    if paint.angle is None:
        return Gradient(True, (x, y), (x + max(box.width, box.height, 0.1) / 2, y), stops)
    dx, dy = math.cos(math.radians(paint.angle)), math.sin(math.radians(paint.angle))
    reach = max(abs(dx) * box.width + abs(dy) * box.height, 0.1) / 2
    return Gradient(False, (x - dx * reach, y - dy * reach), (x + dx * reach, y + dy * reach), stops)


def smoothed(points: Sequence[Point], closed: bool) -> Outline:
    """A Catmull-Rom curve through the points."""
    padded = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    curve: list[Segment] = [("M", points[0])]
    for (ax, ay), (bx, by), (cx, cy), (dx, dy) in zip(
        padded, padded[1:], padded[2:], padded[3:], strict=False
    ):
        curve.append(
            ("C", (bx + (cx - ax) / 6, by + (cy - ay) / 6, cx - (dx - bx) / 6, cy - (dy - by) / 6, cx, cy))
        )
    return (*curve, ("Z", ())) if closed else tuple(curve)


def arrowhead(before: Point, tip: Point, width: float) -> tuple[Outline, Point]:
    """The head for a line of this width, and the point where the line should stop."""
    run = math.dist(before, tip) or 1.0
    reach = min(1.4 + 2.4 * width, run)
    dx, dy = (tip[0] - before[0]) / run * reach, (tip[1] - before[1]) / run * reach
    x, y = tip[0] - dx, tip[1] - dy
    head = polygon([tip, (x - dy / 2, y + dx / 2), (x + dy / 2, y - dx / 2)])
    return head, (x + dx / 10, y + dy / 10)
