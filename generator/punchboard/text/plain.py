"""The short way for most text: one paragraph in one font that fits at its first size.

It gives what `fitting` and `placing` would, in one pass. A test holds the two ways together.
"""

import math

from punchboard.core.lengths import MM_PER_POINT
from punchboard.text.bidi import has_right_to_left
from punchboard.text.characters import split_at_breaks
from punchboard.text.fitting import TOLERANCE
from punchboard.text.model import Block, Run, Style, Word
from punchboard.text.placing import SHARES, first_baseline
from punchboard.text.shaping import Shaper

#: Makes a named tuple at half the cost of calling its class.
_new = tuple.__new__


def set_plain(text: str, style: Style, shaper: Shaper, width: float, height: float) -> Block | None:
    """The block for text without markup, or None if it needs the long way."""
    if not (text and text.isprintable()) or text[-1] == " " or style.align == "justify":
        return None
    if not text.isascii() and has_right_to_left(text):
        return None
    em = style.size * MM_PER_POINT
    room = (width + TOLERANCE) / em if style.wrap else math.inf
    lines: list[tuple[float, list[Word]]] = []
    words: list[Word] = []
    x = length = 0.0
    for chunk in map(shaper.__getitem__, split_at_breaks(text)):
        if (word := chunk.word) is None:
            return None
        if (reach := x + chunk.ink) > room and words:
            lines.append((length * em, words))
            words, x, length = [word], chunk.width, chunk.ink
        else:
            words.append(word)
            x += chunk.width
            length = reach
    lines.append((length * em, words))
    wide = 0.0
    for length, _ in lines:
        if length > wide:
            wide = length
    high = (1 + (len(lines) - 1) * style.line_height) * em
    if wide > width + TOLERANCE or high > height + TOLERANCE:
        return None
    font, share, leading = shaper.font, SHARES.get(style.align, 0.0), style.line_height * em
    width = wide if width == math.inf else width
    y = first_baseline(style.valign, font, em, high, height)
    runs = []
    for length, words in lines:
        runs.append(_new(Run, (font, (width - length) * share, y, length, tuple(words))))
        y += leading
    return _new(Block, (text, style.size, tuple(runs), (), wide, high, True, "", (), ()))
