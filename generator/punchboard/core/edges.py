"""An outline as straight edges, to ask where a box or a point lies."""

import math
from collections.abc import Sequence
from itertools import pairwise

from punchboard.core.geometry import IDENTITY, Box, Matrix, Outline, Point, apply, flatten, moved_box

#: Left, top, right and bottom. Preflight compares boxes far more often than it makes them.
Bounds = tuple[float, float, float, float]
#: Its bounds, then its start and its end.
_Edge = tuple[float, float, float, float, float, float, float, float]

#: With more edges than this, they are sorted into bands from top to bottom.
_FEW, _BANDS = 24, 16


def bounds_of(box: Box) -> Bounds:
    x, y, width, height = box
    return x, y, x + width, y + height


def box_of(bounds: Bounds) -> Box:
    left, top, right, bottom = bounds
    return Box(left, top, right - left, bottom - top)


def moved_bounds(bounds: Bounds, matrix: Matrix) -> Bounds:
    return bounds if matrix is IDENTITY else bounds_of(moved_box(box_of(bounds), matrix))


def common(one: Bounds, other: Bounds) -> Bounds:
    """Inside out, if they do not meet."""
    return max(one[0], other[0]), max(one[1], other[1]), min(one[2], other[2]), min(one[3], other[3])


def around(some: Sequence[Bounds]) -> Bounds:
    lefts, tops, rights, bottoms = zip(*some, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def area(bounds: Bounds) -> float:
    return max(bounds[2] - bounds[0], 0.0) * max(bounds[3] - bounds[1], 0.0)


def middle(bounds: Bounds) -> Point:
    return (bounds[0] + bounds[2]) / 2, (bounds[1] + bounds[3]) / 2


def convex_sides(outline: Outline, matrix: Matrix) -> list[tuple[float, float, float]]:
    """A polygon just inside a simple convex outline: ax + by + c is the distance within each side.

    Empty for any other outline.
    """
    if not 3 < len(outline) <= 10 or outline[-1][0] != "Z" or len(rings := flatten(outline, 2)) > 1:
        return []
    ring = rings[0] if matrix is IDENTITY else [apply(matrix, point) for point in rings[0]]
    sides = []
    for (x0, y0), (x1, y1) in pairwise((*ring, ring[0])):
        if (length := math.hypot(x1 - x0, y1 - y0)) > 1e-6:
            sides.append(((y0 - y1) / length, (x1 - x0) / length, (x0 * y1 - x1 * y0) / length))
    # Sides that only ever turn clockwise, and go round once.
    turns = [math.atan2(a * e - b * d, a * d + b * e) for (a, b, _), (d, e, _) in pairwise(sides + sides[:1])]
    return sides if turns and min(turns) > -1e-6 and sum(turns) < 7 else []


class Edges:
    """`steps` edges stand for each curve. A fill closes every subpath, and a stroke only those that are."""

    def __init__(self, outline: Outline, steps: int, closed: bool = True) -> None:
        self.outline = outline
        self.edges: list[_Edge] = []
        for ring in flatten(outline, steps):
            for (x0, y0), (x1, y1) in pairwise((*ring, ring[0]) if closed else ring):
                left, right = (x0, x1) if x0 < x1 else (x1, x0)
                top, bottom = (y0, y1) if y0 < y1 else (y1, y0)
                self.edges.append((left, top, right, bottom, x0, y0, x1, y1))
        lefts, tops, rights, bottoms, *_ = zip(*self.edges, strict=True) if self.edges else [(0.0,)] * 4
        self.bounds: Bounds = min(lefts), min(tops), max(rights), max(bottoms)
        self._bands: dict[int, list[_Edge]] = {}

    def _at_height(self, y: float) -> list[_Edge]:
        if len(self.edges) <= _FEW:
            return self.edges
        top, step = self.bounds[1], (self.bounds[3] - self.bounds[1]) / _BANDS or 1.0
        if (band := int((y - top) // step)) not in self._bands:
            start, end = top + (band - 0.01) * step, top + (band + 1.01) * step
            self._bands[band] = [edge for edge in self.edges if edge[1] <= end and edge[3] >= start]
        return self._bands[band]

    def cross(self, bounds: Bounds, reach: float = 0.0) -> bool:
        """Whether an edge passes through the box, or within about `reach` of it."""
        left, top, right, bottom = bounds[0] - reach, bounds[1] - reach, bounds[2] + reach, bounds[3] + reach
        for a, b, c, d, x0, y0, x1, y1 in self.edges:
            if a < right and c > left and b < bottom and d > top:
                dx, dy = x1 - x0, y1 - y0
                away = dx * (top + bottom - 2 * y0) - dy * (left + right - 2 * x0)
                if abs(away) <= abs(dx) * (bottom - top) + abs(dy) * (right - left):
                    return True
        return False

    def _crossings(self, y: float) -> list[tuple[float, int]]:
        return [
            (x0 + (y - y0) * (x1 - x0) / (y1 - y0), 1 if y1 > y0 else -1)
            for _, top, _, bottom, x0, y0, x1, y1 in self._at_height(y)
            if top <= y < bottom
        ]

    def hold(self, point: Point, even_odd: bool = False) -> bool:
        """Whether a fill paints the point."""
        winding = sum([way for x, way in self._crossings(point[1]) if x > point[0]])
        return bool(winding % 2 if even_odd else winding)

    def near(self, point: Point, reach: float) -> bool:
        x, y = point
        for left, top, right, bottom, x0, y0, x1, y1 in self.edges:
            if top - reach <= y <= bottom + reach and left - reach <= x <= right + reach:
                dx, dy = x1 - x0, y1 - y0
                share = min(max(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy or 1.0), 0.0), 1.0)
                if math.hypot(x - x0 - share * dx, y - y0 - share * dy) <= reach:
                    return True
        return False

    def spread(self, count: int, even_odd: bool = False) -> list[Point]:
        """Points that each stand for an equal share of what a fill paints."""
        _, top, _, bottom = self.bounds
        spans = []
        for row in range(count):
            y, winding = top + (bottom - top) * (row + 0.5) / count, 0
            for (start, way), (end, _) in pairwise(sorted(self._crossings(y))):
                winding += way
                if winding % 2 if even_odd else winding:
                    spans.append((start, y, end, y))
        return _spaced(spans, count)

    def along(self, count: int) -> list[Point]:
        """The same for a stroke."""
        return _spaced([edge[4:] for edge in self.edges], count)


def _spaced(lines: list[tuple[float, float, float, float]], count: int) -> list[Point]:
    lengths = [math.hypot(x1 - x0, y1 - y0) for x0, y0, x1, y1 in lines]
    if not (step := sum(lengths) / count):
        return []
    points: list[Point] = []
    start = 0.0
    for (x0, y0, x1, y1), length in zip(lines, lengths, strict=True):
        # The golden ratio keeps the points of like rows from falling in one column.
        while (ahead := (len(points) + (0.3 + len(points) * 0.618) % 1) * step - start) < length:
            points.append((x0 + (x1 - x0) * ahead / length, y0 + (y1 - y0) * ahead / length))
        start += length
    return points
