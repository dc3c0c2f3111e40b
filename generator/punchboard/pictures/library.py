"""Pictures: each file is read and checked once, then kept as its bytes and a thumbnail."""

import hashlib
import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from punchboard.core import limits
from punchboard.core.colors import Color
from punchboard.core.diagnostics import GameError, Place
from punchboard.core.files import Root, shown
from punchboard.core.values import BadValueError

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

_THUMBNAIL = 32


@dataclass(frozen=True, eq=False, slots=True)
class Picture:
    """Files with the same content share one `Picture` object."""

    digest: str
    #: Upright pixels. For a vector picture, only their ratio means anything.
    width: int
    height: int
    #: jpeg, png, webp or svg.
    format: str
    data: bytes = field(repr=False)
    #: Whether `data` is upright, and in grey or sRGB, so that any viewer shows it as it is.
    plain: bool
    #: A square of RGBA pixels, premultiplied so that they can be averaged.
    thumbnail: bytes = field(repr=False)
    #: Applied in turn to the decoded pixels.
    filters: tuple[Callable[["Pixels"], "Pixels"], ...] = ()

    @property
    def vector(self) -> bool:
        return self.format == "svg"

    def tone(self, u0: float = 0.0, v0: float = 0.0, u1: float = 1.0, v1: float = 1.0) -> Color:
        """The mean colour of a region, given in shares of the width and height from the top left."""
        (left, right), (top, bottom) = _cells(u0, u1), _cells(v0, v1)
        region = b"".join(
            self.thumbnail[4 * (row * _THUMBNAIL + left) : 4 * (row * _THUMBNAIL + right)]
            for row in range(top, bottom)
        )
        *channels, alpha = (sum(region[channel::4]) for channel in range(4))
        red, green, blue = (min(255, round(255 * total / alpha)) if alpha else 255 for total in channels)
        return Color(red, green, blue, alpha / (255 * (len(region) // 4)))

    def pixels(self, size: tuple[int, int]) -> "Pixels":
        """Decoded afresh at this size: upright, in sRGB, and in mode L, LA, RGB or RGBA."""
        from punchboard.pictures import raster

        data = self.data
        if self.vector:
            from punchboard.pictures.svg import rasterise

            data = rasterise(data, size)
        pixels = raster.decode(data, size).pixels
        for change in self.filters:
            pixels = change(pixels)
        return pixels

    def filtered(self, change: Callable[["Pixels"], "Pixels"]) -> "Picture":
        """This picture with its colours changed, and its tones to match."""
        from PIL import Image

        thumbnail = Image.frombytes("RGBa", (_THUMBNAIL, _THUMBNAIL), self.thumbnail).convert("RGBA")
        return replace(
            self,
            digest=f"{self.digest}-{change.__name__}",
            plain=False,
            thumbnail=_premultiplied(change(thumbnail)),
            filters=(*self.filters, change),
        )


def _premultiplied(pixels: "Pixels") -> bytes:
    return pixels.convert("RGBA").convert("RGBa").tobytes()


def _cells(start: float, end: float) -> tuple[int, int]:
    """The thumbnail cells that a span touches: at least one."""
    first = min(max(math.floor(min(start, end) * _THUMBNAIL), 0), _THUMBNAIL - 1)
    return first, min(max(math.ceil(max(start, end) * _THUMBNAIL), first + 1), _THUMBNAIL)


class Pictures:
    """The pictures of one run."""

    def __init__(self, root: Root) -> None:
        self._root = root
        self._by_path: dict[Path, Picture | BadValueError] = {}
        self._by_digest: dict[str, Picture] = {}

    def load(self, path: Path, place: Place) -> Picture:
        """Raises GameError: missing-file, outside-root, bad-picture or limit-exceeded."""
        found = self._by_path.get(path)
        if found is None:
            data = self._root.read(path, place, limits.BINARY_FILE_BYTES)
            try:
                found = self._checked(data, path, place)
            except BadValueError as fault:
                found = fault
            self._by_path[path] = found
        if isinstance(found, BadValueError):
            raise found.at(place, "bad-picture", f"`{shown(path)}`")
        return found

    def _checked(self, data: bytes, path: Path, place: Place) -> Picture:
        from punchboard.pictures import raster

        kind = raster.format_of(data)
        square = (_THUMBNAIL, _THUMBNAIL)
        if kind == "svg":
            from punchboard.pictures import svg

            data, size = svg.self_contained(data, lambda name: self._linked(name, path, place))
        digest = hashlib.sha256(data).hexdigest()
        if digest not in self._by_digest:
            if kind == "svg":
                width, height = (math.ceil(_THUMBNAIL * side / max(size)) for side in size)
                decoded = raster.decode(svg.rasterise(data, (width, height)), square)
                decoded = decoded._replace(size=size, plain=False)
            else:
                decoded = raster.decode(data, square)
            thumbnail = _premultiplied(decoded.pixels)
            self._by_digest[digest] = Picture(digest, *decoded.size, kind, data, decoded.plain, thumbnail)
        return self._by_digest[digest]

    def _linked(self, name: str, svg: Path, place: Place) -> bytes:
        """A file that an SVG links to. Any fault is the SVG's, which itself is not missing."""
        try:
            return self._root.read(
                self._root.locate(name, svg.parent, place), place, limits.BINARY_FILE_BYTES
            )
        except GameError as fault:
            cause = fault.diagnostics[0]
            raise BadValueError(f"it links to a picture, but {cause.message}", cause.hint) from None
