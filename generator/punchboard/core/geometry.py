"""Boxes, matrices and paths, in mm from the top left. Angles are degrees, clockwise."""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

from punchboard.core.tuples import new

Point = tuple[float, float]
#: (a, b, c, d, e, f), as in SVG and PDF: x' = ax + cy + e, y' = bx + dy + f.
Matrix = tuple[float, float, float, float, float, float]
#: ("M", (x, y)), ("L", (x, y)), ("C", (x1, y1, x2, y2, x, y)) or ("Z", ()).
Segment = tuple[str, tuple[float, ...]]
Outline = tuple[Segment, ...]

IDENTITY: Matrix = (1.0, 0.0, 0.0, 1.0, 0.0, 0.0)
_CLOSE: Segment = ("Z", ())
_NUMBERS = itemgetter(1)
_KAPPA = 0.5522847498  # a Bézier handle this long follows a quarter circle


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> list[Point]:
        x, y, width, height = self
        return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]

    def misses(self, other: "Box") -> bool:
        (x, y, width, height), (left, top, across, down) = self, other
        return x > left + across or y > top + down or x + width < left or y + height < top

    def grown(self, by: float) -> "Box":
        x, y, width, height = self
        return new(Box, (x - by, y - by, width + 2 * by, height + 2 * by))

    def centered(self, width: float, height: float) -> "Box":
        """A box of another size, with the same centre."""
        return new(
            Box, (self.x + (self.width - width) / 2, self.y + (self.height - height) / 2, width, height)
        )


def box_around(points: Iterable[Point]) -> Box:
    xs, ys = tuple(zip(*points, strict=True)) or ((0.0,), (0.0,))
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def whole_pixels(size: tuple[float, float], longest: float) -> tuple[int, int]:
    """A size in the same proportions, with a long side of `longest`."""
    scale = longest / max(size)
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def translation(x: float, y: float) -> Matrix:
    return (1.0, 0.0, 0.0, 1.0, x, y)


def rotation(degrees: float, about: Point = (0.0, 0.0)) -> Matrix:
    cos, sin = (round(part(math.radians(degrees)), 12) + 0.0 for part in (math.cos, math.sin))
    x, y = about
    return (cos, sin, -sin + 0.0, cos, x - cos * x + sin * y, y - sin * x - cos * y)


def fitting(source: Box, target: Box) -> Matrix:
    """The matrix that stretches one box onto another."""
    across, down = target.width / source.width, target.height / source.height
    return (across, 0.0, 0.0, down, target.x - across * source.x, target.y - down * source.y)


def then(first: Matrix, second: Matrix) -> Matrix:
    """The matrix that applies `first`, then `second`."""
    if second is IDENTITY:
        return first
    a, b, c, d, e, f = first
    g, h, i, j, k, m = second
    return (a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, e * g + f * i + k, e * h + f * j + m)


def inverse(matrix: Matrix) -> Matrix:
    a, b, c, d, e, f = matrix
    det = a * d - b * c or 1e-12
    return (d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det)


def apply(matrix: Matrix, point: Point) -> Point:
    a, b, c, d, e, f = matrix
    x, y = point
    return a * x + c * y + e, b * x + d * y + f


def moved_box(box: Box, matrix: Matrix) -> Box:
    """The upright box around `box` once it is transformed."""
    if matrix is IDENTITY:
        return box
    (a, b, c, d, e, f), (x, y, width, height) = matrix, box
    across, down = abs(a * width) + abs(c * height), abs(b * width) + abs(d * height)
    x, y = x + width / 2, y + height / 2
    return new(Box, (a * x + c * y + e - across / 2, b * x + d * y + f - down / 2, across, down))


def moved(outline: Outline, matrix: Matrix) -> Outline:
    if matrix is IDENTITY:
        return outline
    a, b, c, d, e, f = matrix
    segments = []
    for verb, numbers in outline:
        points: tuple[float, ...] = ()
        for index in range(0, len(numbers), 2):
            x, y = numbers[index], numbers[index + 1]
            points += (a * x + c * y + e, b * x + d * y + f)
        segments.append((verb, points))
    return tuple(segments)


def polyline(points: Sequence[Point]) -> Outline:
    return tuple([("L" if index else "M", point) for index, point in enumerate(points)])


def polygon(points: Sequence[Point]) -> Outline:
    return (*polyline(points), _CLOSE)


def rectangle(box: Box, radius: float = 0.0) -> Outline:
    radius = min(radius, box.width / 2, box.height / 2)
    return _rounded(box, radius, radius) if radius > 0 else polygon(box.corners)


def ellipse(box: Box) -> Outline:
    return tuple(part for part in _rounded(box, box.width / 2, box.height / 2) if part[0] != "L")


def _rounded(box: Box, rx: float, ry: float) -> Outline:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    hx, hy = rx * (1 - _KAPPA), ry * (1 - _KAPPA)
    return (
        ("M", (left + rx, top)),
        ("L", (right - rx, top)),
        ("C", (right - hx, top, right, top + hy, right, top + ry)),
        ("L", (right, bottom - ry)),
        ("C", (right, bottom - hy, right - hx, bottom, right - rx, bottom)),
        ("L", (left + rx, bottom)),
        ("C", (left + hx, bottom, left, bottom - hy, left, bottom - ry)),
        ("L", (left, top + ry)),
        ("C", (left, top + hy, left + hx, top, left + rx, top)),
        _CLOSE,
    )


def hexagon(box: Box) -> Outline:
    """A hexagon that fills the box, with its points on the longer axis."""
    if box.height >= box.width:
        shares = [(0.5, 0.0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25)]
    else:
        shares = [(0.25, 0.0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1), (0, 0.5)]
    return polygon([(box.x + u * box.width, box.y + v * box.height) for u, v in shares])


def piece_outline(shape: str, box: Box, grow: float = 0.0) -> Outline:
    """The cut line of a `rect`, `circle` or `hex` that fills the box, moved `grow` mm outwards."""
    if shape == "hex":
        scale = 1 + 2 * grow / min(box.width, box.height)
        return hexagon(box.centered(box.width * scale, box.height * scale))
    return ellipse(box.grown(grow)) if shape == "circle" else rectangle(box.grown(grow))


def flatten(outline: Outline, steps: int = 4) -> list[list[Point]]:
    """Each subpath as a polygon, close enough to the curves for hit tests."""
    rings: list[list[Point]] = []
    for verb, numbers in outline:
        if verb == "M":
            rings.append([(numbers[0], numbers[1])])
        elif verb == "L":
            rings[-1].append((numbers[0], numbers[1]))
        elif verb == "C":
            (x0, y0), (x1, y1, x2, y2, x3, y3) = rings[-1][-1], numbers
            for a, b, c, d in _curve_weights(steps):
                rings[-1].append((a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3))
    return rings


@cache
def _curve_weights(steps: int) -> list[tuple[float, float, float, float]]:
    """How much each of a curve's four points counts at each step along it."""
    shares = (step / steps for step in range(1, steps + 1))
    return [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in shares]


def bounds(outline: Outline) -> Box:
    """The box around every point and handle, which holds the whole path."""
    numbers = list(chain.from_iterable(map(_NUMBERS, outline))) or [0.0, 0.0]
    xs, ys = numbers[::2], numbers[1::2]
    left, top = min(xs), min(ys)
    return Box(left, top, max(xs) - left, max(ys) - top)
