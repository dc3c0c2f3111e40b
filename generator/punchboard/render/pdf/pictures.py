"""Pictures as PDF image objects."""

from io import BytesIO

from punchboard.render.artwork import Bitmap
from punchboard.render.bitmaps import png_chunks
from punchboard.render.pdf.objects import Objects


def embed_bitmap(objects: Objects, bitmap: Bitmap) -> str:
    mask = f"/SMask {_png(objects, bitmap.alpha, bitmap.size, '')}" if bitmap.alpha else ""
    return (_jpeg if bitmap.format == "jpeg" else _png)(objects, bitmap.data, bitmap.size, mask)


def _entries(size: tuple[int, int], colors: int) -> str:
    space = "DeviceGray" if colors == 1 else "DeviceRGB"
    return (
        f"/Type/XObject/Subtype/Image/Width {size[0]}/Height {size[1]}/ColorSpace/{space}/BitsPerComponent 8"
    )


def _jpeg(objects: Objects, data: bytes, size: tuple[int, int], mask: str) -> str:
    from PIL.JpegImagePlugin import JpegImageFile

    colors = len(JpegImageFile(BytesIO(data)).getbands())
    return objects.stream(f"{_entries(size, colors)}{mask}/Filter/DCTDecode", data)


def _png(objects: Objects, png: bytes, size: tuple[int, int], mask: str) -> str:
    colors = 3 if png[25] else 1
    decoding = f"/Filter/FlateDecode/DecodeParms<</Predictor 15/Colors {colors}/Columns {size[0]}>>"
    data = b"".join(body for kind, body in png_chunks(png) if kind == b"IDAT")
    return objects.stream(_entries(size, colors) + mask + decoding, data)
