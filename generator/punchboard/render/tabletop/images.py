"""The images of a Tabletop Simulator object: sheets of cards, and single faces."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from PIL import Image

from punchboard.core.geometry import rotation, then, translation
from punchboard.core.lengths import MM_PER_INCH
from punchboard.impose.model import Placement, Sheet
from punchboard.layout import face as marks
from punchboard.layout.face import Face
from punchboard.render import bitmaps
from punchboard.render.png.files import cut_out, encode_png
from punchboard.render.png.raster import View, encode_all, rasters

_MOST_PIXELS = 4096
_MOST_COLUMNS, _MOST_ROWS = 10, 7
#: Sharp when a card is zoomed, while 40 poker cards still share one texture.
_DPI = 200
#: Counters are zoomed far past their size.
_FEWEST_PIXELS = 384
#: The game traces a token's edge badly where it touches the edge of the image.
_CLEAR_BORDER = 2

#: trim: just the face. cut: clear outside its shape. square: centred on a square, with its bleed around it.
Crop = Literal["trim", "cut", "square"]


@dataclass(frozen=True)
class FaceGrid:
    """An image of faces in rows. In a saved object it stands for that image's address."""

    faces: tuple[Face, ...]
    #: The pixels of each face.
    cell: tuple[int, int]
    #: Columns and rows.
    shape: tuple[int, int] = (1, 1)
    crop: Crop = "trim"
    turn: int = 0

    @staticmethod
    def of(face: Face, crop: Crop = "trim", turn: int = 0) -> "FaceGrid":
        width, height = _page_size(face, crop)
        long = max(width, height)
        scale = min(max(long * _DPI / MM_PER_INCH, _FEWEST_PIXELS), _MOST_PIXELS) / long
        return FaceGrid(
            (face,), (max(1, round(width * scale)), max(1, round(height * scale))), (1, 1), crop, turn
        )


def _page_size(face: Face, crop: Crop) -> tuple[float, float]:
    long = max(face.width, face.height)
    return (long, long) if crop == "square" else (face.width, face.height)


def cell_size(card: Face) -> tuple[tuple[int, int], int, int]:
    """The pixels of one card, and how many columns and rows of them a sheet holds."""
    width, height = cell = FaceGrid.of(card).cell
    return cell, min(_MOST_COLUMNS, _MOST_PIXELS // width), min(_MOST_ROWS, _MOST_PIXELS // height)


class Images:
    """The images that a saved object needs, each once."""

    def __init__(self) -> None:
        self._stems: dict[FaceGrid, str] = {}
        self._blanks: dict[tuple[float, float], Face] = {}
        self._sheets = 0

    def __len__(self) -> int:
        return len(self._stems)

    def add(self, grid: FaceGrid, stem: str) -> FaceGrid:
        self._stems.setdefault(grid, stem)
        return grid

    def blank(self, like: Face) -> Face:
        """The back of a piece that has none. Left without an image, the game would show the front there."""
        return self._blanks.setdefault((like.width, like.height), Face(like.width, like.height, ()))

    def next_sheet_key(self) -> int:
        """Keys differ across decks, or cards would change their faces when two decks are stacked."""
        self._sheets += 1
        return self._sheets

    def files(self) -> Iterator[tuple[FaceGrid, str, bytes | None]]:
        """Each image with its file name, and its bytes unless an earlier image came to the same file."""
        cells = rasters(_view(face, grid) for grid in self._stems for face in grid.faces)
        written = set()
        for grid, data in encode_all(_encoded, ((grid, _joined(grid, cells)) for grid in self._stems)):
            # The game caches images by address for good, so a changed image needs a new name.
            name = f"{self._stems[grid]}-{hashlib.sha256(data).hexdigest()[:12]}"
            name += ".jpg" if _is_lossy(grid) else ".png"
            yield grid, name, None if name in written else data
            written.add(name)


def _view(face: Face, grid: FaceGrid) -> View:
    width, height = _page_size(face, grid.crop)
    centred = translation((width - face.width) / 2, (height - face.height) / 2)
    placed = then(centred, rotation(grid.turn, (width / 2, height / 2)))
    return View(Sheet(width, height, (Placement(face, placed),)), grid.cell)


def _joined(grid: FaceGrid, cells: Iterator[Image.Image]) -> Image.Image:
    (width, height), (columns, rows) = grid.cell, grid.shape
    if grid.crop == "cut":
        token = cut_out(next(cells), grid.faces[0], 0.0).convert("RGBA")
        return token.crop((-_CLEAR_BORDER, -_CLEAR_BORDER, width + _CLEAR_BORDER, height + _CLEAR_BORDER))
    sheet = Image.new("RGB", (columns * width, rows * height), "white")
    for slot in range(len(grid.faces)):
        sheet.paste(next(cells), (slot % columns * width, slot // columns * height))
    return sheet


def _is_lossy(grid: FaceGrid) -> bool:
    """A sheet of photographs is several times as large in PNG, and every player must download it."""
    pictures = (mark.picture for face in grid.faces for mark in face.marks if isinstance(mark, marks.Image))
    return grid.crop != "cut" and any(map(bitmaps.is_photo, pictures))


def _encoded(grid: FaceGrid, pixels: Image.Image) -> bytes:
    return bitmaps.encoded(pixels, lossy=True) if _is_lossy(grid) else encode_png(pixels, _DPI)
