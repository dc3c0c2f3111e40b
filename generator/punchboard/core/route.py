"""Walking along an outline by distance."""

import math
from bisect import bisect_left
from typing import NamedTuple

from punchboard.core.geometry import Box, Outline, Point, box_around

#: Chords to a curve. With this many, a circle's length is right to one part in 10,000.
_CHORDS = 32
_TINY = 1e-9

#: A cubic's four points.
_Curve = tuple[complex, complex, complex, complex]


class Step(NamedTuple):
    point: Point
    #: The way ahead, in degrees clockwise from the right.
    heading: float


class Route:
    """An outline's subpaths, one after another. The jump between two of them has no length."""

    def __init__(self, outline: Outline) -> None:
        self.length = 0.0
        #: For each chord: how far along it ends, and the stretch of a curve that it stands for.
        self._ends: list[float] = []
        self._chords: list[tuple[_Curve, float, float]] = []
        self._start = start = here = 0j
        for index, (verb, numbers) in enumerate(outline):
            given = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)] or [start]
            there = given[-1]
            if verb == "M":
                start = there
                self._start = self._start if index else there
            elif verb == "C":
                self._add((here, given[0], given[1], there), _CHORDS)
            else:
                self._add((here, (2 * here + there) / 3, (here + 2 * there) / 3, there), 1)
            here = there
        #: Whether it ends where it began.
        self.closed = self.length > 0 and abs(here - self._start) < 1e-6

    def _add(self, curve: _Curve, chords: int) -> None:
        for index in range(chords):
            first, last = index / chords, (index + 1) / chords
            if (length := abs(_point(curve, last) - _point(curve, first))) > _TINY:
                self.length += length
                self._ends.append(self.length)
                self._chords.append((curve, first, last))

    def points(self) -> list[Point]:
        """The ends of its chords."""
        ends = (_point(curve, t) for curve, *stretch in self._chords for t in stretch)
        return [(end.real, end.imag) for end in ends]

    def at(self, distance: float) -> Step:
        """Past either end, a closed route goes round again, and an open one carries straight on."""
        if not self._chords:
            return Step((self._start.real + distance, self._start.imag), 0.0)
        if self.closed:
            distance %= self.length
        within = min(max(distance, 0.0), self.length)
        index = bisect_left(self._ends, within)
        curve, first, last = self._chords[index]
        before = self._ends[index - 1] if index else 0.0
        t = first + (last - first) * (within - before) / (self._ends[index] - before)
        ahead = _tangent(curve, t)
        if abs(ahead) < _TINY:  # a handle lies on its point
            ahead = _point(curve, last) - _point(curve, first)
        point = _point(curve, t) + ahead / abs(ahead) * (distance - within)
        return Step((point.real, point.imag), math.degrees(math.atan2(ahead.imag, ahead.real)))


def extent_of(outline: Outline) -> Box:
    """The box around the line itself. `geometry.bounds` is quicker, but takes in the handles of curves."""
    return box_around(Route(outline).points())


def _point(curve: _Curve, t: float) -> complex:
    a, b, c, d = curve
    return (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d


def _tangent(curve: _Curve, t: float) -> complex:
    a, b, c, d = curve
    return (1 - t) ** 2 * (b - a) + 2 * t * (1 - t) * (c - b) + t * t * (d - c)
