"""Where everything goes on a page. Pages that hold the same grids share one arrangement."""

from dataclasses import dataclass
from typing import NamedTuple

from punchboard.core.geometry import Box, Matrix, Outline, box_around, moved_box, translation
from punchboard.impose.clips import grid_clips
from punchboard.impose.cutters import cutter_band, registration_marks
from punchboard.impose.grids import Fit, Grid
from punchboard.impose.labels import Band, band_for, room_wanted
from punchboard.impose.marks import crop_marks, cut_lines
from punchboard.impose.paper import PageFrame, behind
from punchboard.layout.face import Face
from punchboard.spec.printing import PIECE


class Slot(NamedTuple):
    front: Matrix
    front_clip: Outline
    back: Matrix
    back_clip: Outline


@dataclass(frozen=True, eq=False, repr=False)
class Arrangement:
    #: For each grid, in reading order.
    slots: tuple[tuple[Slot, ...], ...]
    #: Outside the pieces.
    crop_marks: Face
    #: Only for fronts: lines on the cuts, or the marks that a machine finds them by.
    cut_lines: Face
    #: None when pieces cover the whole page.
    band: Band | None


def arrange(frame: PageFrame, full: Fit, grids: tuple[Grid, ...], reverse: Matrix) -> Arrangement:
    """`reverse` takes a point among the fronts to the point behind it."""
    area, size = frame.area, frame.size
    if frame.paper == PIECE:
        return Arrangement((_slots(grids[0], reverse),), Face(*size, ()), Face(*size, ()), None)
    if frame.cutter:
        return _for_cutter(frame, grids, reverse)
    boxes = [grid.box for grid in grids] + [grid.moved(area.x, area.y).box for grid in full.grids]
    used = box_around(corner for box in boxes for corner in box.corners)
    halo = max(grid.cell.halo for grid in grids)
    tiled = any(grid.cell.shape == "tile" for grid in grids)
    right, down, at_side = _position(frame, used, room_wanted(halo, tiled))
    grids = tuple(grid.moved(right, down) for grid in grids)
    covered = _covered(frame, moved_box(used, translation(right, down)))
    room = size[0] - covered.right if at_side else size[1] - covered.bottom
    band = band_for(size, frame.margin, at_side, room, halo, tiled)
    clear = band.clear if band else Box(0.0, 0.0, *size)
    slots = tuple(_slots(grid, reverse) for grid in grids)
    return Arrangement(
        slots, crop_marks(frame, grids, covered.grown(halo), clear), cut_lines(size, grids), band
    )


def _for_cutter(frame: PageFrame, grids: tuple[Grid, ...], reverse: Matrix) -> Arrangement:
    """Even a part-filled page is centred, and no line is drawn where a slip of the blade would show it."""
    used = box_around(corner for grid in grids for corner in grid.box.corners)
    right, down = (side / 2 - middle for side, middle in zip(frame.size, used.center, strict=True))
    slots = tuple(_slots(grid.moved(right, down), reverse) for grid in grids)
    return Arrangement(slots, Face(*frame.size, ()), registration_marks(frame), cutter_band(frame))


def _slots(grid: Grid, reverse: Matrix) -> tuple[Slot, ...]:
    slots = []
    for index, box in enumerate(grid.boxes()):
        front = grid.transform(box)
        front_clip, back_clip = grid_clips(grid, index)
        slots.append(Slot(front, front_clip, behind(front, grid.cell.width, reverse), back_clip))
    return tuple(slots)


def _covered(frame: PageFrame, fronts: Box) -> Box:
    return box_around(fronts.corners + moved_box(fronts, frame.fold).corners) if frame.fold else fronts


def _position(frame: PageFrame, used: Box, wanted: float) -> tuple[float, float, bool]:
    """How far the pieces move right and down, and whether the label goes at the side or at the foot.

    They are centred, unless the label needs them to give way.
    """
    centred, pushed, rooms, most = [], [], [], []
    for axis, side in enumerate(frame.size):
        slack = max(0.0, frame.area[axis + 2] - used[axis + 2])
        room = frame.margin + slack / 2
        push = min(max(0.0, wanted - room), slack / 2)
        # Across a fold the label lies beyond the backs, which give way when the fronts near the fold.
        halved = frame.fold is not None and frame.fold[axis + 4] == side
        centred.append(slack / 2)
        pushed.append(slack / 2 + (push if halved else -push))
        rooms.append(min(wanted, room))
        most.append(round(min(wanted, room + push), 6))
    if (most[0], rooms[0]) > (most[1], rooms[1]):
        return pushed[0], centred[1], True
    return centred[0], pushed[1], False
