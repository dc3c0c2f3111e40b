"""Faces and sheets as PNG files."""

import struct
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from PIL import Image, ImageChops

from punchboard.core import limits
from punchboard.core.colors import BLACK
from punchboard.core.diagnostics import GameError, Place, Report, error
from punchboard.core.geometry import Box, piece_outline
from punchboard.core.lengths import MM_PER_INCH
from punchboard.impose.model import Sheet
from punchboard.layout.face import Face, LaidOutPiece, Shape
from punchboard.render.faces import NamedFace, face_sheet, named_faces
from punchboard.render.formats import RenderJob
from punchboard.render.png import shops
from punchboard.render.png.raster import View, encode_all, rasters
from punchboard.render.spreadsheet import csv_bytes

_LONGEST_SIDE = 32_000


def png_files(job: RenderJob) -> Iterator[tuple[str, bytes]]:
    faces = named_faces(job.laid_out)
    dpi = shops.DPI if job.shop else job.dpi
    report, views = Report(), []
    for named in faces:
        try:
            if job.shop:
                views.append(shops.shop_view(job.shop, named))
            else:
                component = named.piece.component
                sheet = face_sheet(named.face, job.bleed)
                views.append(_view(sheet, dpi, f"`{component.name}`", component.place))
        except GameError as fault:
            report.extend(fault.diagnostics)
    if report.failed:
        raise GameError(*report.diagnostics)
    work = (
        (named.path, pixels if job.shop else cut_out(pixels, named.face, job.bleed))
        for named, pixels in zip(faces, rasters(views), strict=True)
    )
    for done, (path, data) in enumerate(encode_all(lambda _, pixels: encode_png(pixels, dpi), work), 1):
        yield f"png/{path}.png", data
        if job.progress:
            job.progress(done, len(faces))
    yield "png/quantities.csv", csv_bytes(_quantities(job.laid_out, faces))


def _quantities(laid_out: Sequence[LaidOutPiece], faces: Sequence[NamedFace]) -> list[tuple[object, ...]]:
    """How many to order of each pair of files."""
    paths = {(named.piece.component.name, named.face, named.is_back): f"{named.path}.png" for named in faces}
    counts = Counter[tuple[str, ...]]()
    for laid in laid_out:
        name = laid.piece.component.name
        back = paths[name, laid.back, True] if laid.back else ""
        counts[name, laid.piece.label, paths[name, laid.front, False], back] += laid.copies
    return [("component", "name", "front", "back", "count"), *((*row, n) for row, n in counts.items())]


def _view(sheet: Sheet, dpi: float, what: str, place: Place) -> View:
    width, height = (max(1, round(side * dpi / MM_PER_INCH)) for side in (sheet.width, sheet.height))
    if width * height > limits.PICTURE_PIXELS or max(width, height) > _LONGEST_SIDE:
        share = min((limits.PICTURE_PIXELS / (width * height)) ** 0.5, _LONGEST_SIDE / max(width, height))
        message = (
            f"{what} at {dpi:g} dpi is {width:,} × {height:,} pixels, over the limit of "
            f"{limits.PICTURE_PIXELS:,} in all or {_LONGEST_SIDE:,} a side"
        )
        hint = f"use `--dpi {int(dpi * share * 0.999)}` or less, or `--format svg`"
        raise GameError(error("limit-exceeded", message, place, hint))
    return View(sheet, (width, height))


def cut_out(pixels: Image.Image, face: Face, bleed: float) -> Image.Image:
    """The pixels of `face_sheet`, made clear outside a circle or hex. Paper inside it stays white."""
    if face.shape != "rect":
        pixels.putalpha(_mask(face.shape, face.width, face.height, bleed, pixels.size))
    return pixels


@lru_cache(maxsize=2)
def _mask(shape: str, width: float, height: float, bleed: float, size: tuple[int, int]) -> Image.Image:
    piece = Shape(piece_outline(shape, Box(0, 0, width, height), bleed), BLACK)
    (pixels,) = rasters([View(face_sheet(Face(width, height, (piece,), shape), bleed), size)])
    return ink_as_mask(pixels)


def ink_as_mask(pixels: Image.Image) -> Image.Image:
    """Opaque where the page is black."""
    return ImageChops.invert(pixels.getchannel("G"))


def encode_png(pixels: Image.Image, dpi: float) -> bytes:
    """An RGB or RGBA picture, each row stored as its difference from the one above.

    Pillow's own encoder tries every filter on every row, which takes half as long again to save 3%.
    """
    width, height = pixels.size
    above = pixels.crop((0, -1, width, height - 1))
    rows = memoryview(ImageChops.subtract_modulo(pixels, above).tobytes())
    stride = len(rows) // height
    filtered = b"\x02".join([b"", *(rows[start : start + stride] for start in range(0, len(rows), stride))])
    per_metre = round(dpi * 1000 / MM_PER_INCH)
    chunks = (
        b"IHDR" + struct.pack(">2I5B", width, height, 8, 6 if pixels.mode == "RGBA" else 2, 0, 0, 0),
        b"sRGB\0",
        b"pHYs" + struct.pack(">2IB", per_metre, per_metre, 1),
        b"IDAT" + zlib.compress(filtered, 3),
        b"IEND",
    )
    framed = ((len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
