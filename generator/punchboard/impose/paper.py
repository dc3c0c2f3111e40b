"""A page's usable area, and where a point lands on its other side."""

import math
from typing import NamedTuple

from punchboard.core.geometry import Box, Matrix, then
from punchboard.core.lengths import PAPERS, Size

#: Pieces keep this far from a fold, where the paper bends and will not lie flat.
FOLD_GUTTER = 2.0


class PageFrame(NamedTuple):
    """A way to use a page. Pages are always upright; it is the pieces that turn."""

    paper: str
    margin: float
    #: Where cut fronts may lie.
    area: Box
    #: From a front's place to its back's on the same page, if the page is folded.
    fold: Matrix | None = None
    #: Between the area and the fold, which no piece's colour may cross.
    gutter: float = math.inf


def mirror(size: Size, left_to_right: bool) -> Matrix:
    width, height = size
    return (-1.0, 0.0, 0.0, 1.0, width, 0.0) if left_to_right else (1.0, 0.0, 0.0, -1.0, 0.0, height)


def flip(paper: str, edge: str) -> Matrix:
    """From a point of a front page to the point of the back page that lies behind it."""
    return mirror(PAPERS[paper], edge == "long-edge")


def behind(front: Matrix, width: float, reverse: Matrix) -> Matrix:
    """Places a back so that it is upright when the cut piece is flipped from left to right."""
    return then(then(mirror((width, 0.0), True), front), reverse)


def flat_frame(paper: str, margin: float) -> PageFrame:
    return PageFrame(paper, margin, Box(0.0, 0.0, *PAPERS[paper]).grown(-margin))


def fold_frames(paper: str, margin: float, bleed: float) -> tuple[PageFrame, PageFrame]:
    """Fronts on the left half, or fronts on the top half."""
    width, height = size = PAPERS[paper]
    area = flat_frame(paper, margin).area
    gutter = max(bleed, FOLD_GUTTER)
    return (
        PageFrame(
            paper, margin, area._replace(width=width / 2 - margin - gutter), mirror(size, True), gutter
        ),
        PageFrame(
            paper, margin, area._replace(height=height / 2 - margin - gutter), mirror(size, False), gutter
        ),
    )
