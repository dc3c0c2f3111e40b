"""Strokes as filled outlines, for the ends and corners that an icon's layer cannot express."""

import math
from collections.abc import Iterator
from itertools import pairwise

from punchboard.core.geometry import Box, Outline, Segment, ellipse, polygon

_CURVE_STEPS = 12


def stroked(outline: Outline, width: float, cap: str, join: str, miter_limit: float) -> Outline:
    """Overlapping clockwise shapes that the non-zero rule fills as the stroke."""
    half = width / 2
    shapes: list[Segment] = []
    for points, closed in _subpaths(outline):
        if len(points) == 1:
            shapes += _cap(points[0], half, cap) + _cap(points[0], -half, cap)
            continue
        edges = list(pairwise([*points, points[0]] if closed else points))
        ahead = [(end - start) / abs(end - start) * half for start, end in edges]
        for (start, end), step in zip(edges, ahead, strict=True):
            side = step * 1j
            shapes += _clockwise(start + side, end + side, end - side, start - side)
        for index in range(0 if closed else 1, len(edges)):
            shapes += _join(edges[index][0], ahead[index - 1], ahead[index], join, miter_limit)
        if not closed:
            shapes += _cap(points[0], -ahead[0], cap) + _cap(points[-1], ahead[-1], cap)
    return tuple(shapes)


def _subpaths(outline: Outline) -> Iterator[tuple[list[complex], bool]]:
    points: list[complex] = []
    for verb, numbers in (*outline, ("M", (0.0, 0.0))):
        given = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if verb == "L":
            points += given
        elif verb == "C":
            a, (b, c, d) = points[-1], given
            # The short first and last steps give ends and corners the curve's true direction.
            shares = (0.001, *(step / _CURVE_STEPS for step in range(1, _CURVE_STEPS)), 0.999, 1.0)
            points += [(1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d for t in shares]
        else:
            if len(points) > 1:
                distinct = [points[0], *(end for start, end in pairwise(points) if abs(end - start) > 1e-7)]
                if verb == "Z" and len(distinct) > 1 and abs(distinct[-1] - distinct[0]) < 1e-4:
                    distinct.pop()
                yield distinct, verb == "Z" and distinct[0] != distinct[-1]
            points = given


def _cap(point: complex, outwards: complex, cap: str) -> Outline:
    side = outwards * 1j
    if cap == "square":
        return _clockwise(point + side, point + side + outwards, point - side + outwards, point - side)
    return _disc(point, abs(outwards)) if cap == "round" else ()


def _join(point: complex, before: complex, after: complex, join: str, miter_limit: float) -> Outline:
    turn = after / before
    if join == "round" and turn.real < 0.98:
        return _disc(point, abs(before))
    outside = -1j if turn.imag > 0 else 1j
    first, second = before * outside, after * outside
    cosine = math.sqrt(max(0.0, (1 + turn.real) / 2))  # of half the turn
    if join != "bevel" and cosine * miter_limit >= 1:
        return _clockwise(point, point + first, point + (first + second) / (2 * cosine**2), point + second)
    return _clockwise(point, point + first, point + second)


def _disc(center: complex, radius: float) -> Outline:
    return ellipse(Box(center.real, center.imag, 0, 0).grown(radius))


def _clockwise(*corners: complex) -> Outline:
    area = sum((start.conjugate() * end).imag for start, end in pairwise((*corners, corners[0])))
    return polygon([(corner.real, corner.imag) for corner in (corners if area > 0 else corners[::-1])])
