"""Broken lines to runs and icons at their places in the box."""

import math
from itertools import pairwise

from punchboard.core.geometry import Box
from punchboard.core.lengths import MM_PER_POINT
from punchboard.core.tuples import new
from punchboard.fonts.font import Font
from punchboard.icons.model import Icon
from punchboard.text.bidi import visual_order
from punchboard.text.characters import SPACES, is_cjk
from punchboard.text.decoration import Stretch, bars
from punchboard.text.fitting import ASCENT, FittedLines, more_room
from punchboard.text.model import PLAIN, Bar, Block, Run, SpanStyle, Style
from punchboard.text.paragraphs import ICON_HEIGHT, ICON_MARGIN, Paragraph
from punchboard.text.shaping import Part

_SHARES = {"center": 0.5, "right": 1.0}


def place(text: str, setting: FittedLines, style: Style, font: Font, width: float, height: float) -> Block:
    size, lines, wide, high, fits = setting
    em = size * MM_PER_POINT
    width = wide if width == math.inf else width
    spare = 0.0 if height == math.inf else height - high
    if style.valign == "middle":
        y = (spare + em + font.cap_height * em) / 2
    else:
        y = ASCENT * em + (spare if style.valign == "bottom" else 0.0)
    leading, gap = style.line_height * em, style.paragraph_gap * em
    share, justify = _SHARES.get(style.align, 0.0), style.align == "justify"
    runs: list[Run] = []
    mixed = None
    for paragraph, start, stop, length in lines:
        length *= em
        is_last = stop == len(paragraph.chunks)
        stretch = width - length if justify and not is_last and length < width else 0.0
        words = paragraph.words[start:stop]
        if words and all(words) and not stretch:
            runs.append(new(Run, (font, (width - length) * share, y, length, words)))
        else:
            parts = _parts(paragraph, start, stop)
            gaps = _gaps(parts) if stretch else set()
            at_right = paragraph.right_to_left and (justify or style.align == "start")
            x = 0.0 if gaps else (width - length) * (1.0 if at_right else share)
            mixed = mixed or _MixedLines(runs, em)
            above, below = more_room((paragraph, start, stop, 0.0)) if paragraph.tall else (0.0, 0.0)
            y += above * em
            if paragraph.marker and not start:
                before, marker = (
                    (paragraph.indent - paragraph.hang) * em,
                    visual_order(list(paragraph.marker.parts)),
                )
                after = (width if gaps else length) - before - paragraph.marker.ink * em
                mixed.add(marker, x + (after if paragraph.right_to_left else before), y, set(), 0.0)
            x += 0.0 if paragraph.right_to_left else paragraph.indent * em
            mixed.add(parts, x, y, gaps, stretch / len(gaps) if gaps else 0.0)
            y += below * em
        y += leading + gap if is_last else leading
    block = new(Block, (text, size, tuple(runs), (), wide, high, fits, "", (), (), (), (), ()))
    return mixed.finish(block, "".join(p.missing for p, start, *_ in lines if not start)) if mixed else block


def _parts(paragraph: Paragraph, start: int, stop: int) -> list[Part]:
    chunks = paragraph.chunks
    parts = [part for chunk in chunks[start:stop] for part in chunk.parts]
    if stop < len(chunks) and (hyphen := chunks[stop - 1].hyphen):
        parts.append(hyphen)
    while parts and not parts[-1].is_gap and not parts[-1].word.text.strip(SPACES):
        parts.pop()
    return visual_order(parts) if paragraph.reordered else parts


def _gaps(parts: list[Part]) -> set[int]:
    """The parts before which a justified line stretches: after its spaces, or else between CJK characters."""
    ends = [part.word.text[-1:] for part in parts[:-1]]
    spaces = {index for index, end in enumerate(ends, 1) if end.isspace() and not parts[index - 1].style.pill}
    return spaces or {index for index, end in enumerate(ends, 1) if is_cjk(end)}


class _MixedLines:
    """Lines that have more than one font or style, icons, or stretched gaps."""

    def __init__(self, runs: list[Run], em: float) -> None:
        self._runs, self._em = runs, em
        self._styles: dict[int, SpanStyle] = {}
        self._icons: list[tuple[Icon, Box]] = []
        self._icon_styles: list[SpanStyle] = []
        self._bars: list[Bar] = []

    def add(self, parts: list[Part], x: float, y: float, gaps: set[int], gap: float) -> None:
        # A run ends where the font or style changes, beside an icon or a pad, and at a stretched gap.
        stops = [
            index
            for index, (before, after) in enumerate(pairwise(parts), 1)
            if before.font is not after.font
            or before.icon
            or after.icon
            or before.style != after.style
            or before.is_gap
            or after.is_gap
        ]
        stretches = []
        for start, stop in pairwise(sorted({0, *stops, *gaps, len(parts)})):
            first = parts[start]
            em = self._em * first.style.scale
            words = tuple([part.word for part in parts[start:stop]])
            width = ink = sum([word.width for word in words])
            if first.icon:
                high = ICON_HEIGHT * first.style.icon_size
                top = y - (ASCENT + (high - ICON_HEIGHT) / 2) * em
                box = Box(x + ICON_MARGIN * em, top, (width - 2 * ICON_MARGIN) * em, high * em)
                self._icons.append((first.icon, box))
                self._icon_styles.append(first.style)
            if not first.is_gap:  # an emoji is text as well
                for part in reversed(parts[start:stop]):
                    ink -= part.slack
                    if part.slack < part.word.width:
                        break
                self._styles[len(self._runs)] = first.style
                self._runs.append(Run(first.font, x, y, max(ink, 0.0) * em, words))
            stretches.append(Stretch(first.style, x, x + ink * em))
            x += width * em + (gap if stop in gaps else 0.0)
        if any(stretch.style is not PLAIN for stretch in stretches):
            self._bars += bars(stretches, y, self._em)

    def finish(self, block: Block, missing: str) -> Block:
        styles = (*(self._styles.get(index, PLAIN) for index in range(len(self._runs))), *self._icon_styles)
        return block._replace(
            icons=tuple(self._icons),
            missing="".join(dict.fromkeys(missing)),
            styles=() if styles.count(PLAIN) == len(styles) else styles,
            bars=tuple(self._bars),
        )
