"""A piece larger than the paper, as equal tiles that overlap."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from punchboard.core.geometry import Box, Outline, moved, polygon
from punchboard.core.lengths import Size
from punchboard.impose.clips import corners, cropped
from punchboard.impose.grids import TOLERANCE, Cell, best_fit, cell_for
from punchboard.impose.paper import PageFrame, mirror

OVERLAP = 10.0
#: The overlap shrinks as far as this where that saves a page.
LEAST_OVERLAP = 5.0
#: On less room than this a tile would be mostly overlap.
LEAST_ROOM = 30.0


class Tile(NamedTuple):
    """Boxes and clips are in the coordinates of the whole piece."""

    number: int
    #: What it prints, overlap included.
    window: Box
    #: What is left once it is trimmed to its seams, which run along the middle of each overlap.
    kept: Box
    front_clip: Outline
    back_clip: Outline


@dataclass(frozen=True, eq=False)
class Tiling:
    trim: Box
    shape: str
    cell: Cell
    tiles: tuple[Tile, ...]


class _Strips(NamedTuple):
    """One side of a piece, divided."""

    number: int
    length: float
    overlap: float

    def window(self, index: int) -> tuple[float, float]:
        return index * (self.length - self.overlap), self.length

    def kept(self, index: int) -> tuple[float, float]:
        before, after = (self.overlap / 2 * inner for inner in (index > 0, index < self.number - 1))
        return self.window(index)[0] + before, self.length - before - after


def _strips(side: float, room: float) -> _Strips:
    if side <= room + TOLERANCE:
        return _Strips(1, side, 0.0)
    number = math.ceil((side - LEAST_OVERLAP) / (room - LEAST_OVERLAP) - TOLERANCE / side)
    overlap = min(OVERLAP, (number * room - side) / (number - 1))
    return _Strips(number, (side + (number - 1) * overlap) / number, overlap)


def tile(size: Size, shape: str, bleed: float, frames: Sequence[PageFrame]) -> Tiling:
    """The division that takes the fewest pages, and then the fewest tiles."""

    def cost(division: tuple[_Strips, _Strips]) -> tuple[int, int]:
        across, down = division
        cell = cell_for((across.length, down.length), "tile", bleed)
        per_page = max(best_fit(cell, *frame.area[2:]).pieces for frame in frames)
        return math.ceil(across.number * down.number / per_page), across.number * down.number

    rooms = [room for frame in frames for room in (frame.area[2:], frame.area[:1:-1])]
    across, down = min(((_strips(size[0], wide), _strips(size[1], high)) for wide, high in rooms), key=cost)
    cell = cell_for((across.length, down.length), "tile", bleed)
    trim = Box(0.0, 0.0, *size)
    cut, coloured = corners(shape, trim, 0.0), corners(shape, trim, cell.halo)
    tiles: list[Tile] = []
    for row in range(down.number):
        for column in range(across.number):
            kept = _box(across.kept(column), down.kept(row))
            if len(cropped(cut, kept)) < 3:  # a corner that a large circle does not reach
                continue
            window = _box(across.window(column), down.window(row))
            clip = polygon(cropped(coloured, window.grown(cell.halo)))
            tiles.append(Tile(len(tiles) + 1, window, kept, clip, moved(clip, mirror(size, True))))
    return Tiling(trim, shape, cell, tuple(tiles))


def _box(across: tuple[float, float], down: tuple[float, float]) -> Box:
    return Box(across[0], down[0], across[1], down[1])
