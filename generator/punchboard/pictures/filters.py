"""Changes to a picture's pixels, which hold at whatever size it is decoded."""

from collections.abc import Callable
from dataclasses import dataclass
from hashlib import blake2b
from typing import TYPE_CHECKING

from punchboard.core.colors import Color
from punchboard.core.geometry import Box
from punchboard.pictures.model import Picture

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

#: A round fade is worked out at this size, and stretched.
_ROUND_SIDE = 128
#: Lengths that differ by less than this share of the picture give the same digest.
_PLACES = 4


def _key(name: str, *numbers: float) -> str:
    rounded = [round(number, _PLACES) + 0.0 for number in numbers]
    return name + blake2b(repr(rounded).encode(), digest_size=8).hexdigest()


@dataclass(frozen=True)
class Recolor:
    """Any function of pixels that treats each by its colour alone."""

    change: Callable[["Pixels"], "Pixels"]
    by_color = True

    @property
    def key(self) -> str:
        return self.change.__name__

    def __call__(self, pixels: "Pixels") -> "Pixels":
        return self.change(pixels)


@dataclass(frozen=True)
class Tint:
    """Black becomes `dark`, white `light`, and other tones a blend. The alpha of `dark` is its strength."""

    dark: Color
    light: Color
    by_color = True

    @classmethod
    def flat(cls, color: Color) -> "Tint":
        """Makes a figure this one colour, and leaves it as clear or as solid as it was."""
        solid = color._replace(alpha=1.0)
        return cls(solid, solid)

    @property
    def key(self) -> str:
        return _key("tint", *self.dark, *self.light[:3])

    def __call__(self, pixels: "Pixels") -> "Pixels":
        from PIL import Image, ImageOps

        tinted = ImageOps.colorize(pixels.convert("L"), self.dark[:3], self.light[:3])
        if self.dark.alpha < 1:
            tinted = Image.blend(pixels.convert("RGB"), tinted, self.dark.alpha)
        if pixels.mode.endswith("A"):
            tinted.putalpha(pixels.getchannel("A"))
        return tinted


@dataclass(frozen=True)
class Fade:
    """To clear, at the sides of a frame or, if it is `round`, at the ellipse within it."""

    #: In shares of the picture. A mirrored one has a negative width or height.
    frame: Box
    #: How far in the fade reaches from the top, right, bottom and left, in shares of the frame.
    depths: tuple[float, ...]
    round: bool = False
    by_color = False

    @property
    def key(self) -> str:
        return _key("fade", *self.frame, *self.depths, self.round)

    def __call__(self, pixels: "Pixels") -> "Pixels":
        from PIL import Image, ImageChops

        top, right, bottom, left = self.depths
        if self.round:
            spots = [(index + 0.5) / _ROUND_SIDE - 0.5 for index in range(_ROUND_SIDE)]
            levels = bytes(_level(0.5 - abs(complex(x, y)), top) for y in spots for x in spots)
            return _through(
                pixels, _spread(Image.frombytes("L", (_ROUND_SIDE,) * 2, levels), self.frame, pixels)
            )
        ramps = []
        for axis, near, far in ((0, left, right), (1, top, bottom)):
            count, start, length = pixels.size[axis], self.frame[axis], self.frame[axis + 2]
            spots = [((index + 0.5) / count - start) / length for index in range(count)]
            levels = bytes(_level(spot, near) * _level(1 - spot, far) // 255 for spot in spots)
            ramp = Image.frombytes("L", (1, count) if axis else (count, 1), levels)
            ramps.append(ramp.resize(pixels.size, Image.Resampling.NEAREST))
        return _through(pixels, ImageChops.multiply(*ramps))


def _level(inside: float, depth: float) -> int:
    """Eased at both ends, so that the eye finds no line where the fade begins."""
    share = min(max(inside / depth, 0.0), 1.0) if depth > 0 else 1.0
    return round(255 * share * share * (3 - 2 * share))


@dataclass(frozen=True)
class Mask:
    """Keeps what lies under the figure of another picture, which is stretched over a frame."""

    figure: Picture
    #: As for `Fade`.
    frame: Box
    by_color = False

    @property
    def key(self) -> str:
        return _key(f"mask{self.figure.digest}", *self.frame)

    def __call__(self, pixels: "Pixels") -> "Pixels":
        longest = max(abs(self.frame.width) * pixels.width, abs(self.frame.height) * pixels.height)
        return _through(pixels, _spread(matte(self.figure, longest), self.frame, pixels))


def matte(figure: Picture, longest: float) -> "Pixels":
    """Where a mask lets a picture through: where it is not clear or, if it is opaque, where it is white."""
    small = longest <= max(figure.sample.size)
    pixels = figure.sample if small else figure.pixels(figure.sized(min(longest, 4000)))
    return pixels.convert("L") if figure.opaque else pixels.convert("RGBA").getchannel("A")


def _spread(levels: "Pixels", frame: Box, over: "Pixels") -> "Pixels":
    """Stretched over a frame within other pixels. Its edges carry on beyond, for the bleed."""
    from PIL import Image

    for axis in (0, 1):
        start, length, count = frame[axis], frame[axis + 2], over.size[axis]
        if length < 0:
            levels, start, length = levels.transpose(Image.Transpose.FLIP_LEFT_RIGHT), start + length, -length
        first = min(max(round(start * count), 0), count - 1)
        last = min(max(round((start + length) * count), first + 1), count)
        inner = levels.resize((last - first, levels.height), Image.Resampling.BILINEAR)
        columns = Image.new("L", (count, inner.height))
        columns.paste(inner, (first, 0))
        for edge, at, width in ((0, 0, first), (inner.width - 1, last, count - last)):
            if width:
                columns.paste(
                    inner.crop((edge, 0, edge + 1, inner.height)).resize((width, inner.height)), (at, 0)
                )
        levels = columns.transpose(Image.Transpose.TRANSPOSE)  # the other axis is next
    return levels


def _through(pixels: "Pixels", levels: "Pixels") -> "Pixels":
    from PIL import ImageChops

    result = pixels.convert("RGBA")
    result.putalpha(ImageChops.multiply(result.getchannel("A"), levels))
    return result
