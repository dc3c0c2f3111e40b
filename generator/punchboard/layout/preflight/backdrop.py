"""The colour that lies under a point of a face."""

import math
from collections.abc import Sequence
from itertools import pairwise

from punchboard.core.colors import WHITE, Color
from punchboard.core.geometry import Box, Outline, Point, apply, bounds, encloses, flatten, inverse, moved_box
from punchboard.layout.draw import TextEffect
from punchboard.layout.face import Gradient, Image, Mark, Shape, Text

#: A thinner line behind text is a rule, not a ground.
_WIDE_STROKE = 2.0
#: A picture is sampled over about the area of a word.
_SAMPLE = (4.0, 1.5)


def extent(shape: Shape) -> Box:
    """The box on the face that holds all of the shape."""
    if shape.known_extent is None:
        reach = shape.stroke_width / 2 if shape.stroke else 0.0
        shape.known_extent = moved_box(bounds(shape.outline).grown(reach), shape.transform)
    return shape.known_extent


def coverage(mark: Mark) -> Box | None:
    """The box on the face within which the mark can be a ground. None for text and thin lines."""
    if isinstance(mark, TextEffect):
        return None
    if isinstance(mark, Shape):
        return extent(mark) if mark.fill or mark.stroke_width >= _WIDE_STROKE else None
    return moved_box(mark.box, mark.transform) if isinstance(mark, Image) else None


def ground(marks: Sequence[Mark], index: int, point: Point) -> Color:
    """The opaque colour under `marks[index]`, on white paper."""
    result = WHITE
    for color in reversed(_layers(marks[:index], point)):
        result = color.over(result)
    return result


def _layers(marks: Sequence[Mark], point: Point) -> list[Color]:
    """The colours at a point from the top down, as far as they show."""
    layers = []
    x, y = point
    for mark in reversed(marks):
        if isinstance(mark, Text) or (reach := coverage(mark)) is None:
            continue
        if not (reach.x <= x <= reach.x + reach.width and reach.y <= y <= reach.y + reach.height):
            continue
        color = _shape_color(mark, point) if isinstance(mark, Shape) else _picture_color(mark, point)
        if color is not None and all(_inside(clip, point) for clip in mark.clips):
            layers.append(color)
            if color.alpha == 1:
                break
    return layers


def _inside(outline: Outline, point: Point) -> bool:
    return encloses(flatten(outline), point)


def _shape_color(shape: Shape, point: Point) -> Color | None:
    point = apply(inverse(shape.transform), point)
    rings = shape.known_rings = shape.known_rings or flatten(shape.outline)
    if shape.stroke and shape.stroke_width >= _WIDE_STROKE and not shape.icon:
        closed = shape.outline[-1][0] == "Z"
        edges = (edge for ring in rings for edge in pairwise([*ring, ring[0]] if closed else ring))
        if any(_distance(point, *edge) <= shape.stroke_width / 2 for edge in edges):
            return shape.stroke
    if shape.fill is None or not encloses(rings, point, shape.even_odd):
        return None
    return gradient_color(shape.fill, point) if isinstance(shape.fill, Gradient) else shape.fill


def _along(point: Point, start: Point, end: Point) -> float:
    dx, dy = end[0] - start[0], end[1] - start[1]
    return ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy or 1.0)


def _distance(point: Point, start: Point, end: Point) -> float:
    share = min(max(_along(point, start, end), 0.0), 1.0)
    return math.dist(point, (start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])))


def gradient_color(gradient: Gradient, point: Point) -> Color:
    if gradient.radial:
        share = math.dist(gradient.start, point) / (math.dist(gradient.start, gradient.end) or 1.0)
    else:
        share = _along(point, gradient.start, gradient.end)
    for (before, one), (after, other) in pairwise(gradient.stops):
        if share <= after:
            return one.mixed(other, max(share - before, 0.0) / (after - before or 1.0))
    return gradient.stops[-1][1]


def _picture_color(image: Image, point: Point) -> Color | None:
    x, y = apply(inverse(image.transform), point)
    left, top, width, height = image.box
    u, v = (x - left) / width, (y - top) / height
    if not (0 <= u <= 1 and 0 <= v <= 1):
        return None
    du, dv = _SAMPLE[0] / width, _SAMPLE[1] / height
    return image.picture.tone(max(u - du, 0), max(v - dv, 0), min(u + du, 1), min(v + dv, 1)).faded(
        image.opacity
    )
