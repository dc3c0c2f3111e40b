"""What shows the user where to cut and fold."""

from collections.abc import Iterable, Iterator, Sequence

from punchboard.core.colors import BLACK, Color
from punchboard.core.geometry import Box, Outline, Point, Segment, piece_outline, polyline
from punchboard.core.lengths import Size
from punchboard.impose.grids import Grid
from punchboard.impose.paper import PageFrame
from punchboard.layout.face import Face, Shape

Line = tuple[Point, Point]

#: Mid grey shows on both white and black.
GUIDE = Color(140, 140, 140)
HAIRLINE = 0.1
MARK_WIDTH = 0.15
#: Between a crop mark and the colour that it points at.
MARK_GAP = 0.4
_MARK_LENGTH = 3.5
_CORNER_ARM = 1.8
_SHORTEST_MARK = 0.8


def joined(lines: Iterable[Line]) -> Outline:
    return tuple(segment for line in lines for segment in polyline(line))


def stroked(outline: Outline, color: Color, width: float, dash: tuple[float, ...] = ()) -> list[Shape]:
    return [Shape(outline, None, color, width, dash)] if outline else []


def crop_marks(frame: PageFrame, grids: Sequence[Grid], covered: Box, clear: Box) -> Face:
    """Marks in line with each straight cut, and any fold line. They keep inside `clear`."""
    width, height = frame.size
    folds: list[Line] = []
    if frame.fold:
        reach = covered.grown(MARK_GAP + _MARK_LENGTH)
        if frame.fold[0] < 0:
            folds = _inside([((width / 2, reach.y), (width / 2, reach.bottom))], clear)
            clear = clear._replace(width=width / 2 - 1)
        else:
            folds = _inside([((reach.x, height / 2), (reach.right, height / 2))], clear)
            clear = clear._replace(height=height / 2 - 1)
    coloured = [block.grown(grid.cell.halo) for grid in grids for block in grid.blocks]
    ticks = [
        tick
        for grid in grids
        if grid.cell.shape == "rect"
        for tick in _inside(_ticks(grid), clear)
        if not any(_touches(tick, box) for box in coloured)
    ]
    marks = stroked(joined(ticks), BLACK, MARK_WIDTH) + stroked(joined(folds), BLACK, 0.2, (3, 1, 0.5, 1))
    return Face(width, height, tuple(marks))


def _ticks(grid: Grid) -> Iterator[Line]:
    """A mark at each end of each cut. None stands further off, where it would point across other pieces."""
    near = grid.cell.halo + MARK_GAP
    far = near + _MARK_LENGTH
    bottoms, rights = _cut_ends(grid)
    for x, bottom in bottoms.items():
        yield (x, grid.y - far), (x, grid.y - near)
        yield (x, bottom + near), (x, bottom + far)
    for y, right in rights.items():
        yield (grid.x - far, y), (grid.x - near, y)
        yield (right + near, y), (right + far, y)


def _cut_ends(grid: Grid) -> tuple[dict[float, float], dict[float, float]]:
    """How far down the cut at each x goes, and how far right the cut at each y."""
    bottoms: dict[float, float] = {}
    rights: dict[float, float] = {}
    for box in grid.boxes():
        for x in (round(box.x, 5), round(box.right, 5)):
            bottoms[x] = box.bottom
        for y in (round(box.y, 5), round(box.bottom, 5)):
            rights[y] = max(box.right, rights.get(y, 0.0))
    return bottoms, rights


def _inside(lines: Iterable[Line], box: Box) -> list[Line]:
    """Lines that run right or down, shortened to a box. Stubs are dropped."""
    kept = []
    for (x0, y0), (x1, y1) in lines:
        x0, y0, x1, y1 = max(x0, box.x), max(y0, box.y), min(x1, box.right), min(y1, box.bottom)
        if x0 <= x1 and y0 <= y1 and x1 - x0 + y1 - y0 >= _SHORTEST_MARK:
            kept.append(((x0, y0), (x1, y1)))
    return kept


def _touches(line: Line, box: Box) -> bool:
    (x0, y0), (x1, y1) = line
    return x0 < box.right and x1 > box.x and y0 < box.bottom and y1 > box.y


def cut_lines(size: Size, grids: Sequence[Grid]) -> Face:
    """Crop marks fall away with the first cuts, and miss the middle of a shared page. These stay."""
    outline: list[Segment] = []
    for grid in grids:
        if grid.cell.shape == "rect":
            outline += joined(_corner_arms(grid) if grid.cell.gap else _shared_cuts(grid))
        elif grid.cell.shape != "tile":
            outline += (part for box in grid.boxes() for part in piece_outline(grid.cell.shape, box))
    return Face(*size, tuple(stroked(tuple(outline), GUIDE, HAIRLINE)))


def _shared_cuts(grid: Grid) -> Iterator[Line]:
    halo, (bottoms, rights) = grid.cell.halo, _cut_ends(grid)
    yield from (((x, grid.y - halo), (x, bottom + halo)) for x, bottom in bottoms.items())
    yield from (((grid.x - halo, y), (right + halo, y)) for y, right in rights.items())


def _corner_arms(grid: Grid) -> Iterator[Line]:
    """With bleed, nothing is drawn on a piece's own edge: the arms point away from its corners."""
    for box in grid.boxes():
        for x, across in ((box.x, -_CORNER_ARM), (box.right, _CORNER_ARM)):
            for y, down in ((box.y, -_CORNER_ARM), (box.bottom, _CORNER_ARM)):
                yield (x, y), (x + across, y)
                yield (x, y), (x, y + down)
