"""The page's pictures. Each is named by what it shows and drawn when first asked for, so an edit redraws
only what it changed, and only what is on screen."""

from functools import lru_cache
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from punchboard.core.colors import WHITE, Color
from punchboard.core.diagnostics import GameError
from punchboard.core.geometry import (
    Box,
    Matrix,
    Outline,
    moved_box,
    piece_outline,
    rotation,
    then,
    translation,
)
from punchboard.core.lengths import MM_PER_INCH
from punchboard.impose.model import Placement, Sheet
from punchboard.layout.context import Context
from punchboard.layout.face import Face, Shape
from punchboard.manifest.digest import face_digests
from punchboard.render.faces import face_sheet
from punchboard.render.svg import sheet_svg

TRIM, SAFE = Color(226, 0, 116), Color(0, 132, 255)
#: How much of the bleed shows around a face's trim line, in mm.
_BLEED = 2.0
#: Art needs only as many pixels as a screen has. At print resolution, a board takes seconds.
_DPI, _PIXELS = 200, 1200


class ScreenPicture(NamedTuple):
    key: str
    #: In mm.
    width: float
    height: float


class PictureStore:
    """Holds the pictures that pages have named since the save before last."""

    def __init__(self) -> None:
        self._sheets: dict[str, Sheet] = {}
        self._earlier: dict[str, Sheet] = {}

    def turn_over(self) -> None:
        if self._sheets:
            self._earlier, self._sheets = self._sheets, {}

    def face(self, face: Face, guides: bool = False) -> ScreenPicture:
        """A face on white card, turned the way that it is read."""
        sheet = face_sheet(face, _BLEED if guides else 0.0, cut=True)
        (placed,) = sheet.placements
        assert placed.clip is not None
        card = placed._replace(face=Face(face.width, face.height, (Shape(placed.clip, WHITE),)))
        layers = [card, placed, *([_guided(placed)] if guides else [])]
        turn, box = upright(sheet.width, sheet.height, face.turn)
        placements = tuple(layer._replace(transform=then(layer.transform, turn)) for layer in layers)
        return self._keep(Sheet(box.width, box.height, placements))

    def sheet(self, sheet: Sheet, guides: bool) -> ScreenPicture:
        # Only a tile of a large piece needs its clip, which would hide half of a trim line.
        lines = [
            _guided(placed)._replace(clip=placed.clip if placed.tile else None)
            for placed in sheet.placements
            if guides and placed.laid
        ]
        return self._keep(sheet._replace(placements=(*sheet.placements, *lines)))

    def svg(self, key: str) -> str | None:
        if (sheet := self._sheets.get(key) or self._earlier.get(key)) is None:
            return None
        dpi = min(_DPI, _PIXELS * MM_PER_INCH / max(sheet.width, sheet.height))
        try:
            return sheet_svg(sheet, title="Preview", picture_dpi=dpi)
        except GameError:  # its art has changed since, and the next revision is about to say so
            return None

    def _keep(self, sheet: Sheet) -> ScreenPicture:
        faces = face_digests([placed.face for placed in sheet.placements])
        places = [(placed.transform, placed.clip) for placed in sheet.placements]
        digest = blake2b(repr((sheet.width, sheet.height, faces, places)).encode(), digest_size=12)
        self._sheets[digest.hexdigest()] = sheet
        return ScreenPicture(digest.hexdigest(), round(sheet.width, 2), round(sheet.height, 2))


def upright(width: float, height: float, turn: int) -> tuple[Matrix, Box]:
    """What takes a turn back, and the box that then results."""
    turned = rotation(-turn)
    box = moved_box(Box(0, 0, width, height), turned)
    return then(turned, translation(-box.x, -box.y)), box


def _guided(placed: Placement) -> Placement:
    return placed._replace(face=_guides(placed.face.shape, placed.face.width, placed.face.height))


@lru_cache(maxsize=64)
def _guides(shape: str, width: float, height: float) -> Face:
    def line(outline: Outline, color: Color, dash: tuple[float, ...]) -> tuple[Shape, Shape]:
        # The white edge keeps it visible on any ground.
        return Shape(outline, None, WHITE, 0.5, dash), Shape(outline, None, color, 0.3, dash)

    cut, safe = Box(0, 0, width, height), Context((width, height), shape, Path()).safe
    marks = line(piece_outline(shape, cut), TRIM, ())
    if min(width, height) <= 2 * safe:
        return Face(width, height, marks, shape)
    return Face(width, height, (*marks, *line(piece_outline(shape, cut, -safe), SAFE, (1.2, 0.8))), shape)
