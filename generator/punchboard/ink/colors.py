"""What becomes of one colour, or one picture's pixels, in grey and in low ink."""

from functools import lru_cache
from typing import TYPE_CHECKING

from punchboard.core.colors import BLACK, WHITE, Color, contrast, luminance

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

#: Low ink keeps this share of a picture's ink.
_PICTURE_INK = 0.35
_STEPS = 20


@lru_cache(maxsize=4096)
def grey(color: Color) -> Color:
    """The grey of the same luminance, so every contrast ratio stays as it was."""
    light = luminance(color)
    level = round(255 * (12.92 * light if light <= 0.0031308 else 1.055 * light ** (1 / 2.4) - 0.055))
    return Color(level, level, level, color.alpha)


@lru_cache(maxsize=4096)
def pale(color: Color, most: float) -> Color:
    """The same hue, covering at most the share `most` of the paper. Darker colours stay the darker."""
    coverage = 1 - sum(color[:3]) / 765
    kept = min(coverage, most * (1 + 2 * coverage) / 3)
    return color.mixed(WHITE._replace(alpha=color.alpha), 1 - kept / coverage) if coverage else color


def apart(one: Color, other: Color) -> int:
    """How far two colours differ to the eye, by hue as well as by tone: 0 to 255."""
    return max(abs(a - b) for a, b in zip(one[:3], other[:3], strict=True))


@lru_cache(maxsize=4096)
def legible(color: Color, grounds: tuple[Color, ...], needed: float, end: Color | None = None) -> Color:
    """The colour, moved no further than it takes to reach a contrast on all these grounds.

    It moves towards `end`, or else towards whichever of black and white reads better.
    """

    def worst(tried: Color) -> float:
        return min(contrast(tried.over(ground), ground) for ground in grounds)

    end = end or max(BLACK, WHITE, key=worst)
    steps = (color.mixed(end, step / _STEPS) for step in range(_STEPS))
    return next((tried for tried in steps if worst(tried) >= needed), end)


@lru_cache(maxsize=256)
def lookalikes(colors: frozenset[Color], within: int) -> frozenset[Color]:
    """Those that plainly differ from another of the colours, but not once both are grey."""
    # Rounding leaves at most 512 to compare with, however many colours a face has.
    kinds = {(color.red // 32, color.green // 32, color.blue // 32): color for color in sorted(colors)}
    others = [(other, grey(other).red) for other in kinds.values()]
    return frozenset(
        color
        for color, level in ((color, grey(color).red) for color in colors)
        if any(abs(level - near) < within and apart(color, other) > 2 * within for other, near in others)
    )


def grey_pixels(pixels: "Pixels") -> "Pixels":
    return pixels.convert("LA" if pixels.mode.endswith("A") else "L")


def pale_pixels(pixels: "Pixels") -> "Pixels":
    lighter = [round(255 - (255 - level) * _PICTURE_INK) for level in range(256)]
    return pixels.point(
        [out for band in pixels.getbands() for out in (range(256) if band == "A" else lighter)]
    )
