"""Line breaks, and the largest size at which they fit a box."""

import math
from bisect import bisect_left
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from punchboard.core.lengths import MM_PER_POINT
from punchboard.core.tuples import new
from punchboard.text.characters import is_cjk
from punchboard.text.decoration import in_one_pill
from punchboard.text.model import Style
from punchboard.text.paragraphs import ICON_HEIGHT, Paragraph, joined
from punchboard.text.shaping import Chunk, Part, Shaper, letters_of

#: The share of a line's em that lies above its baseline. It is the same for every font, so that
#: neighbouring elements in different fonts line up.
ASCENT = 0.8
_ICON_LEEWAY = 0.12
_STEP = 0.25
#: Rounding must not decide whether text fits a box that was measured from it.
TOLERANCE = 1e-6
#: A broken word keeps this many letters together at each end, and a number this many digits.
_SHORTEST_PIECE = 3
_LONGEST_NUMBER = 9
#: In em, how near to the least width balanced lines come.
_BALANCE_STEP = 0.3
_LENGTH = itemgetter(3)

#: A paragraph, the first of its chunks and the one after the last, and their width in em.
Line = tuple[Paragraph, int, int, float]


class FittedLines(NamedTuple):
    """Lines at a size in points, and the room that they take in mm."""

    size: float
    lines: list[Line]
    width: float
    height: float
    fits: bool


def fit(
    paragraphs: list[Paragraph], style: Style, width: float, height: float, shaper: Shaper
) -> FittedLines:
    setting = _largest(paragraphs, style, width, height, shaper)
    return setting._replace(lines=_balanced(setting.lines)) if style.balance and setting.fits else setting


def _balanced(lines: list[Line]) -> list[Line]:
    """As many lines, in the least width that holds them, so that no word is left alone on the last."""
    even: list[Line] = []
    for _, group in groupby(lines, lambda line: id(line[0])):
        best = list(group)
        lengths = list(map(_LENGTH, best))
        narrow, wide = sum(lengths) / len(best), max(lengths)
        while wide - narrow > _BALANCE_STEP:
            tried: list[Line] = []
            _break(best[0][0], room := (narrow + wide) / 2, tried)
            if len(tried) == len(best) and max(map(_LENGTH, tried)) <= room:
                best, wide = tried, max(map(_LENGTH, tried))
            else:
                narrow = room
        even += best
    return even


def _largest(
    paragraphs: list[Paragraph], style: Style, width: float, height: float, shaper: Shaper
) -> FittedLines:
    setting = _set(paragraphs, style, style.size, width, height)
    if setting.fits:
        return setting
    if style.min_size < style.size:
        setting = _set(paragraphs, style, style.min_size, width, height)
        if setting.fits:
            steps = range(math.floor(style.min_size / _STEP) + 1, math.ceil(style.size / _STEP))

            def overflows(step: int) -> bool:
                nonlocal setting
                tried = _set(paragraphs, style, step * _STEP, width, height)
                setting = tried if tried.fits else setting
                return not tried.fits

            bisect_left(steps, True, key=overflows)
            return setting
    if style.wrap and setting.width > width + TOLERANCE:
        room = (width + TOLERANCE) / (setting.size * MM_PER_POINT)
        broken = [_with_long_words_broken(paragraph, room, shaper.hyphen(0)) for paragraph in paragraphs]
        return _set(broken, style, setting.size, width, height)
    return setting


def _set(paragraphs: list[Paragraph], style: Style, size: float, width: float, height: float) -> FittedLines:
    em = size * MM_PER_POINT
    room = (width + TOLERANCE) / em if style.wrap else math.inf
    lines: list[Line] = []
    tall = False
    for paragraph in paragraphs:
        _break(paragraph, room, lines)
        tall = tall or paragraph.tall
    wide = max(map(_LENGTH, lines)) * em
    high = (1 + (len(lines) - 1) * style.line_height + (len(paragraphs) - 1) * style.paragraph_gap) * em
    if tall:
        high += sum([sum(more_room(line)) for line in lines]) * em
    return new(
        FittedLines, (size, lines, wide, high, wide <= width + TOLERANCE and high <= height + TOLERANCE)
    )


