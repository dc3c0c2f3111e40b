"""Pictures as they are embedded: the user's own file or shapes where those serve, else pixels."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from typing import TYPE_CHECKING, Literal, NamedTuple

from punchboard.core.lengths import MM_PER_INCH, Size
from punchboard.core.values import BadValueError
from punchboard.pictures.model import Picture
from punchboard.pictures.work import on_every_core
from punchboard.render.artwork import Artwork, Bitmap

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

#: Scaling down loses quality, so it waits until a picture has this many times the resolution that it needs.
_PHOTO_EXCESS, _LINE_EXCESS = 1.5, 3**0.5
#: Past the first of these, a vector picture is a board, which takes seconds to draw, and makes do with less.
_VECTOR_PIXELS = (8_000_000, 36_000_000)
_BOARD_DPI = 300
_LONGEST_SIDE = 30_000
#: Neighbouring pixels that differ by up to the first are grain, and by the second or more are a hard edge.
_GRAIN, _EDGE = 8, 48
#: A picture with fewer pixels or colours than these is never worth compressing.
_FEW_PIXELS, _FEW_COLORS = 256 * 256, 64


class Detail(NamedTuple):
    """How much of a picture is kept."""

    line_dpi: float
    photo_dpi: float
    #: Whether the pages will at once become pixels. Compression would then only lose detail, and so would
    #: SVG art as shapes, since pdfium draws every fine line a whole pixel wide.
    for_pixels: bool = False


#: Finer than a home printer shows in lines, and what print shops ask of photographs.
PRINT = Detail(450, 300)


def artworks(uses: Iterable[tuple[Picture, Size]], detail: Detail) -> Iterator[tuple[Picture, Artwork]]:
    """Each picture, for its largest use in mm. They are made on every core, a few at a time."""

    def weigh(job: tuple[Picture, Size, bytes]) -> int:
        from punchboard.pictures.raster import memory_for

        picture, drawn, data = job
        size = _vector_size(picture, drawn, detail) if picture.vector else (picture.width, picture.height)
        return len(data) + memory_for(picture.format, size)

    jobs = ((picture, drawn, picture.source.read()) for picture, drawn in uses)
    for (picture, _, _), made in on_every_core(lambda job: _artwork(*job, detail), jobs, weigh):
        yield picture, made


def _artwork(picture: Picture, drawn: Size, data: bytes, detail: Detail) -> Artwork:
    try:
        if picture.vector and not detail.for_pixels:
            from punchboard.render.vector_art import vector_art

            if art := vector_art(picture, data):
                return art
        if picture.vector:
            return _drawn(picture, _vector_size(picture, drawn, detail), not detail.for_pixels)
        return _raster(picture, drawn, data, detail)
    except (BadValueError, MemoryError) as fault:
        raise picture.source.failure(fault) from None


def _scaled(picture: Picture, scale: float) -> tuple[int, int]:
    scale = min(scale, _LONGEST_SIDE / max(picture.width, picture.height))
    return max(1, math.ceil(picture.width * scale - 1e-6)), max(1, math.ceil(picture.height * scale - 1e-6))


def _scale(picture: Picture, drawn: Size, dpi: float) -> float:
    return max(drawn[0] / picture.width, drawn[1] / picture.height) * dpi / MM_PER_INCH


def _vector_size(picture: Picture, drawn: Size, detail: Detail) -> tuple[int, int]:
    ample, most = (math.sqrt(pixels / (picture.width * picture.height)) for pixels in _VECTOR_PIXELS)
    wanted, enough = (_scale(picture, drawn, dpi) for dpi in (detail.line_dpi, _BOARD_DPI))
    if detail.for_pixels:  # they are sampled again, which blurs, so a card's art has more than it needs
        wanted = max(wanted, min(2 * wanted, ample / 2))
    return _scaled(picture, min(wanted, max(ample, enough), most))


def _raster_size(picture: Picture, drawn: Size, dpi: float, excess: float) -> tuple[int, int]:
    scale = _scale(picture, drawn, dpi)
    return _scaled(picture, scale if scale * excess < 1 else 1)


@lru_cache(maxsize=32)
def _drawn(picture: Picture, size: tuple[int, int], compress: bool) -> Bitmap:
    """A board's SVG takes seconds to rasterise, and a site puts it into dozens of PDFs."""
    data = picture.source.read()
    pixels = picture.decoded(size, data)
    holds_photo = compress and not picture.exact and b"data:image/" in data and _kind(pixels) != "lines"
    return _encoded_bitmap(picture, picture.with_filters(pixels), holds_photo)


