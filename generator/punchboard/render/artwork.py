"""The two forms in which a picture is embedded."""

from typing import NamedTuple

from punchboard.core.geometry import Box
from punchboard.layout.face import Shape


class VectorArt(NamedTuple):
    #: The frame that its shapes are drawn in, and cut off at.
    view: Box
    shapes: tuple[Shape, ...]


class Bitmap(NamedTuple):
    size: tuple[int, int]
    #: jpeg or png, and such a file, in 8-bit grey or RGB.
    format: str
    data: bytes
    #: A grey PNG, if any pixel is not opaque.
    alpha: bytes = b""

    def with_alpha(self) -> bytes:
        """Both as one PNG."""
        from punchboard.pictures.raster import decode, encoded

        pixels = decode(self.data, self.size).pixels
        pixels.putalpha(decode(self.alpha, self.size).pixels)
        return encoded(pixels, "PNG", compress_level=3)


Artwork = Bitmap | VectorArt
