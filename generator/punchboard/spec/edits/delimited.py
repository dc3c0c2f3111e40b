"""Changes to a CSV, TSV, TXT or Markdown table."""

import re

from punchboard.spec.edits.splice import Cells, Rows, Splice, cannot_edit, encoded, line_end, spliced
from punchboard.spec.model import Table
from punchboard.spec.tables.cells import clean
from punchboard.spec.tables.places import RowSpan, TableText


class DelimitedTable:
    def __init__(self, table: Table, data: bytes) -> None:
        self._table, self._origin, self._spans = table, table.origin, TableText(table, data)
        self._text, self._markdown = self._spans.text, table.origin.format == "markdown"
        self._ending = line_end(self._text)

    def set_cells(self, cells: Cells, to_utf8: bool) -> bytes:
        splices = []
        added: dict[int, int] = {}
        for (row, field), text in sorted(cells.items(), key=lambda cell: self._number(*cell[0])):
            span = self._spans.cell(row, field)
            assert span
            lead = self._origin.separator * (span.missing - added.get(row, 0)) if span.missing else ""
            added[row] = span.missing
            splices.append(Splice(span.start, span.end, lead + self._cell(text, span.quoted)))
        return self._bytes(splices, to_utf8)

    def add_rows(self, at: int, rows: Rows, to_utf8: bool) -> bytes:
        items = self._table.items
        model = self._spans.row(max(at - 1, 0)) if items else self._header()
        if not items and self._markdown:
            model = self._spans.row_at((self._table.place.line or 1) + 1)
        line, lines = items[max(at - 1, 0)].place.line if items else None, []
        for row in rows:
            texts = {self._origin.column(field, line): text for field, text in row.items()}
            width = max([len(model.cells), *(number or 0 for number in texts)])
            quoted = [cell.quoted for cell in model.cells]
            cells = [self._cell(texts.get(n, ""), all(quoted)) for n in range(1, width + 1)]
            lines.append(" | ".join(cells).strip() if self._markdown else self._origin.separator.join(cells))
        if at == 0 and items:
            splice = Splice(model.start, model.start, "".join(line + self._ending for line in lines))
        else:
            splice = Splice(model.end, model.end, "".join(self._ending + line for line in lines))
        return self._bytes([splice], to_utf8)

    def remove_rows(self, rows: list[int], to_utf8: bool) -> bytes:
        return self._bytes([Splice(s.start, s.after, "") for s in map(self._spans.row, rows)], to_utf8)

    def add_headings(self, to_utf8: bool) -> bytes:
        headings = {self._origin.numbers[field]: heading for field, heading in self._table.columns.items()}
        cells = (self._cell(headings.get(number, ""), False) for number in range(1, max(headings) + 1))
        start = self._spans.row(0).start
        return self._bytes([Splice(start, start, self._origin.separator.join(cells) + self._ending)], to_utf8)

    def add_column(self, heading: str, to_utf8: bool) -> bytes:
        """Right after the last one, so that it does not land among figures at the side."""
        header, separator, splices = self._header(), self._origin.separator, []
        if not separator:
            if self._origin.path and self._origin.path.suffix.lower() == ".txt":
                raise cannot_edit("a plain list has only one column", self._table.place, "save it as CSV")
            separator = "\t" if self._origin.path and self._origin.path.suffix.lower() == ".tsv" else ","
        last = max(number for name, number in self._origin.numbers.items() if name not in self._origin.aside)
        for index, row in enumerate(self._rows()):
            if len(row.cells) >= last:
                cell = row.cells[last - 1]
                new = self._cell(heading, cell.quoted, separator) if row == header else ""
                new = "---" if self._markdown and index == 1 else new
                splices.append(Splice(cell.end, cell.end, f" | {new}" if self._markdown else separator + new))
                old = self._text[cell.start : cell.end]
                if not self._origin.separator and separator in old and not cell.quoted:
                    splices.append(Splice(cell.start, cell.end, self._cell(old, True)))
        return self._bytes(splices, to_utf8)

    def rename_column(self, field: str, heading: str, to_utf8: bool) -> bytes:
        headers = [(self._header(), self._origin.numbers)]
        headers += [(self._spans.row_at(line), numbers) for line, numbers in self._origin.sections]
        cells = [row.cells[numbers[field] - 1] for row, numbers in headers if field in numbers]
        return self._bytes([Splice(c.start, c.end, self._cell(heading, c.quoted)) for c in cells], to_utf8)

    def remove_column(self, field: str, to_utf8: bool) -> bytes:
        splices = []
        for line, row in self._lines():
            number = self._origin.column(field, line + 1)
            if number and number <= len(cells := row.cells) and len(cells) > 1:
                if number == 1:
                    splices.append(Splice(cells[0].start, cells[1].start, ""))
                else:
                    splices.append(Splice(cells[number - 2].end, cells[number - 1].end, ""))
        return self._bytes(splices, to_utf8)

    def _lines(self) -> list[tuple[int, RowSpan]]:
        """Each row of the table from its header on, be it an item or not."""
        origin, table = self._origin, self._table
        first = table.place.line or 1
        lines = {
            first,
            *([first + 1] if self._markdown else []),
            *(item.place.line or 1 for item in table.items),
        }
        lines |= {line for line, _ in origin.sections} | {
            row.line for row in origin.left_out if row.line > first
        }
        return [(line, self._spans.row_at(line)) for line in sorted(lines)]

    def _rows(self) -> list[RowSpan]:
        return [row for _, row in self._lines()]

    def _header(self) -> RowSpan:
        place = self._table.place
        if self._table.lacks_headings:
            raise cannot_edit("this table has no row of headings", place, "add one in a spreadsheet")
        return self._spans.row_at(place.line or 1)

    def _number(self, row: int, field: str) -> int:
        place = self._table.items[row].place
        if (number := self._origin.column(field, place.line)) is None:
            raise cannot_edit(f"this row has no column `{field}`", place, "add it to the headings above")
        return number

    def _cell(self, text: str, quoted: bool, separator: str = "") -> str:
        text, separator = clean(text), separator or self._origin.separator
        if self._markdown:
            return text.replace("|", "\\|").replace("\n", "\\n")
        if not separator and self._origin.path and self._origin.path.suffix.lower() == ".txt":
            return text.replace("\n", "\\n")
        # Any usual separator is quoted, so that a later reading cannot take it for the file's own.
        if (
            quoted
            or re.search(r'["\n\t]' if separator == "\t" else r'["\n\t,;|]', text)
            or (separator and separator in text)
        ):
            return '"' + text.replace('"', '""').replace("\n", self._ending) + '"'
        return text

    def _bytes(self, splices: list[Splice], to_utf8: bool) -> bytes:
        text = spliced(self._text, splices)
        return encoded(text, self._origin.encoding or "utf-8", self._table.place.file, to_utf8)
