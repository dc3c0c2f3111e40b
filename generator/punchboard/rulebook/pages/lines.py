"""A rulebook's spans as rows of a column. The typesetter breaks the lines, as it does on a card."""

import math
import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from punchboard.core.colors import WHITE
from punchboard.core.diagnostics import Report, error
from punchboard.core.lengths import MM_PER_POINT
from punchboard.core.limits import TEXT_CHARACTERS
from punchboard.core.patterns import regex
from punchboard.core.values import BadValueError
from punchboard.layout.draw import text_marks
from punchboard.rulebook.model import Spans
from punchboard.rulebook.pages.rows import ColumnRow, hold_ends
from punchboard.rulebook.pages.style import BookStyle, TextStyle
from punchboard.text.characters import character_name
from punchboard.text.model import Span, Style
from punchboard.text.paragraphs import Paragraph
from punchboard.text.typesetter import Typesetter

#: "8 (2 players)" reads badly across two lines, and so does a short address.
_TIES = regex(r"(?<=[0-9]) (?=\([0-9])|\([0-9][0-9–]* (?=[^\W\d]+\))|\([\w.-]{1,30}/[!-~]{1,20}\)")
_SPACES = regex("[ \t]{2,}|\t")
#: Other than an icon, and what the default family has, on which every other falls back.
_UNUSUAL = regex("[^\n -~À-ÿ‘’“”„…·–—\ufffc]")


class LineSetter:
    def __init__(self, typesetter: Typesetter, book_style: BookStyle, report: Report) -> None:
        self._typesetter, self._report = typesetter, report
        self._code: dict[str, Any] = {"scale": 0.92, "highlight": book_style.tint}

    def lines(self, spans: Spans, text_style: TextStyle, x: float, width: float) -> list[ColumnRow]:
        paragraphs, style = self._shaped(spans, text_style)
        spare = (text_style.line_height - 1) * text_style.size * MM_PER_POINT
        column_rows = [
            ColumnRow(line.height + spare, text_marks(line, x, spare / 2, text_style.color))
            for line in self._typesetter.lines(paragraphs, style, width)
        ]
        hold_ends(column_rows)
        return column_rows

    def measure(self, spans: Spans, text_style: TextStyle) -> tuple[float, float]:
        """The width of the longest word, and the width that needs no break."""
        paragraphs, style = self._shaped(spans, text_style)
        word = max((chunk.end for paragraph in paragraphs for chunk in paragraph.chunks), default=0.0)
        whole = max(line.width for line in self._typesetter.lines(paragraphs, style, math.inf))
        return word * style.size * MM_PER_POINT, whole

    def _shaped(self, spans: Spans, text_style: TextStyle) -> tuple[list[Paragraph], Style]:
        fonts, size, _, bold, italic, line_height, align, hyphenate = text_style
        align = "start" if align == "left" else align
        style = Style(
            fonts, size, size, bold, italic, align, line_height=line_height, ties=_TIES, hyphenate=hyphenate
        )
        try:
            paragraphs = self._typesetter.paragraphs(
                list(self._printed(spans, text_style.color == WHITE)), style
            )
        except BadValueError as fault:
            raise fault.at(spans[0].place) from None
        for character in "".join([paragraph.missing for paragraph in paragraphs]):
            message = f"no font has the character {character!r} ({character_name(character)})"
            hint = "replace it, or give the rulebook a `font` that has it"
            for place in {span.place: 0 for span in spans if character in span.text} or [spans[0].place]:
                found = error("missing-glyph", message, place, hint)
                self._report.add(found, group=character, subject=str(place))
        return paragraphs, style

    def _printed(self, spans: Spans, on_dark: bool) -> Iterator[Span]:
        """Spaces count once, as in HTML. Paper cannot be clicked, so a link is followed by its address."""
        last = " "
        for link, group in groupby(spans, lambda span: span.link):
            linked = list(group)
            address = re.sub(r"^(https?://|mailto:)", "", link).rstrip("/")
            if address != link.rstrip("/") and address not in "".join(span.text for span in linked):
                linked.append(Span(f" ({address})", linked[-1].place))
            for span in linked:
                if text := _SPACES.sub(" ", span.text.lstrip(" \t") if last in " \n" else span.text):
                    last, style = text[-1], span.style._replace(**self._code) if span.code else span.style
                    if on_dark and not style.pill:  # a keyword's colour was chosen for white paper
                        style = style._replace(color=None, icon_color=None, highlight=None)
                    if span.icon and style.icon_size == 1 and not style.pill:
                        style = style._replace(icon_size=1.2)
                    yield span._replace(text=text, style=style)


class FaultFinder(LineSetter):
    """Reports what a `LineSetter` would, without the cost of setting lines. Its rows are empty."""

    def lines(self, spans: Spans, text_style: TextStyle, x: float, width: float) -> list[ColumnRow]:
        if any(_UNUSUAL.search(span.text + span.link) or len(span.text) > TEXT_CHARACTERS for span in spans):
            self._shaped(spans, text_style)
        return [ColumnRow(text_style.size * MM_PER_POINT)]

    def measure(self, spans: Spans, text_style: TextStyle) -> tuple[float, float]:
        return 1.0, 1.0