def more_room(line: Line) -> tuple[float, float]:
    """What larger letters and icons need above and below a line, in em."""
    paragraph, start, stop, _ = line
    above = below = 0.0
    for part in (part for chunk in paragraph.chunks[start:stop] for part in chunk.parts):
        scale = part.style.scale
        # An icon grows from its middle, and at first into the space between lines.
        grown = max(ICON_HEIGHT * (part.style.icon_size - 1) / 2 - _ICON_LEEWAY, 0.0) if part.icon else 0.0
        above = max(above, (ASCENT + grown) * scale - ASCENT)
        below = max(below, (1 - ASCENT + grown) * scale - (1 - ASCENT))
    return above, below


def _break(paragraph: Paragraph, room: float, lines: list[Line]) -> None:
    chunks, indent = paragraph.chunks, paragraph.indent
    start, x, width = 0, indent, 0.0
    for index, chunk in enumerate(chunks):
        if x + chunk.ink > room and index > start:
            stop, last = index, chunks[index - 1]
            # A hyphen needs room too, so the break may have to come earlier.
            while last.hyphen and x - last.width + last.end > room and stop > start + 1:
                x -= last.width
                stop -= 1
                last = chunks[stop - 1]
            lines.append((paragraph, start, stop, x - last.width + last.end))
            start, x = stop, sum([c.width for c in chunks[stop:index]], indent) if stop < index else indent
            if stop < index and x + chunk.ink > room:
                last = chunks[index - 1]
                lines.append((paragraph, start, index, x - last.width + last.end))
                start, x = index, indent
        x += chunk.width
    if chunks:
        width = x - chunks[-1].width + chunks[-1].ink
    lines.append((paragraph, start, len(chunks), width))


def _with_long_words_broken(paragraph: Paragraph, room: float, hyphen: Part) -> Paragraph:
    chunks: list[Chunk] = []
    room -= paragraph.indent
    for chunk in paragraph.chunks:
        chunks += _letters(chunk, room, hyphen) if chunk.end > room else [chunk]
    return paragraph._replace(chunks=chunks, words=())


def _letters(chunk: Chunk, room: float, hyphen: Part) -> list[Chunk]:
    """A chunk cut wherever it can be. It is cut after shaping, so that kerning and joins stay."""
    groups: list[list[Part]] = []
    for letter in (letter for part in chunk.parts for letter in _split(part)):
        text = letter.word.text
        in_number = (
            groups
            and len(groups[-1]) < _LONGEST_NUMBER
            and text.isdigit()
            and groups[-1][-1].word.text.isdigit()
        )
        if groups and (
            in_number or text.isspace() or not letter.word.width or in_one_pill(groups[-1][-1], letter)
        ):
            groups[-1].append(letter)
        else:
            groups.append([letter])
    letters = []
    for group, following in zip(groups, [*groups[1:], None], strict=True):
        if following is None:
            letters.append(Chunk(tuple(group), chunk.missing, chunk.hyphen))
        else:
            hyphenated = _takes_hyphen(group[-1]) and _takes_hyphen(following[0])
            own = hyphen._replace(level=group[-1].level, style=group[-1].style)
            letters.append(Chunk(tuple(group), "", own if hyphenated else None))
    if len(letters) >= 2 * _SHORTEST_PIECE:
        for ends in (slice(-_SHORTEST_PIECE, None), slice(_SHORTEST_PIECE)):
            if (piece := joined(letters[ends])).end <= room:
                letters[ends] = [piece]
    return letters


def _takes_hyphen(letter: Part) -> bool:
    """Latin, Greek, Cyrillic and their like are hyphenated; Arabic, Thai and Chinese are not."""
    first = letter.word.text[:1]
    return first.isalpha() and not "\u0590" <= first < "\u10a0" and not is_cjk(first)


def _split(part: Part) -> list[Part]:
    if part.icon or part.is_gap:
        return [part]
    letters = letters_of(part.word.glyphs)[:: -1 if part.level % 2 else 1]
    return [part._replace(word=word, slack=word.width if word.text.isspace() else 0.0) for word in letters]
