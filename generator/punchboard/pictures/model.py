"""A picture: what is known about it, and the way back to its file. Only a small sample stays in memory."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Protocol

from punchboard.core.colors import Color
from punchboard.core.diagnostics import GameError, Place, error
from punchboard.core.geometry import whole_pixels
from punchboard.core.values import BadValueError

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

    from punchboard.fonts.font import Font

#: The long side of a picture's sample, and both sides of the grid that its tones are taken from.
SAMPLE_SIDE, _GRID = 128, 32
#: The long side of a rough copy: nearly 6 pixels to the mm on a card.
ROUGH_SIDE = 500


class Filter(Protocol):
    """A change to pixels, of any size, in mode L, LA, RGB or RGBA. Equal filters make the same change."""

    @property
    def key(self) -> str:
        """Joins the picture's digest."""

    @property
    def by_color(self) -> bool:
        """Whether a pixel's new colour follows from its old one alone, so that shapes can take it too."""

    def __call__(self, pixels: "Pixels") -> "Pixels": ...


class Part(NamedTuple):
    """One element or layer of an SVG."""

    id: str
    #: Whether the picture ends where the part does, or has the whole page. None: only a layer has the page.
    crop: bool | None = None


class Source(NamedTuple):
    #: As messages give it.
    name: str
    #: Where the game first asks for it.
    place: Place
    #: Gives its bytes, which may mean reading the file again. It may raise GameError.
    read: Callable[[], bytes]

    def failure(self, fault: BadValueError | MemoryError) -> GameError:
        if isinstance(fault, BadValueError):
            return fault.at(self.place, "bad-picture", f"`{self.name}`")
        message = f"there is not enough memory to draw `{self.name}`"
        hint = "scale it down, as 300 pixels an inch is enough, or close other programs"
        return GameError(error("out-of-memory", message, self.place, hint))


@dataclass(frozen=True, eq=False, repr=False)
class Picture:
    """Files with the same content share one `Picture` object."""

    digest: str
    #: Upright pixels. For a vector picture, only their ratio means anything.
    width: int
    height: int
    #: jpeg, png, webp, gif, bmp, tiff or svg.
    format: str
    source: Source = field(repr=False)
    #: Whether its file is upright, and in grey or sRGB, so that any viewer shows it as it is.
    plain: bool
    #: All of it as it will print, in RGBA, and at most `SAMPLE_SIDE` pixels long.
    sample: "Pixels" = field(repr=False)
    #: Whether its file has lost detail already, as a JPEG has.
    lossy: bool = False
    #: Whether it is to be embedded with every pixel that it has.
    exact: bool = False
    #: For the text in an SVG: its fonts, and a fact and a remedy for each way in which it prints wrongly.
    fonts: tuple["Font", ...] = ()
    text_faults: tuple[tuple[str, str], ...] = ()
    #: For a large picture, small JPEGs of its colours and of any alpha, before its filters.
    rough: tuple[bytes, ...] = field(default=(), repr=False)
    #: Applied in turn to the decoded pixels.
    filters: tuple[Filter, ...] = ()

    @property
    def vector(self) -> bool:
        return self.format == "svg"

    @cached_property
    def opaque(self) -> bool:
        return self.sample.getchannel("A").getextrema() == (255, 255)

    @cached_property
    def single_color(self) -> Color | None:
        """The colour of a silhouette: a figure of one colour on a clear ground."""
        from PIL import ImageStat

        solid = self.sample.getchannel("A").point([0] * 128 + [255] * 128)
        if self.opaque or not solid.getbbox():
            return None
        spread = ImageStat.Stat(self.sample, solid)
        return Color(*map(round, spread.mean[:3])) if max(spread.stddev[:3]) < 3 else None

    @cached_property
    def _grid(self) -> bytes:
        """Premultiplied, so that its cells can be averaged."""
        from PIL import Image

        return self.sample.convert("RGBa").resize((_GRID, _GRID), Image.Resampling.BOX).tobytes()

    def tone(self, u0: float = 0.0, v0: float = 0.0, u1: float = 1.0, v1: float = 1.0) -> Color:
        """The mean colour of a region, given in shares of the width and height from the top left."""
        (left, right), (top, bottom) = _cells(u0, u1), _cells(v0, v1)
        region = b"".join(
            self._grid[4 * (row * _GRID + left) : 4 * (row * _GRID + right)] for row in range(top, bottom)
        )
        *channels, alpha = (sum(region[channel::4]) for channel in range(4))
        red, green, blue = (min(255, round(255 * total / alpha)) if alpha else 255 for total in channels)
        return Color(red, green, blue, alpha / (255 * (len(region) // 4)))

    def sized(self, longest: float) -> tuple[int, int]:
        return whole_pixels((self.width, self.height), longest)

    def pixels(self, size: tuple[int, int], data: bytes | None = None) -> "Pixels":
        """Decoded afresh at this size: upright, in sRGB, and in mode L, LA, RGB or RGBA.

        `data` is its source's bytes, if they are at hand. Raises GameError.
        """
        try:
            return self.with_filters(self.decoded(size, data or self.source.read()))
        except (BadValueError, MemoryError) as fault:
            raise self.source.failure(fault) from None

    def roughly(self, size: tuple[int, int]) -> "Pixels":
        """To look at, not to print: in RGBA, at about this size, and without decoding a large card again."""
        if not self.rough or (self.lossy and max(size) > 2 * ROUGH_SIDE):
            return self.pixels(size).convert("RGBA")
        from punchboard.pictures.raster import decode

        pixels, *alpha = (decode(part, ROUGH_SIDE).pixels for part in self.rough)
        if alpha:
            pixels.putalpha(alpha[0])
        return self.with_filters(pixels).convert("RGBA")

    def decoded(self, size: tuple[int, int], data: bytes) -> "Pixels":
        """Its pixels before any filter."""
        from punchboard.pictures import raster

        if self.vector:
            from punchboard.pictures.svg import draw

            return draw(data, size, self.fonts)
        return raster.decode(data, size).pixels

    def with_filters(self, pixels: "Pixels") -> "Pixels":
        for change in self.filters:
            pixels = change(pixels)
        return pixels

    def filtered(self, change: Filter) -> "Picture":
        """This picture, changed. The same change gives the same object."""
        if change not in self._changed:
            self._changed[change] = replace(
                self,
                digest=f"{self.digest}-{change.key}",
                plain=False,
                sample=change(self.sample).convert("RGBA"),
                filters=(*self.filters, change),
            )
        return self._changed[change]

    @cached_property
    def _changed(self) -> dict[Filter, "Picture"]:
        return {}


def rough_copy(pixels: "Pixels") -> tuple[bytes, ...]:
    from punchboard.pictures.raster import encoded

    parts = [pixels.convert("RGB"), *([pixels.getchannel("A")] if pixels.mode.endswith("A") else [])]
    return tuple(encoded(part, "JPEG", quality=85) for part in parts)


def _cells(start: float, end: float) -> tuple[int, int]:
    """The cells of the grid that a span touches: at least one."""
    first = min(max(math.floor(min(start, end) * _GRID), 0), _GRID - 1)
    return first, min(max(math.ceil(max(start, end) * _GRID), first + 1), _GRID)