def _raster(picture: Picture, drawn: Size, data: bytes, detail: Detail) -> Bitmap:
    from punchboard.pictures.raster import resized

    own = picture.width, picture.height
    as_lines = _raster_size(picture, drawn, detail.line_dpi, _LINE_EXCESS)
    as_photo = _raster_size(picture, drawn, detail.photo_dpi, _PHOTO_EXCESS)
    if picture.exact and not detail.for_pixels:
        as_lines = as_photo = own
    compress = not (detail.for_pixels or picture.exact)
    serves = picture.plain and as_lines == own and (picture.format == "jpeg" or _is_simple_png(data))
    if serves and (not compress or (picture.lossy and as_photo == own)):
        return Bitmap(own, picture.format, data)
    # Only a camera or a scanner gives a JPEG of far more pixels than lines need, so that needs no look.
    pixels = picture.decoded(as_photo if picture.lossy and as_lines != own else as_lines, data)
    kind = _kind(pixels) if compress and pixels.size == as_lines else "photo" if compress else "lines"
    if serves and (kind == "lines" or (picture.lossy and kind == "lettered")):
        return Bitmap(own, picture.format, data)
    if kind == "photo":
        pixels = resized(pixels, as_photo)
    lossy = not picture.exact and (picture.lossy or kind != "lines")
    return _encoded_bitmap(picture, picture.with_filters(pixels), lossy)


def _kind(pixels: "Pixels") -> Literal["lines", "lettered", "photo"]:
    """By how each pixel that shows differs from the one to its left.

    Line art is flat, with little grain. A photograph may be as flat, where it is out of focus, but has grain,
    and hardly any edge as hard as those of lettering.
    """
    from PIL import Image, ImageChops

    if pixels.width * pixels.height < _FEW_PIXELS or pixels.getcolors(_FEW_COLORS):
        return "lines"
    rows = pixels.resize((pixels.width, min(pixels.height, 128)), Image.Resampling.NEAREST).convert("RGBA")
    *channels, _ = ImageChops.difference(rows, ImageChops.offset(rows, 1, 0)).split()
    steps = reduce(ImageChops.lighter, channels).histogram(rows.getchannel("A"))
    flat, grain, edges, shown = steps[0], sum(steps[1 : _GRAIN + 1]), sum(steps[_EDGE:]), sum(steps)
    if flat >= shown / 2 and flat >= 3 * grain:
        return "lines"
    return "lettered" if flat >= shown / 7 and edges >= shown / 250 else "photo"


def _encoded_bitmap(picture: Picture, pixels: "Pixels", lossy: bool) -> Bitmap:
    mask = b""
    if pixels.mode.endswith("A"):
        alpha = pixels.getchannel("A")
        mask = encoded(alpha, lossy=False)
        pixels = pixels.convert(pixels.mode[:-1])
        # Viewers blend the colour of clear pixels into the edges. It is often black, which would show.
        tone = picture.tone()
        pixels.paste(tone[:3] if pixels.mode == "RGB" else tone.green, mask=alpha.point([255] + [0] * 255))
    return Bitmap(pixels.size, "jpeg" if lossy else "png", encoded(pixels, lossy=lossy), mask)


def png_chunks(png: bytes) -> Iterator[tuple[bytes, memoryview]]:
    at = 8
    while at + 8 <= len(png) and (kind := png[at + 4 : at + 8]) != b"IEND":
        end = at + 8 + int.from_bytes(png[at : at + 4])
        yield kind, memoryview(png)[at + 8 : end]
        at = end + 4


def _is_simple_png(data: bytes) -> bool:
    """Whether it is opaque 8-bit grey or RGB, not interlaced: PDF reads such data as it stands."""
    simple = data.startswith(b"\x89PNG") and data[24:29] in (b"\x08\0\0\0\0", b"\x08\x02\0\0\0")
    return simple and b"tRNS" not in dict(png_chunks(data))


def encoded(pixels: "Pixels", *, lossy: bool) -> bytes:
    """A JPEG, or else a PNG."""
    from punchboard.pictures import raster

    if lossy:
        return raster.encoded(pixels, "JPEG", quality=90, subsampling=0)
    return raster.encoded(pixels, "PNG", compress_level=3)
