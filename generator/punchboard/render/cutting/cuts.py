"""The outlines that a machine cuts on a sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from punchboard.core.geometry import Box, Outline, box_around, moved_box, piece_outline, rectangle
from punchboard.impose.model import Sheet


class Cut(NamedTuple):
    shape: str
    #: On the page.
    box: Box
    #: Of a rectangle's corners.
    radius: float

    @property
    def outline(self) -> Outline:
        return (
            rectangle(self.box, self.radius) if self.shape == "rect" else piece_outline(self.shape, self.box)
        )


def cuts_on(sheet: Sheet) -> list[Cut]:
    corners = sheet.cutter.corners if sheet.cutter else 0.0
    cuts = []
    for placed in sheet.placements:
        if placed.laid:
            box = moved_box(Box(0.0, 0.0, placed.face.width, placed.face.height), placed.transform)
            cuts.append(Cut(placed.face.shape, box, min(corners, box.width / 2, box.height / 2)))
    return cuts


def extent(cuts: Sequence[Cut]) -> Box:
    return box_around(corner for cut in cuts for corner in cut.box.corners)
