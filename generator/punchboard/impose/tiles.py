"""A piece larger than the paper, as tiles that overlap."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from punchboard.core.geometry import Box, Outline, Point, moved, polygon
from punchboard.core.lengths import Size
from punchboard.impose.clips import corners, cropped
from punchboard.impose.grids import TOLERANCE, Cell, best_fit, cell_for
from punchboard.impose.paper import PageFrame, mirror
from punchboard.impose.seam_places import Obstacle, cut_by, divide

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
    #: What is left once it is trimmed to its seams.
    kept: Box
    front_clip: Outline
    back_clip: Outline


@dataclass(frozen=True, eq=False, repr=False)
class Tiling:
    trim: Box
    shape: str
    cell: Cell
    tiles: tuple[Tile, ...]
    #: Where the seams of equal tiles lie, across and down, between the piece's own edges.
    even: tuple[tuple[float, ...], ...]
    #: What its seams and their marks keep clear of, where they can.
    obstacles: Sequence[Obstacle] = ()

    @property
    def cut(self) -> list[Obstacle]:
        """What a seam still runs through."""
        return cut_by([tile.kept for tile in self.tiles], self.trim, self.obstacles)


class _Strips(NamedTuple):
    """One side of a piece, divided."""

    number: int
    length: float
    overlap: float

    def edges(self, side: float) -> tuple[float, ...]:
        step = self.length - self.overlap
        return (0.0, *(index * step + self.overlap / 2 for index in range(1, self.number)), side)


def _strips(side: float, room: float) -> _Strips:
    if side <= room + TOLERANCE:
        return _Strips(1, side, 0.0)
    number = math.ceil((side - LEAST_OVERLAP) / (room - LEAST_OVERLAP) - TOLERANCE / side)
    overlap = min(OVERLAP, (number * room - side) / (number - 1))
    return _Strips(number, (side + (number - 1) * overlap) / number, overlap)


def tile(size: Size, shape: str, bleed: float, frames: Sequence[PageFrame]) -> Tiling:
    """The equal tiles that take the fewest pages, and then are fewest."""

    def cost(division: tuple[_Strips, _Strips]) -> tuple[int, int]:
        across, down = division
        per_page = _per_page(cell_for((across.length, down.length), "tile", bleed), frames)
        return math.ceil(across.number * down.number / per_page), across.number * down.number

    rooms = [room for frame in frames for room in (frame.area[2:], frame.area[:1:-1])]
    across, down = min(((_strips(size[0], wide), _strips(size[1], high)) for wide, high in rooms), key=cost)
    cell = cell_for((across.length, down.length), "tile", bleed)
    even = across.edges(size[0]), down.edges(size[1])
    kept = [
        Box(left, top, right - left, bottom - top)
        for top, bottom in pairwise(even[1])
        for left, right in pairwise(even[0])
    ]
    tiling = Tiling(Box(0.0, 0.0, *size), shape, cell, (), even)
    return _keeping(tiling, kept, (across.overlap, down.overlap), cell[:2])


def clear_of(tiling: Tiling, frames: Sequence[PageFrame]) -> Tiling:
    """As many tiles, as many to a page, with their seams moved off its obstacles where that helps."""
    if not (cut := tiling.cut):
        return tiling
    longest = _longest(tiling.cell, frames)
    kept = divide(tiling.even, longest, LEAST_OVERLAP, tiling.obstacles)
    shifted = _keeping(tiling, kept, (OVERLAP, OVERLAP), longest)
    better = sum(thing.cost for thing in shifted.cut) < sum(thing.cost for thing in cut)
    return shifted if better and len(shifted.tiles) == len(tiling.tiles) else tiling


def _per_page(cell: Cell, frames: Sequence[PageFrame]) -> int:
    return max(best_fit(cell, *frame.area[2:]).pieces for frame in frames)


def _longest(cell: Cell, frames: Sequence[PageFrame]) -> Size:
    """How large a tile can grow with a page still holding as many."""
    wanted = _per_page(cell, frames)
    for side in ("width", "height"):
        low, high = getattr(cell, side), max(frames[0].size)
        while high - low > 0.01:
            middle = (low + high) / 2
            larger = cell._replace(width=middle) if side == "width" else cell._replace(height=middle)
            if _per_page(larger, frames) >= wanted:
                low, cell = middle, larger
            else:
                high = middle
    return cell.width, cell.height


def _keeping(tiling: Tiling, kept: Sequence[Box], overlap: Point, longest: Size) -> Tiling:
    """With a tile for each of these boxes, and a cell that holds the largest."""
    trim, halo = tiling.trim, tiling.cell.halo
    cut, coloured = corners(tiling.shape, trim, 0.0), corners(tiling.shape, trim, halo)
    tiles: list[Tile] = []
    for box in kept:
        if len(cropped(cut, box)) < 3:  # a corner that a large circle does not reach
            continue
        (x, width), (y, height) = (
            _window(box[axis], box[axis + 2], trim[axis + 2], overlap[axis], longest[axis]) for axis in (0, 1)
        )
        window = Box(x, y, width, height)
        clip = polygon(cropped(coloured, window.grown(halo)))
        tiles.append(Tile(len(tiles) + 1, window, box, clip, moved(clip, mirror(trim[2:], True))))
    width, height = (max(tile.window[side] for tile in tiles) for side in (2, 3))
    return replace(tiling, cell=tiling.cell._replace(width=width, height=height), tiles=tuple(tiles))


def _window(start: float, length: float, side: float, overlap: float, longest: float) -> tuple[float, float]:
    """Along one axis: what a tile keeps, and half the overlap past each seam, as far as there is room."""
    before, after = start > TOLERANCE, start + length < side - 100 * TOLERANCE
    past = min(overlap / 2, (longest - length) / max(before + after, 1))
    return start - past * before, length + past * (before + after)
