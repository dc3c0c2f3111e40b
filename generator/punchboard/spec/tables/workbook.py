"""What workbook formats share: the choice of a sheet, merged cells, and cells that have no value."""

from bisect import bisect_right
from collections.abc import Callable
from typing import NamedTuple

from punchboard.core import limits
from punchboard.core.diagnostics import Diagnostic, GameError, error, suggest, warning
from punchboard.core.values import Shown, quote, read_number
from punchboard.spec.model import Table
from punchboard.spec.origin import Origin
from punchboard.spec.tables.archive import DAMAGE, Archive, damaged
from punchboard.spec.tables.cells import check_cells, column_letters, too_many_columns, too_many_rows
from punchboard.spec.tables.grid import table_from_rows
from punchboard.spec.tables.header import MOST_ROWS, Row, usual_headings
from punchboard.spec.tables.source import TableSource


class Cells:
    """The filled cells of one sheet. Rows count from 1 and columns from 0."""

    def __init__(self, source: TableSource) -> None:
        self._source = source
        self._rows: dict[int, list[str]] = {}
        self._merges: list[tuple[int, int, int]] = []
        self._written = 0
        #: By the name of the cell, such as B7.
        self.faults: dict[str, Diagnostic] = {}

    def put(self, row: int, column: int, text: str) -> None:
        if not text:
            return
        if column >= limits.TABLE_COLUMNS:
            raise too_many_columns(self._source.at(row))
        cells = self._rows.setdefault(row, [])
        if len(self._rows) > MOST_ROWS:
            raise too_many_rows(self._source.at(row))
        missing = column + 1 - len(cells)
        self._written += max(missing, 1)
        if self._written > limits.TABLE_CELLS:
            check_cells(self._written, self._source.at(row))
        cells.extend([""] * missing)
        cells[column] = text

    def put_error(self, row: int, column: int, text: str) -> None:
        name = self._faulty(row, column, text)
        message = f"cell {name} holds the error {text[:20]}"
        self.faults[name] = error("cell-error", message, self._source.at(row), "fix its formula")

    def put_unsaved(self, row: int, column: int) -> None:
        name = self._faulty(row, column, "#N/A")
        message = f"cell {name} holds a formula with no saved value"
        hint = "open the workbook in a spreadsheet program, recalculate it and save it"
        self.faults[name] = error("unsaved-formula", message, self._source.at(row), hint)

    def _faulty(self, row: int, column: int, text: str) -> str:
        if len(self.faults) >= limits.PIECES:
            hint = "fix the formulas"
            raise limits.exceeded("the sheet", limits.PIECES, "faulty cells", self._source.at(row), hint)
        self.put(row, column, text)
        return f"{column_letters(column)}{row}"

    def merge(self, row: int, column: int, last_row: int) -> None:
        self._merges.append((row, column, last_row))

    def rows(self) -> list[Row]:
        """A merged cell belongs to its first column, in each of its rows that holds anything else."""
        numbers = sorted(self._rows)
        for row, column, last_row in self._merges:
            cells = self._rows.get(row, [])
            if column < len(cells) and cells[column]:
                for below in numbers[bisect_right(numbers, row) : bisect_right(numbers, last_row)]:
                    self.put(below, column, cells[column])
        return [(number, self._rows[number]) for number in numbers]


class Worksheet(NamedTuple):
    name: str
    hidden: bool
    #: Puts the sheet's content into the `Cells` that it is given.
    fill: Callable[[Cells], None]


def shown_number(text: str, number: float) -> str:
    """A number's cell: just its text, unless that would read as another number or as none."""
    if not text or read_number(text) == number:
        return text
    return Shown(text, int(number) if number.is_integer() and abs(number) < 1e15 else number)


def read_workbook(
    source: TableSource, origin: Origin, list_sheets: Callable[[Archive], list[Worksheet]]
) -> Table:
    """The sheet that the options name, or else the first visible one that holds anything."""
    cells = Cells(source)
    rows: list[Row] = []
    try:
        sheets = _candidates(list_sheets(Archive(source)), source)
        while sheets and not rows:
            sheet = sheets.pop(0)
            sheet.fill(cells := Cells(source))
            origin = origin._replace(sheet=sheet.name)
            rows = cells.rows()
    except DAMAGE:
        raise damaged(source) from None
    table = table_from_rows(rows, source, origin)
    if sheets and (len(table.items) < 2 or len(table.columns) < 2) and not usual_headings([*table.columns]):
        message = "the first sheet is read, but it looks like a cover or notes"
        hint = "choose one with `--sheet` or `sheet:`; the others are " + quote(
            [sheet.name for sheet in sheets]
        )
        source.report.add(warning("unclear-sheet", message, table.place, hint))
    # A fault in a title or a row of totals never reaches paper.
    read = {table.place.line, *(item.place.line for item in table.items)}
    for name, fault in cells.faults.items():
        if fault.line in read:
            source.report.add(fault, group=source.name, subject=name)
    return table


def _candidates(sheets: list[Worksheet], source: TableSource) -> list[Worksheet]:
    visible = [sheet for sheet in sheets if not sheet.hidden]
    wanted = source.options.sheet
    if not wanted:
        return visible or sheets
    by_name = {str(number): sheet for number, sheet in enumerate(visible, 1)}
    by_name |= {sheet.name.strip().casefold(): sheet for sheet in sheets}
    if found := by_name.get(wanted.strip().casefold()):
        return [found]
    hint = "choose one with `--sheet` or `sheet:`; " + suggest(wanted, [sheet.name for sheet in sheets])
    raise GameError(error("unknown-sheet", f"the workbook has no sheet `{wanted}`", source.at(), hint))
