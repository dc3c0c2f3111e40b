"""Rows and columns of equal pieces, and the most of them that a rectangle holds."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from punchboard.core.geometry import Box, Matrix, translation
from punchboard.core.lengths import Size

#: Colour runs this far past a cut with no neighbour, so that a slip leaves no white.
OVERRUN = 2.0
#: Circles and hexes cannot share a cut, so they stand at least this far apart.
OUTLINE_GAP = 1.5
#: Inches become inexact mm, and that must not cost a column.
TOLERANCE = 1e-6


class Cell(NamedTuple):
    """What packing needs to know about a piece."""

    width: float
    height: float
    #: rect, circle, hex, or tile for a part of a larger piece.
    shape: str
    #: Between the cuts of neighbours in a grid.
    gap: float
    #: How far colour runs past the outside of a grid.
    halo: float

    def size(self, turned: bool) -> Size:
        return (self.height, self.width) if turned else (self.width, self.height)

    def along(self, room: float, length: float) -> int:
        """How many of this length fit in a line."""
        return max(0, int((room + self.gap + TOLERANCE) / (length + self.gap)))

    def span(self, count: int, length: float) -> float:
        return count * (length + self.gap) - self.gap


def cell_for(size: Size, shape: str, bleed: float) -> Cell:
    if shape in ("circle", "hex"):
        gap = max(2 * bleed, OUTLINE_GAP)
        return Cell(*size, shape, gap, gap / 2)
    halo = max(bleed, OVERRUN)
    return Cell(*size, shape, 2 * (halo if shape == "tile" else bleed), halo)


class Grid(NamedTuple):
    """Pieces in reading order from the corner (x, y). Only the last row may be short."""

    cell: Cell
    x: float
    y: float
    columns: int
    pieces: int
    turned: bool

    @property
    def rows(self) -> int:
        return -(-self.pieces // self.columns)

    @property
    def box(self) -> Box:
        width, height = self.cell.size(self.turned)
        across = self.cell.span(min(self.columns, self.pieces), width)
        return Box(self.x, self.y, across, self.cell.span(self.rows, height))

    @property
    def blocks(self) -> list[Box]:
        """What it covers: its full rows, and then any short row."""
        short = self.pieces % self.columns
        if not short or self.rows == 1:
            return [self.box]
        last = self._replace(pieces=short).box
        return [self._replace(pieces=self.pieces - short).box, last._replace(y=self.box.bottom - last.height)]

    def moved(self, right: float, down: float) -> "Grid":
        return self._replace(x=self.x + right, y=self.y + down)

    def boxes(self) -> Iterator[Box]:
        width, height = self.cell.size(self.turned)
        for index in range(self.pieces):
            row, column = divmod(index, self.columns)
            x, y = self.x + column * (width + self.cell.gap), self.y + row * (height + self.cell.gap)
            yield Box(x, y, width, height)

    def transform(self, box: Box) -> Matrix:
        """From a piece to one of `boxes`. A turned piece has its top on the left."""
        return (0.0, -1.0, 1.0, 0.0, box.x, box.bottom) if self.turned else translation(box.x, box.y)


class Fit(NamedTuple):
    """One grid, or two that are turned against each other and parted by a straight cut."""

    pieces: int
    grids: tuple[Grid, ...]


def _filled(cell: Cell, x: float, y: float, width: float, height: float, turned: bool) -> Grid:
    across, down = cell.size(turned)
    columns = cell.along(width, across)
    return Grid(cell, x, y, columns, columns * cell.along(height, down), turned)


@lru_cache(maxsize=4096)
def best_fit(cell: Cell, width: float, height: float) -> Fit:
    """The most pieces in a rectangle. Of equals, one grid beats two, and upright beats turned."""
    plain = [_filled(cell, 0.0, 0.0, width, height, turned) for turned in (False, True)]
    grid = max(plain, key=lambda grid: grid.pieces)
    best = Fit(grid.pieces, (grid,))
    if cell.width == cell.height or not all(grid.pieces for grid in plain):
        return best
    for whole in plain:
        across, down = cell.size(whole.turned)
        for rows in range(whole.rows, 0, -1):
            top = cell.span(rows, down) + 2 * cell.halo
            rest = _filled(cell, 0.0, top, width, height - top, not whole.turned)
            if (pieces := rows * whole.columns) + rest.pieces > best.pieces:
                best = Fit(pieces + rest.pieces, (whole._replace(pieces=pieces), rest))
        for columns in range(whole.columns, 0, -1):
            left = cell.span(columns, across) + 2 * cell.halo
            rest = _filled(cell, left, 0.0, width - left, height, not whole.turned)
            if (pieces := columns * whole.rows) + rest.pieces > best.pieces:
                best = Fit(pieces + rest.pieces, (whole._replace(columns=columns, pieces=pieces), rest))
    return best
