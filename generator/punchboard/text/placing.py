"""Broken lines to runs and icons at their places in the box."""

import math
from itertools import pairwise
from typing import cast

from punchboard.core.geometry import Box
from punchboard.core.lengths import MM_PER_POINT
from punchboard.fonts.font import Font
from punchboard.icons.model import Icon
from punchboard.text.bidi import visual_order
from punchboard.text.characters import SPACES, is_cjk
from punchboard.text.fitting import FittedLines
from punchboard.text.model import Run, Style, Word
from punchboard.text.paragraphs import ICON_HEIGHT, ICON_MARGIN, Paragraph
from punchboard.text.shaping import Part

#: The share of a line's em that lies above its baseline. It is the same for every font, so that
#: neighbouring elements in different fonts line up.
_ASCENT = 0.8
SHARES = {"center": 0.5, "right": 1.0}

Icons = list[tuple[Icon, Box]]


def place(
    setting: FittedLines, style: Style, font: Font, width: float, height: float
) -> tuple[list[Run], Icons]:
    em = setting.size * MM_PER_POINT
    width = setting.width if width == math.inf else width
    y = first_baseline(style.valign, font, em, setting.height, height)
    leading, gap = style.line_height * em, style.paragraph_gap * em
    share, justify = SHARES.get(style.align, 0.0), style.align == "justify"
    runs: list[Run] = []
    icons: Icons = []
    for paragraph, start, stop, length in setting.lines:
        length *= em
        is_last = stop == len(paragraph.chunks)
        stretch = width - length if justify and not is_last and length < width else 0.0
        words = paragraph.words[start:stop]
        if words and all(words) and not stretch:
            runs.append(Run(font, (width - length) * share, y, length, cast("tuple[Word, ...]", words)))
        else:
            parts = _parts(paragraph, start, stop)
            gaps = _gaps(parts) if stretch else set()
            at_right = paragraph.right_to_left and (justify or style.align == "start")
            x = 0.0 if gaps else (width - length) * (1.0 if at_right else share)
            _place_parts(parts, x, y, em, gaps, stretch / len(gaps) if gaps else 0.0, runs, icons)
        y += leading + gap if is_last else leading
    return runs, icons


def first_baseline(valign: str, font: Font, em: float, needed: float, height: float) -> float:
    spare = 0.0 if height == math.inf else height - needed
    if valign == "middle":
        return (spare + em + font.cap_height * em) / 2
    return _ASCENT * em + (spare if valign == "bottom" else 0.0)


def _parts(paragraph: Paragraph, start: int, stop: int) -> list[Part]:
    chunks = paragraph.chunks
    parts = [part for chunk in chunks[start:stop] for part in chunk.parts]
    if stop < len(chunks) and (hyphen := chunks[stop - 1].hyphen):
        parts.append(hyphen)
    while parts and not parts[-1].icon and not parts[-1].word.text.strip(SPACES):
        parts.pop()
    return visual_order(parts) if paragraph.reordered else parts


def _gaps(parts: list[Part]) -> set[int]:
    """The parts before which a justified line stretches: after its spaces, or else between CJK characters."""
    ends = [part.word.text[-1:] for part in parts[:-1]]
    spaces = {index for index, end in enumerate(ends, 1) if end.isspace()}
    return spaces or {index for index, end in enumerate(ends, 1) if is_cjk(end)}


def _place_parts(
    parts: list[Part],
    x: float,
    y: float,
    em: float,
    gaps: set[int],
    gap: float,
    runs: list[Run],
    icons: Icons,
) -> None:
    start = 0
    # A run ends where the font changes, at both sides of an icon, and at a stretched gap.
    stops = [
        index
        for index, (before, after) in enumerate(pairwise(parts), 1)
        if before.font is not after.font or before.icon or after.icon
    ]
    for stop in sorted({*stops, *gaps, len(parts)}) if parts else ():
        first = parts[start]
        words = tuple([part.word for part in parts[start:stop]])
        width = ink = sum([word.width for word in words])
        if first.icon:
            box = Box(
                x + ICON_MARGIN * em, y - _ASCENT * em, (width - 2 * ICON_MARGIN) * em, ICON_HEIGHT * em
            )
            icons.append((first.icon, box))
        if not first.icon or first.word.glyphs:  # an emoji is text as well
            for part in reversed(parts[start:stop]):
                ink -= part.slack
                if part.slack < part.word.width:
                    break
            runs.append(Run(first.font, x, y, max(ink, 0.0) * em, words))
        x += width * em + (gap if stop in gaps else 0.0)
        start = stop
