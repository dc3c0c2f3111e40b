"""Small print for the edges of a page. No title can make it fail."""

import math

from punchboard.text.model import Block, Style
from punchboard.text.typesetter import Typesetter

_STYLE = Style(size=6.0, min_size=6.0, align="left", wrap=False, markup=False)
#: More than the longest side of any paper holds.
_MOST_CHARACTERS = 500


class Lettering:
    def __init__(self, typesetter: Typesetter) -> None:
        self._typesetter = typesetter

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
