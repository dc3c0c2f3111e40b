"""Sheets: pages with faces placed on them."""

from typing import NamedTuple

from punchboard.core.geometry import IDENTITY, Box, Matrix, Outline
from punchboard.layout.face import Face, LaidOutPiece


class Placement(NamedTuple):
    face: Face
    #: From the face's coordinates to the page's.
    transform: Matrix = IDENTITY
    #: The part that shows, in the face's coordinates: the trim and any bleed. None shows all of it.
    clip: Outline | None = None
    #: None for labels, rulers and crop marks.
    laid: LaidOutPiece | None = None
    #: front or back.
    side: str = "front"
    #: For a piece larger than the paper: which tile this is, from 1, and how many there are.
    tile: tuple[int, int] | None = None


class Cutter(NamedTuple):
    name: str
    #: The radius that it gives the corners of rectangles, in mm.
    corners: float = 0.0


class Sheet(NamedTuple):
    """One page of output, in mm. Placements are painted in order."""

    width: float
    height: float
    placements: tuple[Placement, ...]
    #: front, back (the reverse of the page before it) or fold.
    side: str = "front"
    #: Bookmarks that point at this page.
    bookmarks: tuple[str, ...] = ()
    #: On a page of one piece: the cut. The rest of the page is bleed.
    trim: Box | None = None
    #: The machine that the page is laid out for.
    cutter: Cutter | None = None


class Imposition(NamedTuple):
    """All the pages of one PDF, and how to print it."""

    sheets: tuple[Sheet, ...]
    #: The paper of the first page.
    paper: str
    #: The printer's flip edge if there are back pages. Otherwise it prints on one side: fold, if any page
    #: is folded, or fronts.
    sides: str
    #: Every paper in use, in page order.
    papers: tuple[str, ...] = ()
    #: Each component's title and line of text that a seam could not avoid.
    cut_by_seams: tuple[tuple[str, str], ...] = ()
