"""Pictures as PDF image objects."""

import struct
from functools import lru_cache
from io import BytesIO

from punchboard.pictures.library import Picture
from punchboard.render import bitmaps
from punchboard.render.pdf.objects import Objects


def embed_picture(objects: Objects, picture: Picture, size: tuple[int, int]) -> str:
    if bitmaps.serves_as_it_is(picture, size):
        if picture.format == "jpeg":
            return _jpeg(objects, picture.data, size)
        if _is_simple_png(picture.data):
            return _png(objects, picture.data, size)
    data, alpha = (_encoded_vector if picture.vector else _encoded)(picture, size)
    mask = f"/SMask {_png(objects, alpha, size)}" if alpha else ""
    return _jpeg(objects, data, size) if bitmaps.is_photo(picture) else _png(objects, data, size, mask)


def _encoded(picture: Picture, size: tuple[int, int]) -> tuple[bytes, bytes]:
    """Its colours, and its alpha if it has any."""
    pixels = picture.pixels(size)
    mask = b""
    if pixels.mode.endswith("A"):
        alpha = pixels.getchannel("A")
        mask = bitmaps.encoded(alpha, lossy=False)
        pixels = pixels.convert("RGB")
        # Viewers blend the colour of clear pixels into the edges. It is often black, which would show.
        pixels.paste(picture.tone()[:3], mask=alpha.point([255] + [0] * 255))
    return bitmaps.encoded(pixels, lossy=bitmaps.is_photo(picture)), mask


#: A board's SVG takes seconds to rasterise, and a site puts it into dozens of PDFs.
_encoded_vector = lru_cache(maxsize=32)(_encoded)


def _entries(size: tuple[int, int], colors: int) -> str:
    space = "DeviceGray" if colors == 1 else "DeviceRGB"
    return (
        f"/Type/XObject/Subtype/Image/Width {size[0]}/Height {size[1]}/ColorSpace/{space}/BitsPerComponent 8"
    )


def _jpeg(objects: Objects, data: bytes, size: tuple[int, int]) -> str:
    from PIL.JpegImagePlugin import JpegImageFile

    colors = len(JpegImageFile(BytesIO(data)).getbands())
    return objects.stream(f"{_entries(size, colors)}/Filter/DCTDecode", data)


def _chunks(png: bytes) -> list[tuple[bytes, bytes]]:
    chunks, at = [], 8
    while at + 8 <= len(png):
        length, kind = struct.unpack_from(">I4s", png, at)
        if kind == b"IEND":
            break
        chunks.append((kind, png[at + 8 : at + 8 + length]))
        at += length + 12
    return chunks


def _is_simple_png(png: bytes) -> bool:
    """Whether it is opaque 8-bit grey or RGB, not interlaced: PDF reads such data as it stands."""
    return png[24:29] in (b"\x08\0\0\0\0", b"\x08\x02\0\0\0") and b"tRNS" not in dict(_chunks(png))


def _png(objects: Objects, png: bytes, size: tuple[int, int], mask: str = "") -> str:
    colors = 3 if png[25] else 1
    decoding = f"/Filter/FlateDecode/DecodeParms<</Predictor 15/Colors {colors}/Columns {size[0]}>>"
    data = b"".join(body for kind, body in _chunks(png) if kind == b"IDAT")
    return objects.stream(_entries(size, colors) + mask + decoding, data)
