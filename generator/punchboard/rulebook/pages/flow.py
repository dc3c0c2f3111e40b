"""Sets a rulebook's parts as one long column of rows."""

import re
from collections.abc import Sequence

from punchboard.core.geometry import Box, ellipse
from punchboard.core.lengths import MM_PER_POINT
from punchboard.layout.face import Shape
from punchboard.rulebook.model import (
    CallOut,
    Code,
    Figures,
    Heading,
    ListBlock,
    ParagraphBlock,
    Part,
    Parts,
    Span,
    TableBlock,
    plain,
)
from punchboard.rulebook.pages import pictures
from punchboard.rulebook.pages.lines import LineSetter
from punchboard.rulebook.pages.rows import ColumnRow, Panel, bar, height_of, hold_ends
from punchboard.rulebook.pages.style import HAIRLINE, INK, BookStyle, TextStyle
from punchboard.rulebook.pages.tables import TableSetter

_PARAGRAPH_GAP, _ENTRY_GAP, _DISPLAY_GAP = 1.9, 0.9, 3.2
#: A call-out up to this tall is never split.
_WHOLE_MM = 45.0
#: Lists and call-outs stop indenting at this width.
_NARROWEST_MM = 25.0


class Flow:
    def __init__(self, setter: LineSetter, book_style: BookStyle, column: float, page: Box) -> None:
        """`page` is the area that all the columns fill."""
        self._setter, self._book_style, self._column, self._page = setter, book_style, column, page

    def set(self, parts: Parts) -> list[ColumnRow]:
        """Tables and pictures that need it are set as wide as the page, and take their headings along."""
        groups: list[list[ColumnRow]] = []
        wide = False
        for part in reversed(parts):
            if isinstance(part, TableBlock):
                table = TableSetter(part, self._setter, self._book_style)
                wide = table.needs_more_room(self._column)
                column_rows = table.column_rows(self._parts, 0.0, self._page.width if wide else self._column)
            else:
                if isinstance(part, Figures):
                    wide = pictures.needs_more_room(part.figures, self._column)
                elif not _leads_in(part):
                    wide = False
                column_rows = self._part(
                    part, self._book_style.body, 0.0, self._page.width if wide else self._column, 0
                )
            for column_row in column_rows:
                column_row.wide = wide
            groups.append(column_rows)
        return _spaced(parts, groups[::-1], _PARAGRAPH_GAP)

    def _parts(
        self, parts: Parts, text_style: TextStyle, x: float, width: float, depth: int = 0
    ) -> list[ColumnRow]:
        groups = [self._part(part, text_style, x, width, depth) for part in parts]
        return _spaced(parts, groups, _ENTRY_GAP if depth else _PARAGRAPH_GAP)

    def _part(self, part: Part, text_style: TextStyle, x: float, width: float, depth: int) -> list[ColumnRow]:
        if isinstance(part, ParagraphBlock):
            return self._setter.lines(part.spans, text_style, x, width)
        if isinstance(part, Heading):
            return self._heading(part, x, width)
        if isinstance(part, ListBlock):
            return self._listing(part, text_style, x, width, depth)
        if isinstance(part, Figures):
            return pictures.figure_rows(
                part.figures, self._setter, text_style, x, width, self._page.height * 0.7
            )
        if isinstance(part, TableBlock):
            return TableSetter(part, self._setter, self._book_style).column_rows(self._parts, x, width)
        if isinstance(part, CallOut) and width < _NARROWEST_MM:
            return self._parts(part.parts, text_style, x, width)
        if isinstance(part, CallOut):
            inside = self._parts(
                part.parts, text_style._replace(size=self._book_style.body.size - 0.5), x + 3.6, width - 6.2
            )
            return _on_panels(
                inside, Panel(x, width, self._book_style.tint), Panel(x, 0.9, self._book_style.accent)
            )
        if isinstance(part, Code):
            text_style = text_style._replace(size=text_style.size - 0.5, line_height=1.25)
            lines = [
                line
                for span in part.lines
                for line in self._setter.lines((_spaces_kept(span),), text_style, x + 2.5, width - 5)
            ]
            hold_ends(lines)
            return _on_panels(lines, Panel(x, width, self._book_style.tint))
        return [ColumnRow(0.25, [bar(x + width * 0.3, 0, width * 0.4, 0.25, HAIRLINE)])]

    def _heading(self, heading: Heading, x: float, width: float) -> list[ColumnRow]:
        book_style = self._book_style
        text_style = book_style.display._replace(size=14.5 if heading.level == 1 else 11)
        if heading.level > 2:
            text_style = book_style.body._replace(bold=True, italic=heading.level > 3, color=INK)
        column_rows = self._setter.lines(heading.spans, text_style, x, width)
        if heading.level == 1:
            column_rows.append(ColumnRow(0.35, [bar(x, 0, width, 0.35, book_style.accent)], gap=0.5))
        if heading.level < 3:
            column_rows[0].bookmark = plain(heading.spans)
        for column_row in column_rows:
            column_row.keep = True
        return column_rows

    def _listing(
        self, listing: ListBlock, text_style: TextStyle, x: float, width: float, depth: int
    ) -> list[ColumnRow]:
        em, accent = text_style.size * MM_PER_POINT, self._book_style.accent
        figures = text_style._replace(bold=True, color=accent, align="right")
        indent = 1.25 * em
        if listing.start is not None:
            indent = em * (0.95 + 0.6 * len(str(listing.start + len(listing.entries) - 1)))
        indent = min(indent, max(width - _NARROWEST_MM, 0.0))
        column_rows: list[ColumnRow] = []
        for index, entry in enumerate(listing.entries):
            lines = self._parts(entry, text_style, x + indent, width - indent, depth + 1)
            lines = lines or [ColumnRow(em * text_style.line_height)]
            marker = ColumnRow(0)
            if listing.start is None:
                dot = ellipse(
                    Box(x + 0.25 * em, em * (text_style.line_height / 2 - 0.12), 0.34 * em, 0.34 * em)
                )
                marker.marks.append(Shape(dot, None, accent, 0.2) if depth % 2 else Shape(dot, accent))
            else:
                number = (Span(f"{listing.start + index}.", listing.place),)
                marker.add(self._setter.lines(number, figures, x - 20, indent + 20 - 0.45 * em))
            lines[0].marks[:0] = marker.marks
            lines[0].gap = _ENTRY_GAP
            column_rows += lines
        hold_ends(column_rows)
        return column_rows


