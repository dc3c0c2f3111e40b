"""How much of a face shows: its trim, and the colour past it that no other piece is under."""

import math
from collections.abc import Sequence
from functools import lru_cache

from punchboard.core.geometry import Box, Outline, Point, flatten, piece_outline, polygon, rectangle
from punchboard.impose.grids import Cell, Grid

#: Enough that a circle a metre across stays within 0.1 mm of true.
_CIRCLE_SIDES = 180


def grid_clips(grid: Grid, index: int) -> tuple[Outline, Outline]:
    """The clips of the front and the back of one piece in a grid."""
    cell = grid.cell
    if cell.shape != "rect":
        return (_outline_clip(cell),) * 2
    column = index % grid.columns
    neighbours = (
        column > 0,
        index >= grid.columns,
        column + 1 < grid.columns and index + 1 < grid.pieces,
        index + grid.columns < grid.pieces,
    )
    left, top, right, bottom = (cell.gap / 2 if near else cell.halo for near in neighbours)
    if grid.turned:
        left, top, right, bottom = bottom, left, top, right
    return _rect_clip(cell, left, top, right, bottom), _rect_clip(cell, right, top, left, bottom)


@lru_cache(maxsize=1024)
def _rect_clip(cell: Cell, left: float, top: float, right: float, bottom: float) -> Outline:
    return rectangle(Box(0.0 - left, 0.0 - top, left + cell.width + right, top + cell.height + bottom))


@lru_cache(maxsize=1024)
def _outline_clip(cell: Cell) -> Outline:
    trim = Box(0.0, 0.0, cell.width, cell.height)
    if cell.shape == "circle":
        return piece_outline("circle", trim, cell.halo)
    # A hex grows faster at its points than at its flats, and would reach its neighbour.
    return polygon(cropped(corners("hex", trim, cell.halo), trim.grown(cell.halo)))


def corners(shape: str, trim: Box, grow: float) -> list[Point]:
    """A cut line, moved outwards, as a convex polygon."""
    if shape != "circle":
        return flatten(piece_outline(shape, trim, grow))[0]
    (x, y), across, down = trim.center, trim.width / 2 + grow, trim.height / 2 + grow
    angles = (math.tau * step / _CIRCLE_SIDES for step in range(_CIRCLE_SIDES))
    return [(x + across * math.cos(angle), y + down * math.sin(angle)) for angle in angles]


def cropped(points: Sequence[Point], window: Box) -> list[Point]:
    """The part of a convex polygon that lies inside a box."""
    kept = list(points)
    for axis, edge, sign in (
        (0, window.x, 1),
        (1, window.y, 1),
        (0, window.right, -1),
        (1, window.bottom, -1),
    ):
        ring, kept = kept, []
        for start, end in zip(ring[-1:] + ring, ring, strict=False):
            before, after = sign * (start[axis] - edge), sign * (end[axis] - edge)
            if before * after < 0:
                share = before / (before - after)
                kept.append((start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share))
            if after >= 0:
                kept.append(end)
    return kept
