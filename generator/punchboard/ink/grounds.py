"""The colour that lies under a point of a face."""

from collections.abc import Sequence

from punchboard.core.colors import WHITE, Color
from punchboard.core.edges import Edges
from punchboard.core.geometry import Box, Point, apply, inverse, moved_box
from punchboard.layout.draw import TextEffect
from punchboard.layout.face import Gradient, Image, Mark, Shape, Text

#: A thinner line behind text is a rule, not a ground.
_WIDE_STROKE = 2.0
#: A picture is sampled over about the area of a word.
_SAMPLE = (4.0, 1.5)


def coverage(mark: Mark) -> Box | None:
    """The box on the face within which the mark can be a ground. None for text and thin lines."""
    if isinstance(mark, TextEffect):
        return None
    if isinstance(mark, Shape):
        return mark.extent if mark.fill or mark.stroke_width >= _WIDE_STROKE else None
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
        if color is not None and all(Edges(clip, 4).hold(point) for clip in mark.clips):
            layers.append(color)
            if color.alpha == 1:
                break
    return layers


def _shape_color(shape: Shape, point: Point) -> Color | None:
    point = apply(inverse(shape.transform), point)
    edges = shape.known_edges = shape.known_edges or Edges(shape.outline, 4)
    if shape.stroke and shape.stroke_width >= _WIDE_STROKE and not shape.icon:
        line = edges if shape.outline[-1][0] == "Z" else Edges(shape.outline, 4, closed=False)
        if line.near(point, shape.stroke_width / 2):
            return shape.stroke
    if shape.fill is None or not edges.hold(point, shape.even_odd):
        return None
    return shape.fill.at(point) if isinstance(shape.fill, Gradient) else shape.fill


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
