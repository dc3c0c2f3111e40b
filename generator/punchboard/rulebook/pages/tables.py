"""Sets tables: column widths from what the cells hold, and a head that is repeated after a break."""

from collections.abc import Callable, Sequence

from punchboard.core.colors import WHITE
from punchboard.rulebook.model import Figures, ParagraphBlock, Part, Parts, TableBlock
from punchboard.rulebook.pages.lines import LineSetter
from punchboard.rulebook.pages.pictures import GAP, natural_widths
from punchboard.rulebook.pages.rows import ColumnRow, bar, height_of, hold_ends
from punchboard.rulebook.pages.style import HAIRLINE, BookStyle, TextStyle

_PAD_X, _PAD_Y = 1.6, 1.0
#: Prose is hard to read in a narrower column, and a picture in a cell is no wider unless it asks to be.
_PROSE_MM, _PICTURE_MM = 30.0, 20.0
#: A taller row may break, and a shorter table may not.
_WHOLE_MM = 48.0

#: Sets a cell's parts in a style, at an x and a width.
SetCell = Callable[[Parts, TextStyle, float, float], list[ColumnRow]]


class TableSetter:
    def __init__(self, table: TableBlock, setter: LineSetter, book_style: BookStyle) -> None:
        self._table, self._setter, self._book_style = table, setter, book_style
        self._body = book_style.body._replace(size=book_style.body.size - 0.8, line_height=1.27, hyphenate="")
        self._head = self._body._replace(bold=True, color=WHITE)
        self._least, self._comfortable, self._most = [], [], []
        for index in range(len(table.aligns)):
            head = self._measure(table.head[index], self._head) if table.head else (0.0, 0.0)
            cells = [self._measure(row[index], self._body) for row in table.rows]
            least = max([head[0], *(cell[0] for cell in cells)])
            most = max((cell[1] for cell in cells), default=0.0)
            self._least.append(least + 2 * _PAD_X)
            self._comfortable.append(max(least, min(most, _PROSE_MM)) + 2 * _PAD_X)
            self._most.append(max(least, most, head[1]) + 2 * _PAD_X)

    def needs_more_room(self, room: float) -> bool:
        return sum(self._comfortable) > room

    def _measure(self, cell: Parts, text_style: TextStyle) -> tuple[float, float]:
        least = most = 0.0
        for part in cell:
            if isinstance(part, ParagraphBlock):
                low, high = self._setter.measure(part.spans, text_style)
                least, most = max(least, low + 0.05), max(most, high + 0.05)
            elif isinstance(part, Figures):
                widths = natural_widths(part.figures, _PICTURE_MM)
                least, most = max(least, *widths), max(most, sum(widths) + GAP * (len(widths) - 1))
        return least, most

    def _widths(self, room: float) -> list[float]:
        """Each column gets its longest word, then a readable measure, then all it can use."""
        low = [0.0] * len(self._least)
        fair = [min(width, max(room / len(low), _PROSE_MM)) for width in self._least]
        for high in (fair, self._least, self._comfortable, self._most):
            if sum(high) >= room:
                share = (room - sum(low)) / (sum(high) - sum(low))
                return [a + (b - a) * share for a, b in zip(low, high, strict=True)]
            low = high
        return [width * room / sum(low) for width in low]

    def column_rows(self, set_cell: SetCell, x: float, room: float) -> list[ColumnRow]:
        widths = self._widths(room)
        head = self._row(self._table.head, self._head, set_cell, x, widths) if self._table.head else []
        for column_row in head:
            column_row.marks.insert(0, bar(x, 0, room, column_row.height, self._book_style.accent))
            column_row.keep = bool(self._table.rows)
        body = []
        for row in self._table.rows:
            body += self._row(row, self._body, set_cell, x, widths)
            body[-1].marks.append(bar(x, body[-1].height - 0.15, room, 0.15, HAIRLINE))
        if body and not head:
            body[0].marks.append(bar(x, 0, room, 0.15, HAIRLINE))
        hold_ends(body)
        whole = height_of(body) < _WHOLE_MM
        for column_row in body:
            column_row.repeat = head[0] if len(head) == 1 else None
            column_row.keep = (column_row.keep or whole) and column_row is not body[-1]
        return head + body

    def _row(
        self,
        row: Sequence[Parts],
        text_style: TextStyle,
        set_cell: SetCell,
        x: float,
        widths: Sequence[float],
    ) -> list[ColumnRow]:
        cells, pictured = [], False
        for parts, align, width in zip(row, self._table.aligns, widths, strict=True):
            pad, room = min(_PAD_X, width / 4), width - 2 * min(_PAD_X, width / 4)
            pictured = pictured or any(isinstance(part, Figures) for part in parts)
            cells.append(set_cell(tuple(map(_small, parts)), text_style._replace(align=align), x + pad, room))
            x += width
        tallest = max(map(height_of, cells))
        if tallest <= _WHOLE_MM:
            column_row = ColumnRow(tallest + 2 * _PAD_Y)
            for cell in cells:
                column_row.add(cell, _PAD_Y + (tallest - height_of(cell)) / 2 * pictured)
            return [column_row]
        column_rows = []
        for index in range(max(map(len, cells))):
            column_rows.append(
                ColumnRow(
                    max(cell[index].height for cell in cells if index < len(cell)) + _PAD_Y * (not index)
                )
            )
            for cell in cells:
                column_rows[-1].add(cell[index : index + 1], _PAD_Y * (not index))
        column_rows[-1].height += _PAD_Y
        hold_ends(column_rows)
        return column_rows


def _small(part: Part) -> Part:
    if not isinstance(part, Figures):
        return part
    widths = natural_widths(part.figures, _PICTURE_MM)
    return Figures(tuple(f._replace(width=width) for f, width in zip(part.figures, widths, strict=True)))
