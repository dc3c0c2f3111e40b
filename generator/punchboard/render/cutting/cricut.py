"""A sheet as Cricut's software takes it: a picture that is clear outside the cuts, and their outlines."""

from collections.abc import Sequence

from punchboard.core.colors import BLACK
from punchboard.core.geometry import Box, then, translation
from punchboard.core.lengths import MM_PER_INCH
from punchboard.impose.model import Placement, Sheet
from punchboard.layout.face import Face, Shape
from punchboard.render.cutting.cuts import Cut, extent
from punchboard.render.png.files import encode_png, ink_as_mask
from punchboard.render.png.raster import View, rasters
from punchboard.render.svg import sheet_svg

_DPI = 300


def cricut_png(sheet: Sheet, cuts: Sequence[Cut]) -> bytes:
    box = extent(cuts)
    size = round(box.width * _DPI / MM_PER_INCH), round(box.height * _DPI / MM_PER_INCH)
    pieces = _cropped([placed for placed in sheet.placements if placed.laid], box)
    pixels, mask = rasters([View(pieces, size), View(_shapes(cuts), size)])
    pixels.putalpha(ink_as_mask(mask))
    return encode_png(pixels, _DPI)


def cricut_svg(cuts: Sequence[Cut], title: str) -> bytes:
    return sheet_svg(_shapes(cuts), title=title).encode()


def _shapes(cuts: Sequence[Cut]) -> Sheet:
    box = extent(cuts)
    face = Face(box.right, box.bottom, tuple(Shape(cut.outline, BLACK) for cut in cuts))
    return _cropped([Placement(face)], box)


def _cropped(placements: Sequence[Placement], box: Box) -> Sheet:
    shift = translation(-box.x, -box.y)
    shifted = (placed._replace(transform=then(placed.transform, shift)) for placed in placements)
    return Sheet(box.width, box.height, tuple(shifted))
