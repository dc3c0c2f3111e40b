"""A page's usable area, and where a point lands on its other side."""

import math
from typing import NamedTuple

from punchboard.core.geometry import Box, Matrix, then
from punchboard.core.lengths import Size
from punchboard.spec.printing import PIECE, paper_size

#: Pieces keep this far from a fold, where the paper bends and will not lie flat.
FOLD_GUTTER = 2.0


class PageFrame(NamedTuple):
    """A way to use a page. A page never turns; it is the pieces that do."""

    paper: str
    size: Size
    margin: float
    #: Where cut fronts may lie.
    area: Box
    #: From a front's place to its back's on the same page, if the page is folded.
    fold: Matrix | None = None
    #: Between the area and what no piece's colour may reach: a fold, or a cutter's clear zone.
    gutter: float = math.inf
    #: The machine that cuts the page, if one does.
    cutter: str | None = None

    @property
    def kind(self) -> tuple[object, ...]:
        """Pieces can share a page only if they agree in this."""
        return self.paper, self.size, self.margin, self.cutter


def mirror(size: Size, left_to_right: bool) -> Matrix:
    width, height = size
    return (-1.0, 0.0, 0.0, 1.0, width, 0.0) if left_to_right else (1.0, 0.0, 0.0, -1.0, 0.0, height)


def flip(paper: str, edge: str) -> Matrix:
    """From a point of a front page to the point of the back page that lies behind it."""
    width, height = size = paper_size(paper)
    return mirror(size, (edge == "long-edge") == (height >= width))


def behind(front: Matrix, width: float, reverse: Matrix) -> Matrix:
    """Places a back so that it is upright when the cut piece is flipped from left to right."""
    return then(then(mirror((width, 0.0), True), front), reverse)


def flat_frame(paper: str, margin: float) -> PageFrame:
    size = paper_size(paper)
    return PageFrame(paper, size, margin, Box(0.0, 0.0, *size).grown(-margin))


def piece_frame(size: Size, bleed: float) -> PageFrame:
    """A page that one piece and its bleed fill."""
    area = Box(bleed, bleed, *size)
    return PageFrame(PIECE, area.grown(bleed)[2:], bleed, area)


def fold_frames(paper: str, margin: float, bleed: float) -> tuple[PageFrame, PageFrame]:
    """Fronts on the left half, or fronts on the top half."""
    flat = flat_frame(paper, margin)._replace(gutter=max(bleed, FOLD_GUTTER))
    across, down = (side / 2 - margin - flat.gutter for side in flat.size)
    return (
        flat._replace(area=flat.area._replace(width=across), fold=mirror(flat.size, True)),
        flat._replace(area=flat.area._replace(height=down), fold=mirror(flat.size, False)),
    )
