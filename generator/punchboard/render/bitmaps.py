"""Pictures as they are embedded: the user's own file where that serves, else pixels at the size needed."""

import math
from io import BytesIO
from typing import TYPE_CHECKING

from punchboard.core.lengths import MM_PER_INCH, Size
from punchboard.pictures.library import Picture

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

#: Finer than a home printer shows in a picture.
PRINT_DPI = 450
#: Scaling down loses quality, so it waits until a picture has this many times the pixels that it needs.
_EXCESS = 3
#: Past the first of these, a vector picture is a board, which takes seconds to draw, and makes do with less.
_VECTOR_PIXELS = (8_000_000, 36_000_000)
_BOARD_DPI = 300
_LONGEST_SIDE = 30_000


def pixel_size(picture: Picture, drawn: Size, dpi: float) -> tuple[int, int]:
    """The pixels to embed, for a picture whose largest use is `drawn` mm."""
    scale = max(drawn[0] / picture.width, drawn[1] / picture.height) * dpi / MM_PER_INCH
    if picture.vector:
        ample, most = (math.sqrt(pixels / (picture.width * picture.height)) for pixels in _VECTOR_PIXELS)
        scale = min(scale, max(ample, scale * _BOARD_DPI / dpi), most)
    elif scale**2 * _EXCESS > 1:
        scale = 1
    scale = min(scale, _LONGEST_SIDE / max(picture.width, picture.height))
    return max(1, round(picture.width * scale)), max(1, round(picture.height * scale))


def serves_as_it_is(picture: Picture, size: tuple[int, int]) -> bool:
    return picture.plain and picture.format in ("jpeg", "png") and size == (picture.width, picture.height)


def is_photo(picture: Picture) -> bool:
    """Whether its file was lossy already, so that JPEG suits it."""
    return picture.format == "jpeg" or (picture.format == "webp" and picture.data[12:16] == b"VP8 ")


def encoded(pixels: "Pixels", *, lossy: bool) -> bytes:
    """A JPEG, or else a PNG."""
    file = BytesIO()
    if lossy:
        pixels.save(file, "JPEG", quality=92, subsampling=0)
    else:
        pixels.save(file, "PNG", compress_level=3)
    return file.getvalue()
