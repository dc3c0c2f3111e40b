"""Set text as PDF operators. Each word is encoded once, and a line is its words joined."""

import math
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache

from punchboard.core.lengths import MM_PER_POINT
from punchboard.fonts.font import Font
from punchboard.layout.face import Text
from punchboard.render.numbers import number, numbers
from punchboard.render.pdf.fonts import Subset, new_subset
from punchboard.render.pdf.objects import Objects
from punchboard.text.model import Glyph, Word

#: Text space is in points with y up, so that viewers report the font size that the spec gave.
_BEGIN = f"BT {MM_PER_POINT:.6f} 0 0 -{MM_PER_POINT:.6f} "


class _Encoding:
    """The subsets of one font, and the place of each glyph in them."""

    def __init__(self, objects: Objects, font: Font) -> None:
        self._objects, self._font = objects, font
        self.subsets = [new_subset(objects, font)]
        self.blank = self.subsets[0].blank()
        self._codes: dict[tuple[int, str], tuple[Subset, str, float]] = {}
        #: The words whose operators suit any size.
        self.words: dict[Word, str] = {}
        self.simple = _SimpleGlyphs(self)

    def code(self, glyph: Glyph) -> tuple[Subset, str, float]:
        """Its subset, its code there, and how far that code advances, in em."""
        key = glyph.id, glyph.text
        if key not in self._codes:
            while (code := self.subsets[-1].add(glyph)) is None:
                self.subsets.append(new_subset(self._objects, self._font))
            self._codes[key] = self.subsets[-1], code, self._font.advance(glyph.id)
        return self._codes[key]


class _SimpleGlyphs(dict[Glyph, str]):
    """The operators of a glyph, if they are the same in every word. Else blank."""

    def __init__(self, encoding: _Encoding) -> None:
        self._encoding = encoding

    def __missing__(self, glyph: Glyph) -> str:
        subset, code, advance = self._encoding.code(glyph)
        back = round(kerning := 1000 * (advance - glyph.advance))
        simple = (
            subset is self._encoding.subsets[0] and not (glyph.dx or glyph.dy) and abs(kerning - back) < 1e-6
        )
        operators = self[glyph] = (f"{code}){back}(" if back else code) if simple else ""
        return operators


class _Words(dict[Word, str]):
    """Each word of a font at one size, as it stands between the `[(` and `)]TJ` of its line."""

    def __init__(self, encoding: _Encoding, size: float) -> None:
        self._encoding, self._size = encoding, size
        self.select = self._select(encoding.subsets[0])

    def _select(self, subset: Subset) -> str:
        return f"{subset.name} {number(self._size)} Tf "

    def __missing__(self, word: Word) -> str:
        operators = self[word] = self._encoding.words.get(word) or self._encode(word)
        return operators

    def _encode(self, word: Word) -> str:
        encoding = self._encoding
        if word.text.isascii() and all(codes := list(map(encoding.simple.__getitem__, word.glyphs))):
            operators = encoding.words[word] = "".join(codes)
            return operators
        state = usual = encoding.subsets[0], 0.0
        parts = []
        any_size = True
        ahead = 0.0  # how far the PDF's pen is past ours, in em
        glyphs = word.glyphs
        for glyph in glyphs if word.text.isascii() else _spelt(glyphs, encoding.blank):
            subset, code, advance = encoding.code(glyph)
            if (subset, glyph.dy) != state:
                state, any_size = (subset, glyph.dy), False
                parts.append(self._change(*state))
            if back := round(1000 * (ahead - glyph.dx)):
                parts.append(f"){back}(")
            parts.append(code)
            ahead += advance - glyph.advance - back / 1000
        if state != usual:
            parts.append(self._change(*usual))
        if back := round(1000 * ahead):
            parts.append(f"){back}(")
        operators = "".join(parts)
        if any_size:
            encoding.words[word] = operators
        return operators

    def _change(self, subset: Subset, drop: float) -> str:
        return f")]TJ {self._select(subset)}{number(-drop * self._size)} Ts[("


def _spelt(glyphs: Sequence[Glyph], blank: int | None) -> Iterator[Glyph]:
    """The glyphs, with each cluster's characters spread over them in the way that all readers copy alike.

    pdfium makes up a character for a glyph that has none, and readers disagree on the order within a
    right-to-left ligature, so there each further character gets a `blank` glyph of its own.
    """
    starts = [index for index, glyph in enumerate(glyphs) if glyph.text or not index]
    for start, end in zip(starts, [*starts[1:], len(glyphs)], strict=False):
        cluster, text = list(glyphs[start:end]), glyphs[start].text
        if blank and text and unicodedata.bidirectional(text[0]) in ("R", "AL"):
            text = text[::-1]
            cluster += [Glyph(blank, 0.0, -cluster[-1].advance / 2, 0.0, "")] * (len(text) - len(cluster))
        for index, glyph in enumerate(cluster):
            share = text[index:] if index == len(cluster) - 1 else text[index : index + 1]
            yield glyph._replace(text=share or "\N{ZERO WIDTH SPACE}")


class TextWriter:
    def __init__(self, objects: Objects) -> None:
        self._objects = objects
        self._encodings: dict[str, _Encoding] = {}
        self._words: dict[tuple[Font, float], _Words] = {}

    def operators(self, text: Text) -> str:
        """One text object, in the current fill colour."""
        if text.block.turns:
            return self._curved(text)
        parts = [f"{_BEGIN}{number(text.x)} {number(text.y)} Tm "]
        size = text.block.size
        current = None
        x = y = 0.0
        for font, run_x, run_y, _, run_words in text.block.runs:
            if font is not current:
                words = self._words_of(font, size)
                parts.append(words.select)
                current = font
            parts.append(f"{_step(run_x - x, run_y - y)}[({''.join(map(words.__getitem__, run_words))})]TJ\n")
            x, y = run_x, run_y
        parts.append("ET")
        return "".join(parts)

    def _curved(self, text: Text) -> str:
        """Readers would take turned letters for lines of their own, so they are told the words."""
        block, parts = text.block, []
        for run, turn in zip(block.runs, block.turns, strict=False):
            words, angle = self._words_of(run.font, block.size), math.radians(turn)
            cos, sin = MM_PER_POINT * math.cos(angle), MM_PER_POINT * math.sin(angle)
            matrix = numbers((cos, sin, sin, -cos, text.x + run.x, text.y + run.y), 5)
            parts.append(f"{words.select}{matrix} Tm [({''.join(map(words.__getitem__, run.words))})]TJ\n")
        actual = ("\ufeff" + block.text).encode("utf-16-be", "replace").hex()
        return f"/Span<</ActualText<{actual}>>>BDC BT {''.join(parts)}ET EMC"

    def _words_of(self, font: Font, size: float) -> _Words:
        words = self._words.get((font, size))
        if words is None:
            if font.digest not in self._encodings:
                self._encodings[font.digest] = _Encoding(self._objects, font)
            words = self._words[font, size] = _Words(self._encodings[font.digest], size)
        return words

    def embed_fonts(self) -> None:
        for encoding in self._encodings.values():
            for subset in encoding.subsets:
                subset.embed()


@lru_cache(maxsize=4096)
def _step(right: float, down: float) -> str:
    return f"{number(right / MM_PER_POINT)} {number(-down / MM_PER_POINT)} Td"
