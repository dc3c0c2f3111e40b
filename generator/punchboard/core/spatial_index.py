"""Finds the boxes near a box, on a face that has too many to try them all."""

import operator
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from punchboard.core.geometry import Box

#: Up to this many boxes, trying them all is quicker than an index.
FEW = 64
_STRIPS = 256


class _Axis:
    """Sets of boxes are the bits of a number, so that a box as large as the face costs no more than a dot."""

    def __init__(self, spans: Sequence[tuple[float, float]]) -> None:
        self._edges = sorted(start for start, _ in spans)[:: len(spans) // _STRIPS + 1]
        starts, ends = [0] * (len(self._edges) + 1), [0] * (len(self._edges) + 1)
        for index, (start, length) in enumerate(spans):
            starts[bisect_right(self._edges, start)] |= 1 << index
            ends[bisect_right(self._edges, start + length)] |= 1 << index
        self._begun: list[int] = list(accumulate(starts, operator.or_))
        self._unfinished: list[int] = list(accumulate(reversed(ends), operator.or_))[::-1]

    def meeting(self, start: float, length: float) -> int:
        first, last = bisect_right(self._edges, start), bisect_right(self._edges, start + length)
        return self._unfinished[first] & self._begun[last]


class SpatialIndex:
    def __init__(self, boxes: Sequence[Box]) -> None:
        self._across = _Axis([(box.x, box.width) for box in boxes])
        self._down = _Axis([(box.y, box.height) for box in boxes])

    def under(self, box: Box, before: int, most: int | None = None) -> list[int]:
        """In order, the indexes below `before` of all boxes that touch this one, and of some near it.

        With `most`, only the last so many.
        """
        bits = self._across.meeting(box.x, box.width) & self._down.meeting(box.y, box.height)
        bits &= (1 << before) - 1
        found: list[int] = []
        while bits and len(found) != most:
            found.append(bits.bit_length() - 1)
            bits ^= 1 << found[-1]
        return found[::-1]
