"""Colours: reading, mixing and contrast."""

from functools import lru_cache
from typing import NamedTuple

from punchboard.core.diagnostics import suggest
from punchboard.core.patterns import regex
from punchboard.core.values import BadValueError, quote


class Color(NamedTuple):
    """sRGB from 0 to 255, and opacity from 0 to 1."""

    red: int
    green: int
    blue: int
    alpha: float = 1.0

    @property
    def hex(self) -> str:
        return f"#{self.red:02x}{self.green:02x}{self.blue:02x}"

    def faded(self, opacity: float) -> "Color":
        return self if opacity == 1 else Color(self.red, self.green, self.blue, self.alpha * opacity)

    def mixed(self, other: "Color", share: float) -> "Color":
        """This colour, moved `share` of the way to `other`."""
        red, green, blue = (round(a + (b - a) * share) for a, b in zip(self[:3], other[:3], strict=True))
        return Color(red, green, blue, self.alpha + (other.alpha - self.alpha) * share)

    def over(self, ground: "Color") -> "Color":
        """What shows when this is painted on an opaque ground."""
        return self if self.alpha == 1 else ground.mixed(Color(*self[:3]), self.alpha)


BLACK = Color(0, 0, 0)
WHITE = Color(255, 255, 255)

_HEX = regex(r"#([0-9a-f]{3,4})|#?([0-9a-f]{6}|[0-9a-f]{8})")


@lru_cache(maxsize=4096)
def parse_color(text: str) -> Color:
    """`#f00`, `#ff0000`, `#ff000080`, `rgb(…)`, `hsl(…)` or a CSS name."""
    name = text.strip().lower().replace(" ", "")
    if match := _HEX.fullmatch(name):
        red, green, blue, *alpha = bytes.fromhex(match[2] or "".join(digit * 2 for digit in match[1]))
        return Color(red, green, blue, alpha[0] / 255 if alpha else 1.0)
    from PIL import ImageColor

    try:
        red, green, blue, *alpha = (max(0, min(part, 255)) for part in ImageColor.getrgb(name))
    except ValueError:
        hint = suggest(name, ImageColor.colormap, 'write it as "#rrggbb", in quotes, or by its CSS name')
        raise BadValueError(f"{quote(text)} is not a colour", hint) from None
    return Color(red, green, blue, alpha[0] / 255 if alpha else 1.0)


@lru_cache(maxsize=4096)
def luminance(color: Color) -> float:
    """Relative luminance as WCAG defines it: 0 for black, 1 for white."""
    red, green, blue = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in color[:3])
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: Color, other: Color) -> float:
    """The WCAG ratio, from 1 to 21."""
    ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05)
    return max(ratio, 1 / ratio)


@lru_cache(maxsize=1024)
def mix(color: str, other: str, share: float) -> str:
    return parse_color(color).mixed(parse_color(other), share).hex


@lru_cache(maxsize=1024)
def deepen(color: str, ratio: float) -> str:
    """The colour, darkened until it has this contrast with white."""
    shades = (parse_color(color).mixed(BLACK, step / 20) for step in range(20))
    return next((shade for shade in shades if contrast(shade, WHITE) >= ratio), BLACK).hex
