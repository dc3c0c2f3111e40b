"""Breaks spans of mixed styles into lines. The typesetter shapes each stretch of one style."""

import math
import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from punchboard.core import limits
from punchboard.core.diagnostics import Report, error
from punchboard.core.geometry import Box
from punchboard.core.lengths import MM_PER_POINT
from punchboard.core.values import BadValueError
from punchboard.layout.draw import icon_marks
from punchboard.layout.face import Mark, Text
from punchboard.rulebook.model import Span, Spans
from punchboard.rulebook.pages.rows import ColumnRow, bar, hold_ends
from punchboard.rulebook.pages.style import BookStyle, TextStyle
from punchboard.text.model import Block, Style
from punchboard.text.typesetter import Typesetter

# Chinese and Japanese may break after any character, but not before closing punctuation.
_WIDE = "\u3040-\u30ff\u3400-\u9fff"
_TOKEN = re.compile(rf"\n|[ \t]+|[{_WIDE}][、。，！？）」』]*|[^ \t\n{_WIDE}]+")
_FIRST_WIDE = _WIDE[0]
#: "8 (2 players)" reads badly across two lines.
_TIED = re.compile(r"[0-9]+ \([0-9].*|\([0-9][0-9–]* [a-z]+\).?")
_UNUSUAL = re.compile(r"[!-~]?[^ -~]+")
_ICON_EM = 1.15
_CODE_PAD_EM = 0.2


class _Atom(NamedTuple):
    text: str
    span: Span
    style: Style
    width: float
    #: The width of the space before it.
    space: float
    #: Whether a line may start with it.
    breaks: bool


class LineSetter:
    def __init__(self, typesetter: Typesetter, book_style: BookStyle, report: Report) -> None:
        self._typesetter, self._book_style, self._report = typesetter, book_style, report
        self._blocks: dict[Style, dict[str, Block]] = {}
        self._widths: dict[Style, dict[str, float]] = {}

    def lines(self, spans: Spans, text_style: TextStyle, x: float, width: float) -> list[ColumnRow]:
        backwards = _right_to_left(spans)
        column_rows = [
            self._line(line, text_style, x, width, backwards)
            for atoms in self._atoms(spans, text_style)
            for line in self._filled(atoms, width)
        ]
        hold_ends(column_rows)
        return column_rows

    def measure(self, spans: Spans, text_style: TextStyle) -> tuple[float, float]:
        """The width of the longest word, and the width that needs no break."""
        least = most = 0.0
        for atoms in self._atoms(spans, text_style):
            word = 0.0
            for atom in atoms:
                word = atom.width + (0.0 if atom.breaks else word)
                least = max(least, word)
            most = max(most, sum(atom.space + atom.width for atom in atoms))
        return least, most

    def _set(self, text: str, style: Style, span: Span) -> Block:
        known = self._blocks.setdefault(style, {})
        if text not in known:
            try:
                known[text] = self._typesetter.set(text, style, math.inf, math.inf)
            except BadValueError as fault:
                raise fault.at(span.place) from None
        return known[text]

    def _atoms(self, spans: Spans, text_style: TextStyle) -> list[list[_Atom]]:
        """The words, in a list for each line that the author ended."""
        lines: list[list[_Atom]] = [[]]
        space, previous = 0.0, ""
        for span in _with_addresses(spans):
            style = _style(text_style, span.bold, span.italic, span.code)
            widths = self._word_widths(span, style)
            for text in [span.text] if span.icon else _TOKEN.findall(span.text):
                if text == "\n":
                    lines.append([])
                elif text[0] in " \t":
                    space = widths[" "]
                else:
                    if span.icon:
                        width = text_style.size * MM_PER_POINT * _ICON_EM
                    else:
                        width = widths.get(text) or self._set(text, style, span).width
                    breaks = not _TIED.fullmatch(f"{previous} {text}") if space else text >= _FIRST_WIDE
                    if span.icon and previous[-1:].isdecimal():
                        breaks = False
                    lines[-1].append(_Atom(text, span, style, width, space if lines[-1] else 0.0, breaks))
                    space, previous = 0.0, text
        return lines

    def _word_widths(self, span: Span, style: Style) -> dict[str, float]:
        """The known widths in a style. Setting a span in one go adds most of its words, for half the work."""
        if style not in self._widths:
            self._widths[style] = {
                " ": self._set("x x", style, span).width - self._set("xx", style, span).width
            }
        widths = self._widths[style]
        if span.icon or span.text.isspace():
            return widths
        block = self._checked(span.text, style, span)
        em, space = style.size * MM_PER_POINT, widths[" "]
        for run in block.runs:
            for word in run.words:
                if text := word.text.strip(" "):
                    widths[text] = word.width * em - space * (len(word.text) - len(text))
        return widths

    def _checked(self, text: str, style: Style, span: Span) -> Block:
        block = self._set(text, style, span)
        for character in block.missing:
            name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
            hint = "replace it, or give the rulebook a `font` that has it"
            message = f"no font has the character {character!r} ({name})"
            self._report.add(
                error("missing-glyph", message, span.place, hint), group=character, subject=str(span.place)
            )
        return block

    def _filled(self, atoms: Sequence[_Atom], width: float) -> Iterator[list[_Atom]]:
        line: list[_Atom] = []
        used, word = 0.0, 0  # `word` is where the last word starts in `line`
        for atom in (part for whole in atoms for part in self._cut(whole, width)):
            word = len(line) if atom.breaks else word
            if line and used + atom.space + atom.width > width + 1e-6:
                word = word or len(line)
                yield line[:word]
                line, word = line[word:], 0
                used = sum(a.space + a.width for a in line) - (line[0].space if line else 0.0)
            used += atom.width + (atom.space if line else 0.0)
            line.append(atom)
        yield line

    def _cut(self, atom: _Atom, width: float) -> Iterator[_Atom]:
        """A word that is wider than the line, such as an address, in parts that are not."""
        if atom.width <= width + 1e-6 or atom.span.icon or len(atom.text) == 1:
            yield atom
            return
        parts = re.findall(r"[^-/]+[-/]*|[-/]+", atom.text)
        for index, text in enumerate(parts if len(parts) > 1 else atom.text):
            part = _Atom(
                text,
                atom.span,
                atom.style,
                self._set(text, atom.style, atom.span).width,
                atom.space * (not index),
                True,
            )
            yield from self._cut(part, width)

    def _line(
        self, atoms: Sequence[_Atom], text_style: TextStyle, x: float, width: float, backwards: bool
    ) -> ColumnRow:
        em = text_style.size * MM_PER_POINT
        baseline = em * (text_style.line_height / 2 + 0.34)
        stretches: list[tuple[float, float, Span, Block | None]] = []
        used = 0.0
        for _, group in groupby(atoms, _stretch_key):
            first, *rest = group
            used += first.space if stretches else 0.0
            text = first.text + "".join(" " * (atom.space > 0) + atom.text for atom in rest)
            block = None if first.span.icon else self._set(text, first.style, first.span)
            stretches.append((used, block.width if block else first.width, first.span, block))
            used += stretches[-1][1]
        align = "right" if backwards and text_style.align == "left" else text_style.align
        x += (width - used) * {"left": 0.0, "center": 0.5, "right": 1.0}[align]
        marks: list[Mark] = []
        for start, extent, span, block in stretches:
            left = x + (used - start - extent if backwards else start)
            if span.icon:
                box = Box(left, baseline - 0.35 * em - extent / 2, extent, extent)
                marks += icon_marks(span.icon, box, text_style.color)
            elif block and block.runs:
                if span.code:
                    pad = _CODE_PAD_EM * em
                    marks.insert(
                        0,
                        bar(
                            left - pad / 2,
                            baseline - 0.9 * em,
                            extent + pad,
                            1.2 * em,
                            self._book_style.tint,
                            pad,
                        ),
                    )
                origin = min(run.x for run in block.runs)
                marks.append(Text(block, left - origin, baseline - block.runs[0].y, text_style.color))
        return ColumnRow(em * text_style.line_height, marks)


