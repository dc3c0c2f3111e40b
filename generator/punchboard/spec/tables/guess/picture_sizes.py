"""The size and bleed of cards that are finished pictures, going by their pixels."""

import math
import re
import struct
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import pairwise
from typing import NamedTuple

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, Place, Report, warning
from punchboard.core.files import Root
from punchboard.core.lengths import MM_PER_INCH, PIECE_SIZES, Size
from punchboard.spec.model import Table
from punchboard.spec.tables.source import TableOptions

#: Shapes that differ by less than this share are alike: it is under half a millimetre a side on a card.
_ALIKE = 0.012
_FEW_SHAPES = 3
#: The bleeds of print shops' templates lie between these, in mm.
_BLEEDS = (1.4, 5.1)
_SVG_BOX = re.compile(
    rb"""<svg\b[^>]{0,4000}?viewBox=["'][-0-9.]+[ ,]+[-0-9.]+[ ,]+([0-9.]+)[ ,]+([0-9.]+)"""
)


class Fit(NamedTuple):
    #: The name of a size, or None to keep the one that was given.
    size: str | None
    bleed: float


def pixel_sizes(table: Table, fields: list[str], root: Root) -> dict[str, tuple[Size, Place]]:
    """The short and the long side of each picture that can be read, with the first row that names it."""
    named = {str(item.fields[name]): item.place for item in reversed(table.items) for name in fields}
    found = {}
    for name, place in [*reversed(named.items()), (table.back, table.place)]:
        try:
            data = (
                root.read(table.folder / name.replace("\\", "/"), place, limits.BINARY_FILE_BYTES)
                if name
                else b""
            )
        except GameError:
            continue  # Drawing it reports the fault.
        if (sides := _pixels(data)) and min(sides) > 0:
            found[name] = (min(sides), max(sides)), place
    return found


def _pixels(data: bytes) -> Size | None:
    from PIL import Image

    try:
        if match := _SVG_BOX.search(data[:10_000]):
            return float(match[1]), float(match[2])
        with warnings.catch_warnings(action="ignore"):
            return Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")).size
    except (OSError, ValueError, SyntaxError, struct.error, Image.DecompressionBombError):
        return None


def differ_in_shape(pictures: Iterable[Size]) -> bool:
    """As photographs do, and the cards of a deck do not. Two sizes of card may share a table."""
    shapes = sorted(math.log(short / long) for short, long in pictures)
    return sum(after - before > 2 * _ALIKE for before, after in pairwise(shapes)) >= _FEW_SHAPES


def best_fit(pictures: list[Size], given: Size | None, bleed: float | None) -> Fit:
    """For the commonest size of picture. `given` and `bleed` are what the user has settled."""
    pixels = Counter(pictures).most_common(1)[0][0]
    sizes: dict[str | None, Size] = {None: (min(given), max(given))} if given else dict(PIECE_SIZES.items())
    first = next(iter(sizes))
    exact = [(name, round(found, 2)) for name, size in sizes.items() for found in _margins(pixels, size)]
    shaped = [name for name, size in sizes.items() if _mismatch(pixels, size, bleed or 0) < _ALIKE]
    if trimmed := [name for name, margin in exact if abs(margin - (bleed or 0)) < 0.3]:
        return Fit(trimmed[0], bleed or 0)
    if first in shaped or "square" in shaped:
        return Fit(shaped[0], bleed or 0)
    if bleed is None and (
        bled := [(name, margin) for name, margin in exact if _BLEEDS[0] < margin < _BLEEDS[1]]
    ):
        return Fit(*bled[0])
    return Fit(shaped[0] if shaped else first, bleed or 0)


def _margins(pixels: Size, size: Size) -> Iterator[float]:
    """How far it stands out past this size, at each usual resolution at which it does so evenly."""
    for dpi in (300, 600, 1200):
        across, down = (
            (count * MM_PER_INCH / dpi - side) / 2 for count, side in zip(pixels, size, strict=True)
        )
        if abs(across - down) < 0.45:
            yield (across + down) / 2


def _mismatch(pixels: Size, size: Size, bleed: float) -> float:
    return abs(math.log(pixels[0] / pixels[1] * (max(size) + 2 * bleed) / (min(size) + 2 * bleed)))


def warn_of_cropping(
    pictures: dict[str, tuple[Size, Place]], size: Size, bleed: float, options: TableOptions, report: Report
) -> None:
    for name, (pixels, place) in pictures.items():
        if (mismatch := _mismatch(pixels, size, bleed)) < _ALIKE:
            continue
        narrow = pixels[0] / pixels[1] < (min(size) + 2 * bleed) / (max(size) + 2 * bleed)
        lost = ((max(size) if narrow else min(size)) + 2 * bleed) * math.expm1(mismatch) / 2
        message = f"`{name}` is not the shape of its card, so {lost:.1f} mm is cropped from two of its edges"
        fitting = f"{min(size):g}x{min(size) * pixels[1] / pixels[0]:.0f}"
        resize, trim = (
            options.say(f"--size {fitting}", f"size: {fitting}"),
            options.say("--image-bleed 3", "image_bleed: 3"),
        )
        hint = f"to keep all of it, {resize}; if it has a bleed, {trim}"
        report.add(warning("cropped-picture", message, place, hint), group=size, subject=name)
