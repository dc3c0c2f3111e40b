"""Runs whatever touches the cut edge on into the bleed."""

import math

from punchboard.core import limits
from punchboard.core.geometry import Box, Outline, Point, Segment

_TOUCH = 0.05
_PAST = limits.BLEED_MM


def run_on(box: Box, trim: Box | None) -> Box:
    """The box, with each side that reaches the cut moved out past any bleed."""
    if trim is None:
        return box
    left = min(box.x, trim.x - _PAST) if box.x <= trim.x + _TOUCH else box.x
    top = min(box.y, trim.y - _PAST) if box.y <= trim.y + _TOUCH else box.y
    right = max(box.right, trim.right + _PAST) if box.right >= trim.right - _TOUCH else box.right
    bottom = max(box.bottom, trim.bottom + _PAST) if box.bottom >= trim.bottom - _TOUCH else box.bottom
    if (left, top, right, bottom) == (box.x, box.y, box.right, box.bottom):
        return box
    return Box(left, top, right - left, bottom - top)


def covers(box: Box, trim: Box | None) -> bool:
    """Whether the box is the cut piece's, or larger on every side."""
    return trim is not None and (
        max(box.x - trim.x, box.y - trim.y, trim.right - box.right, trim.bottom - box.bottom) <= _TOUCH
    )


def _outward(point: Point, trim: Box) -> Point:
    """Which ways the point lies on the cut: -1, 0 or 1 on each axis."""
    x, y = point
    return (
        (abs(x - trim.right) <= _TOUCH) - (abs(x - trim.x) <= _TOUCH),
        (abs(y - trim.bottom) <= _TOUCH) - (abs(y - trim.y) <= _TOUCH),
    )


def with_flaps(outline: Outline, trim: Box | None) -> Outline:
    """A filled outline, with each straight stretch that lies along the cut pushed outwards."""
    if trim is None:
        return outline
    result: list[Segment] = []
    start = here = (0.0, 0.0)
    for verb, numbers in outline:
        there = (numbers[-2], numbers[-1]) if numbers else start
        if verb in "LZ":
            (ax, ay), (bx, by) = _outward(here, trim), _outward(there, trim)
            out = (ax if ax == bx else 0, ay if ay == by else 0)
            if out != (0, 0) and here != there:
                for (x, y), (dx, dy) in zip((here, there), ((ax, ay), (bx, by)), strict=True):
                    result.append(("L", (x + dx * _PAST, y + dy * _PAST)))
        result.append((verb, numbers))
        here = there
        start = there if verb == "M" else start
    return tuple(result) if len(result) > len(outline) else outline


def prolonged(points: list[Point], trim: Box | None) -> list[Point]:
    """A line, with each end that stops at the cut carried straight on."""

    def end(last: Point, before: Point) -> Point:
        if trim is None or last == before or _outward(last, trim) in ((0, 0), _outward(before, trim)):
            return last
        scale = _PAST / math.dist(last, before)
        return last[0] + (last[0] - before[0]) * scale, last[1] + (last[1] - before[1]) * scale

    return [end(points[0], points[1]), *points[1:-1], end(points[-1], points[-2])]
