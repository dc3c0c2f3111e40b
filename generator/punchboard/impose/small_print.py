"""Small print for the edges of a page. No title can make it fail."""

import math
from collections.abc import Sequence

from punchboard.core.lengths import MM_PER_POINT
from punchboard.core.words import Say, untranslated
from punchboard.text.model import Block, Glyph, Run, Style, Word
from punchboard.text.typesetter import Typesetter

_STYLE = Style(size=6.0, min_size=6.0, align="left", wrap=False, markup=False)
#: More than the longest side of any paper holds.
_MOST_CHARACTERS = 500


class SmallPrint:
    def __init__(self, typesetter: Typesetter, say: Say = untranslated) -> None:
        self._typesetter, self.say = typesetter, say

    def plain(self, text: str) -> Block:
        """Words of our own, at their natural width."""
        return self._typesetter.set(text, _STYLE, math.inf, math.inf)

    def line(self, text: str, width: float) -> Block:
        """A user's words on one line: `?` for what no font has, and cut short where they are too long."""
        text = " ".join(text[:_MOST_CHARACTERS].replace("\\n", " ").split())
        block = self.plain(text)
        if block.missing:
            text = text.translate(dict.fromkeys(map(ord, block.missing), "?"))
            block = self.plain(text)
        while block.width > width and text:
            text = text[: min(len(text) - 1, int(len(text) * max(width, 0.0) / block.width))].rstrip()
            block = self.plain(text + "…")
        return block


class Numbered:
    """A phrase of ours with a number in it. Setting each page's afresh would cost more than imposing it."""

    def __init__(self, before: str, after: str, lettering: SmallPrint) -> None:
        self._block = lettering.plain(f"{before}0{after}")
        glyphs = _glyphs(self._block)
        at = [glyph.text for glyph in glyphs].index("0")
        self._before, self._after = _word(glyphs[:at]), _word(glyphs[at + 1 :])
        self._digits = {digit: _word(_glyphs(lettering.plain(digit))) for digit in "0123456789"}

    def block(self, number: int) -> Block:
        words = (self._before, *map(self._digits.__getitem__, str(number)), self._after)
        block, run = self._block, self._block.runs[0]
        width = sum(word.width for word in words) * block.size * MM_PER_POINT
        text = f"{self._before.text}{number}{self._after.text}"
        return Block(
            text, block.size, (Run(run.font, run.x, run.y, width, words),), (), width, block.height, True
        )


def _glyphs(block: Block) -> list[Glyph]:
    return [glyph for run in block.runs for word in run.words for glyph in word.glyphs]


def _word(glyphs: Sequence[Glyph]) -> Word:
    return Word(
        "".join(glyph.text for glyph in glyphs), tuple(glyphs), sum(glyph.advance for glyph in glyphs)
    )
