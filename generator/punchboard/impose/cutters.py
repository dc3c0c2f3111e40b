"""Pages that a cutting machine can take: where pieces may lie, and the marks that it looks for."""

from punchboard.core.colors import BLACK
from punchboard.core.geometry import Box, polyline, rectangle, translation
from punchboard.core.lengths import MM_PER_INCH, Size
from punchboard.impose.grids import Cell
from punchboard.impose.labels import HEIGHT, SHORTEST, Band
from punchboard.impose.paper import PageFrame, flat_frame
from punchboard.layout.face import Face, Shape

#: Silhouette's marks, as its software asks for them: from the paper's edge to the middle of a line, the
#: arms of an L, and the line's width. The shortest arms leave room for eight poker cards.
INSET, ARM, LINE = 10.3, 5.0, 0.5
#: From the inset: nothing else prints in a square of this side at each mark.
_CLEAR = ARM + LINE / 2 + 1.5
#: The plain rectangle that Cricut's Print Then Cut takes on any paper.
_CRICUT = (6.75 * MM_PER_INCH, 9.25 * MM_PER_INCH)
#: A blade cannot share a cut. Cricut's software adds a bleed of its own, which needs more room.
_GAPS = {"silhouette": 1.2, "cricut": 3.0}


def cutter_cell(cutter: str, size: Size, shape: str, bleed: float) -> Cell:
    gap = max(2 * bleed, _GAPS[cutter])
    return Cell(*size, shape, gap, gap / 2)


def cutter_frames(cutter: str, paper: str, margin: float, halo: float) -> tuple[PageFrame, ...]:
    """Each is centred on the page, since users centre the cuts in the machine's software."""
    flat = flat_frame(paper, margin)._replace(cutter=cutter, gutter=halo)
    areas = [_CRICUT]
    if cutter == "silhouette":  # the pieces pass the marks either at the sides or at the ends
        width, height = (side - 2 * (INSET + halo) for side in flat.size)
        areas = [(width, height - 2 * _CLEAR), (width - 2 * _CLEAR, height)]
    return tuple(
        flat._replace(area=flat.area.centered(min(across, flat.area.width), min(down, flat.area.height)))
        for across, down in areas
    )


def registration_marks(frame: PageFrame) -> Face:
    """A square at the top left, and an L at the top right and the bottom left. Cricut prints its own."""
    if frame.cutter != "silhouette":
        return Face(*frame.size, ())
    right, bottom = (side - INSET for side in frame.size)
    corners = polyline([(right - ARM, INSET), (right, INSET), (right, INSET + ARM)])
    corners += polyline([(INSET, bottom - ARM), (INSET, bottom), (INSET + ARM, bottom)])
    square = Shape(rectangle(Box(INSET, INSET, ARM, ARM)), BLACK)
    return Face(*frame.size, (square, Shape(corners, None, BLACK, LINE)))


def cutter_band(frame: PageFrame) -> Band | None:
    """The label lies between two marks, along whichever edge the pieces leave free."""
    (width, height), start, depth = frame.size, INSET + _CLEAR + 3, INSET + 1 + HEIGHT
    at_side = frame.area.x > frame.area.y
    length = (height if at_side else width) - 2 * start
    if length < SHORTEST or max(frame.area.x, frame.area.y) - frame.gutter < depth:
        return None
    turned = (0.0, -1.0, 1.0, 0.0, width - depth, height - start)
    transform = turned if at_side else translation(start, height - depth)
    return Band(transform, length, 0.0, False, Box(0.0, 0.0, width, height))
