"""Where seams run: straight, and as clear of a piece's text and icons as the paper allows."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from punchboard.core.geometry import Box, bounds, moved_box
from punchboard.core.lengths import MM_PER_POINT
from punchboard.impose.paper import mirror
from punchboard.layout.draw import run_frames
from punchboard.layout.face import Face, Shape, Text

_STEP = 0.25
#: Scissors wander this far, so passing nearer costs a little.
_CLEARANCE = 1.0
#: What cutting each costs. An icon counts once for each of its colours, and none outweighs a word.
_TEXT, _ICON, _NEAR, _PER_MM_MOVED = 100.0, 1.0, 0.05, 1e-4
#: What is less opaque than this is a pattern, and is not read.
_FAINT = 0.35


class Obstacle(NamedTuple):
    box: Box
    #: Blank for an icon.
    text: str

    @property
    def cost(self) -> float:
        return _TEXT if self.text else _ICON

    def span(self, axis: int) -> tuple[float, float]:
        return self.box[axis], self.box[axis] + self.box[axis + 2]


class Division(NamedTuple):
    #: What each tile keeps, in reading order.
    boxes: list[Box]
    cost: float


def obstacles(front: Face, back: Face | None) -> list[Obstacle]:
    """Both sides' text and icons, as seen from the front."""
    behind = mirror((front.width, front.height), True)
    backs = (Obstacle(moved_box(box, behind), text) for box, text in _obstacles(back)) if back else ()
    return [*_obstacles(front), *backs]


def _obstacles(face: Face) -> Iterator[Obstacle]:
    for mark in face.marks:
        if isinstance(mark, Text) and mark.color.alpha >= _FAINT:
            em = mark.block.size * MM_PER_POINT
            for run, frame in run_frames(mark):
                if text := "".join(word.text for word in run.words).strip():
                    yield Obstacle(moved_box(Box(0.0, -0.75 * em, run.width, 0.95 * em), frame), text)
        elif (
            isinstance(mark, Shape) and mark.icon and getattr(mark.fill or mark.stroke, "alpha", 1) >= _FAINT
        ):
            yield Obstacle(moved_box(bounds(mark.outline), mark.transform), "")


def cut_by(kept: Sequence[Box], trim: Box, things: Sequence[Obstacle]) -> list[Obstacle]:
    """Those that no one tile holds whole."""

    def holds(tile: Box, box: Box) -> bool:
        return (
            tile.x <= max(box.x, 0.0)
            and tile.y <= max(box.y, 0.0)
            and min(box.right, trim.width) <= tile.right + 1e-6
            and min(box.bottom, trim.height) <= tile.bottom + 1e-6
        )

    return [
        thing
        for thing in things
        if not thing.box.misses(trim) and not any(holds(tile, thing.box) for tile in kept)
    ]


def divide(
    even: Sequence[Sequence[float]], longest: Sequence[float], overlap: float, things: Sequence[Obstacle]
) -> list[Box]:
    """Moves the `even` edges of each axis, so that no tile with its least `overlap` passes `longest`.

    The seams of one axis cross the whole piece. Those of the other are placed for each strip.
    """

    def strips_first(axis: int) -> Division:
        other = 1 - axis
        edges, cost = _edges(even[axis], longest[axis], overlap, things, axis)
        boxes = []
        for start, end in pairwise(edges):
            inside = [t for t in things if t.span(axis)[0] < end and t.span(axis)[1] > start]
            cuts, more = _edges(even[other], longest[other], overlap, inside, other)
            cost += more
            for near, far in pairwise(cuts):
                row = Box(near, start, far - near, end - start)
                boxes.append(row if axis else Box(row.y, row.x, row.height, row.width))
        if not axis:
            columns, rows = len(edges) - 1, len(even[1]) - 1
            boxes = [boxes[column * rows + row] for row in range(rows) for column in range(columns)]
        return Division(boxes, cost)

    return min(strips_first(1), strips_first(0), key=lambda division: division.cost).boxes


def _edges(
    even: Sequence[float], longest: float, overlap: float, things: Sequence[Obstacle], axis: int
) -> tuple[list[float], float]:
    """The cheapest edges along one axis, with the piece's own at both ends, and what they cost."""
    side, count, reach = even[-1], len(even) - 1, longest - overlap
    # For each place of the latest seam: the least cost so far, and the edges that give it. An outer tile
    # overlaps on one side only, and so reaches half an overlap further.
    best: list[tuple[float, tuple[float, ...]]] = [(0.0, (0.0,))]
    for index in range(1, count):
        low = max(side - overlap / 2 - (count - index) * reach, (even[index - 1] + even[index]) / 2 + overlap)
        high = min(overlap / 2 + index * reach, (even[index] + even[index + 1]) / 2 - overlap)
        first = min(0, math.ceil((low - even[index]) / _STEP))
        last = max(0, math.floor((high - even[index]) / _STEP))
        places = [even[index] + step * _STEP for step in range(first, last + 1)]
        # The best among the earlier seams from each one onwards.
        onwards = list(accumulate(reversed(best), min))[::-1]
        at, reached = 0, []
        for place, cost in zip(places, _costs(places, things, axis), strict=True):
            while index > 1 and at < len(best) and place - best[at][1][-1] > reach + 1e-6:
                at += 1
            if at < len(best):
                so_far, edges = onwards[at]
                reached.append((so_far + cost + _PER_MM_MOVED * abs(place - even[index]), (*edges, place)))
        best = reached
    cost, edges = min(best)
    return [*edges, side], cost


def _costs(places: Sequence[float], things: Sequence[Obstacle], axis: int) -> Iterator[float]:
    """What a seam costs at each of these evenly spaced places."""
    changes = [0.0] * (len(places) + 1)
    for thing in things:
        start, end = thing.span(axis)
        for margin, cost in ((0.0, thing.cost), (_CLEARANCE / 2, _NEAR), (_CLEARANCE, _NEAR)):
            first = max(0, math.ceil((start - margin - places[0]) / _STEP))
            last = min(len(places) - 1, math.floor((end + margin - places[0]) / _STEP))
            if first <= last:
                changes[first] += cost
                changes[last + 1] -= cost
    return accumulate(changes[:-1])
