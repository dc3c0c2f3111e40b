"""Broken lines to runs and icons at their places in the box."""

import math

from punchboard.core.geometry import Box
from punchboard.core.lengths import MM_PER_POINT
from punchboard.text.bidi import visual_order
from punchboard.text.characters import SPACES, is_cjk
from punchboard.text.fitting import Setting
from punchboard.text.font import Font
from punchboard.text.model import Icon, Run, Style, Word
from punchboard.text.paragraphs import ICON_HEIGHT, ICON_MARGIN, Paragraph
from punchboard.text.shaping import Part

#: The share of a line's em that lies above its baseline. It is the same for every font, so that
#: neighbouring elements in different fonts line up.
_ASCENT = 0.8
_SHARES = {"center": 0.5, "right": 1.0}

Icons = list[tuple[Icon, Box]]


def place(setting: Setting, style: Style, font: Font, width: float, height: float) -> tuple[list[Run], Icons]:
    em = setting.size * MM_PER_POINT
    width = setting.width if width == math.inf else width
    spare = 0.0 if height == math.inf else height - setting.height
    if style.valign == "middle":
        y = (spare + em + font.cap_height * em) / 2
    else:
        y = _ASCENT * em + (spare if style.valign == "bottom" else 0.0)
    leading, gap = style.line_height * em, style.paragraph_gap * em
    share, justify = _SHARES.get(style.align, 0.0), style.align == "justify"
    runs: list[Run] = []
    icons: Icons = []
    for paragraph, start, stop, length in setting.lines:
        length *= em
        is_last = stop == len(paragraph.chunks)
        stretch = width - length if justify and not is_last and length < width else 0.0
        if paragraph.words is not None and not stretch:
            if stop:
                runs.append(Run(font, (width - length) * share, y, length, paragraph.words[start:stop]))
        else:
            parts = _parts(paragraph, start, stop)
            gaps = _gaps(parts) if stretch else set()
            at_right = paragraph.right_to_left and (justify or style.align == "start")
            x = 0.0 if gaps else (width - length) * (1.0 if at_right else share)
            _place_parts(parts, x, y, em, gaps, stretch / len(gaps) if gaps else 0.0, runs, icons)
        y += leading + gap if is_last else leading
    return runs, icons


def _parts(paragraph: Paragraph, start: int, stop: int) -> list[Part]:
    chunks = paragraph.chunks
    parts = [part for chunk in chunks[start:stop] for part in chunk.parts]
    if stop < len(chunks) and (hyphen := chunks[stop - 1].hyphen):
        parts.append(hyphen)
    while parts and not parts[-1].icon and not parts[-1].word.text.strip(SPACES):
        parts.pop()
    return visual_order(parts) if paragraph.reordered else parts


def _gaps(parts: list[Part]) -> set[int]:
    """The parts after which a justified line stretches: its spaces, or else between CJK characters."""
    ends = [part.word.text[-1:] for part in parts[:-1]]
    spaces = {index for index, end in enumerate(ends) if end.isspace()}
    return spaces or {index for index, end in enumerate(ends) if is_cjk(end)}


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
    words: list[Word] = []
    left = right = x
    last = len(parts) - 1
    for index, (font, word, slack, _, icon) in enumerate(parts):
        if icon:
            wide = (word.width - 2 * ICON_MARGIN) * em
            icons.append((icon, Box(x + ICON_MARGIN * em, y - _ASCENT * em, wide, ICON_HEIGHT * em)))
            x += word.width * em
            continue
        if not words:
            left = right = x
        words.append(word)
        x += word.width * em
        if slack < word.width:
            right = x - slack * em
        if (
            index == last
            or (following := parts[index + 1]).font is not font
            or following.icon
            or index in gaps
        ):
            runs.append(Run(font, left, y, right - left, tuple(words)))
            words = []
            x += gap if index in gaps else 0.0