class LineChecker(LineSetter):
    """Finds the faults that a `LineSetter` would, without the cost of breaking and setting lines."""

    def lines(self, spans: Spans, text_style: TextStyle, x: float, width: float) -> list[ColumnRow]:
        for span in _with_addresses(spans):
            # The default family, which every other falls back on, has all of printable ASCII.
            if not (span.icon or span.text.isspace()):
                long = len(span.text) > limits.TEXT_CHARACTERS
                words = span.text if long else " ".join(_UNUSUAL.findall(span.text))
                self._checked(words, _style(text_style, span.bold, span.italic, span.code), span)
        return [ColumnRow(text_style.size * MM_PER_POINT)]

    def measure(self, spans: Spans, text_style: TextStyle) -> tuple[float, float]:
        return 1.0, 1.0


def _style(text_style: TextStyle, bold: bool, italic: bool, code: bool) -> Style:
    size = text_style.size * (0.92 if code else 1)
    return Style(
        text_style.fonts,
        size,
        size,
        text_style.bold or bold,
        text_style.italic != italic,
        "left",
        wrap=False,
        markup=False,
    )


def _stretch_key(atom: _Atom) -> object:
    return id(atom) if atom.span.icon else (atom.style, atom.span.code)


def _with_addresses(spans: Spans) -> Iterator[Span]:
    """Paper cannot be clicked, so a web link is followed by its address."""
    for link, group in groupby(spans, lambda span: span.link):
        linked = list(group)
        yield from linked
        address = re.sub(r"^(https?://|mailto:)", "", link)
        if address != link and address.rstrip("/") not in "".join(span.text for span in linked):
            yield Span(f" ({address.rstrip('/')})", linked[-1].place)


def _right_to_left(spans: Spans) -> bool:
    kinds = (unicodedata.bidirectional(letter) for span in spans if not span.icon for letter in span.text)
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"