def _leads_in(part: Part) -> bool:
    """Whether it only introduces what follows."""
    if isinstance(part, ParagraphBlock):
        words = plain(part.spans)
        return words.endswith(":") and len(words) < 140
    return isinstance(part, Heading)


def _spaced(parts: Parts, groups: Sequence[list[ColumnRow]], usual: float) -> list[ColumnRow]:
    column_rows: list[ColumnRow] = []
    above: Part | None = None
    opener = False  # whether `above` is a single line under a heading
    for part, group in zip(parts, groups, strict=True):
        if not group:
            continue
        if isinstance(above, Heading):
            group[0].gap = 2.2 if above.level == 1 else 1.1
        elif isinstance(part, Heading):
            group[0].gap = {1: 5.5, 2: 3.8}.get(part.level, 3.0)
        else:
            prose = isinstance(part, ParagraphBlock | ListBlock) and isinstance(
                above, ParagraphBlock | ListBlock
            )
            group[0].gap = usual if prose else _DISPLAY_GAP
        if above is not None and (_leads_in(above) or (opener and isinstance(part, ListBlock))):
            column_rows[-1].keep = True
        opener = isinstance(above, Heading) and isinstance(part, ParagraphBlock) and len(group) == 1
        column_rows += group
        above = part
    return column_rows


def _on_panels(inside: list[ColumnRow], *panels: Panel) -> list[ColumnRow]:
    if not inside:
        return []
    inside[0].gap, inside[-1].keep = 0.0, True
    whole = height_of(inside) < _WHOLE_MM
    column_rows = [ColumnRow(1.8, keep=True), *inside, ColumnRow(1.8)]
    for column_row in column_rows:
        column_row.panels = (*panels, *column_row.panels)
        column_row.keep = (column_row.keep or whole) and column_row is not column_rows[-1]
    return column_rows


def _spaces_kept(span: Span) -> Span:
    return span._replace(
        text=re.sub(r"^ +| {2,}", lambda match: "\u00a0" * len(match[0]), span.text.expandtabs(4))
    )
