"""Images for online tables: faces in gapless grids, and single faces."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal
from urllib.parse import quote

from PIL import Image

from punchboard.core.lengths import MM_PER_INCH, Size
from punchboard.layout import face as marks
from punchboard.layout.face import Face
from punchboard.render import bitmaps
from punchboard.render.faces import Turned
from punchboard.render.png.files import cut_out, encode_png
from punchboard.render.png.raster import View, encode_all, rasters

_MOST_PIXELS = 4096
_MOST_COLUMNS, _MOST_ROWS = 10, 7
#: Sharp when a card is zoomed, while 40 poker cards still share one texture.
_DPI = 200
#: Counters are zoomed far past their size.
_FEWEST_PIXELS = 384
#: Tabletop Simulator traces a token's edge badly where it touches the edge of the image.
CLEAR_BORDER = 2

#: trim: just the face. cut: clear outside its shape. token: the same, within a clear border.
#: square: centred on a square, with its bleed around it.
Crop = Literal["trim", "cut", "token", "square"]


@dataclass(frozen=True)
class FaceGrid:
    """An image of faces in rows. In a saved table it stands for that image's address."""

    faces: tuple[Turned, ...]
    #: The pixels of each face.
    cell: tuple[int, int]
    #: Columns and rows.
    shape: tuple[int, int] = (1, 1)
    crop: Crop = "trim"

    @staticmethod
    def of(face: Turned, crop: Crop = "trim", detail: float = 1.0) -> "FaceGrid":
        """`detail` scales the usual number of pixels."""
        width, height = _page_size(face, crop)
        long = max(width, height)
        scale = detail * min(max(long * _DPI / MM_PER_INCH, _FEWEST_PIXELS), _MOST_PIXELS) / long
        return FaceGrid((face,), (max(1, round(width * scale)), max(1, round(height * scale))), (1, 1), crop)

    @property
    def clear(self) -> bool:
        return self.crop == "token" or (self.crop == "cut" and self.faces[0].face.shape != "rect")

    @property
    def lossy(self) -> bool:
        """A sheet of photographs is several times as large in PNG, and every player must download it."""
        images = (
            mark for turned in self.faces for mark in turned.face.marks if isinstance(mark, marks.Image)
        )
        return not self.clear and any(image.picture.lossy for image in images)

    @property
    def suffix(self) -> str:
        return ".jpg" if self.lossy else ".png"


def cell_size(card: Turned) -> tuple[tuple[int, int], int, int]:
    """The pixels of one card, and how many columns and rows of them a sheet holds."""
    width, height = cell = FaceGrid.of(card).cell
    return cell, min(_MOST_COLUMNS, _MOST_PIXELS // width), min(_MOST_ROWS, _MOST_PIXELS // height)


def blank(like: Face) -> Face:
    """The back of a piece that has none. Left without an image, a table would show the front there."""
    return Face(like.width, like.height, (), like.shape)


def hosted(base_url: str, path: str) -> str:
    return f"{base_url.rstrip('/')}/{quote(path)}"


def png_or_jpeg(grid: FaceGrid, pixels: Image.Image) -> bytes:
    return bitmaps.encoded(pixels, lossy=True) if grid.lossy else encode_png(pixels, _DPI)


def drawn(
    grids: Iterable[FaceGrid],
    progress: Callable[[int, int], None] | None,
    encode: Callable[[FaceGrid, Image.Image], bytes] = png_or_jpeg,
) -> Iterator[tuple[FaceGrid, bytes]]:
    """Each distinct one, with its file's bytes."""
    wanted = dict.fromkeys(grids)
    cells = rasters(
        View(face.sheet(*_page_size(face, grid.crop)), grid.cell) for grid in wanted for face in grid.faces
    )
    for done, pair in enumerate(encode_all(encode, ((grid, _joined(grid, cells)) for grid in wanted)), 1):
        yield pair
        if progress:
            progress(done, len(wanted))


def _page_size(face: Turned, crop: Crop) -> Size:
    return (max(face.size), max(face.size)) if crop == "square" else face.size


def _joined(grid: FaceGrid, cells: Iterator[Image.Image]) -> Image.Image:
    (width, height), (columns, rows) = grid.cell, grid.shape
    border = CLEAR_BORDER * (grid.crop == "token")
    size = columns * width + 2 * border, rows * height + 2 * border
    sheet = Image.new("RGBA", size) if grid.clear else Image.new("RGB", size, "white")
    for slot, turned in enumerate(grid.faces):
        pixels = (
            cut_out(next(cells), Face(*turned.size, (), turned.face.shape), 0.0)
            if grid.clear
            else next(cells)
        )
        sheet.paste(pixels, (border + slot % columns * width, border + slot // columns * height))
    return sheet
