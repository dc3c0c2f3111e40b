"""Where one cell stands in its file: for messages, and for changing it and nothing else."""

import re
from typing import NamedTuple

from punchboard.core.diagnostics import Place
from punchboard.core.values import field_name
from punchboard.spec.model import Table
from punchboard.spec.nodes import Node
from punchboard.spec.tables.cells import clean, column_letters

_LINE_END = re.compile(r"\r\n?|\n")


def cell_node(table: Table, row: int, field: str) -> Node | None:
    """The YAML value of a field of `table.items[row]`, if the item has that key."""
    if not table.origin.nodes:
        return None
    item = table.origin.nodes[row]
    keys = item.value if isinstance(item.value, dict) else {"name": item}
    return next((node for key, node in keys.items() if field_name(clean(key)) == field), None)


def cell_place(table: Table, row: int, field: str) -> Place:
    """Of a field of `table.items[row]`. Outside YAML, `column` counts cells and not characters."""
    place = table.items[row].place
    if table.origin.nodes:
        return node.place if (node := cell_node(table, row, field)) else place
    return place._replace(column=table.origin.column(field, place.line))


def cell_name(table: Table, row: int, field: str) -> str | None:
    """`Heroes!C14`, for a cell of a workbook."""
    sheet, place = table.origin.sheet, cell_place(table, row, field)
    if sheet is None or place.column is None or table.origin.format not in ("xlsx", "ods"):
        return None
    quoted = sheet if re.fullmatch(r"\w+", sheet) else "'" + sheet.replace("'", "''") + "'"
    return f"{quoted}!{column_letters(place.column - 1)}{place.line}"


class CellSpan(NamedTuple):
    """`text[start:end]` is the cell with its quotes, and without any spaces round it."""

    start: int
    end: int
    quoted: bool = False
    #: The separators to add before it, where its row stops short of it.
    missing: int = 0


class RowSpan(NamedTuple):
    """`text[start:end]` is the row, and `text[end:after]` its line ending, if it has one."""

    start: int
    end: int
    after: int
    cells: tuple[CellSpan, ...]


class TableText:
    """The text of a CSV, TSV, TXT or Markdown table, exactly as its file has it.

    `text.encode(table.origin.encoding)` gives the file's bytes back, byte order mark and all.
    """

    def __init__(self, table: Table, data: bytes) -> None:
        origin = table.origin
        self._table, self.text = table, data.decode(origin.encoding or "utf-8")
        self._starts = [int(self.text.startswith("\ufeff"))]
        self._starts += [match.end() for match in _LINE_END.finditer(self.text)]
        mark = re.escape(origin.separator)
        bare = rf"(?:\\\||[^{mark}\r\n])*+" if origin.format == "markdown" else rf"[^{mark}\r\n]*+"
        is_list = not mark and origin.path is not None and origin.path.suffix.lower() == ".txt"
        quoted = "(?!)" if is_list or origin.format == "markdown" else '"(?:[^"]++|"")*+"'
        self._cell = re.compile(rf"(?: *+({quoted}) *|({bare}))(?:({mark or '(?!)'})|\r\n?|\n|\Z)")

    def row_at(self, line: int) -> RowSpan:
        """The row that starts on a line, such as `table.place.line` or an item's `place.line`."""
        start = position = self._starts[line - 1]
        cells = []
        while match := self._cell.match(self.text, position):
            if match[1] is not None:
                cells.append(CellSpan(*match.span(1), quoted=True))
            else:
                first = match.start(2) + len(match[2]) - len(match[2].lstrip())
                cells.append(CellSpan(first, first + len(match[2].strip())))
            position = match.end()
            if match[3] is None:
                break
        for index in sorted(self._table.origin.joined.get(line, ()), reverse=True):
            cells[index - 1 : index + 1] = [CellSpan(cells[index - 1].start, cells[index].end)]
        end = start + len(self.text[start:position].removesuffix("\n").removesuffix("\r"))
        return RowSpan(start, end, position, tuple(cells))

    def row(self, row: int) -> RowSpan:
        """Of `table.items[row]`."""
        return self.row_at(self._table.items[row].place.line or 1)

    def cell(self, row: int, field: str) -> CellSpan | None:
        """None if the row stands under a header that has no such column."""
        number, span = cell_place(self._table, row, field).column, self.row(row)
        if number is None:
            return None
        if number > len(span.cells):
            return CellSpan(span.end, span.end, missing=number - len(span.cells))
        return span.cells[number - 1]
