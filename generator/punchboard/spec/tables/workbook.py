"""What workbook formats share: merged cells, cells that have no value, and pictures."""

import posixpath
from bisect import bisect_right
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from punchboard.core import limits
from punchboard.core.diagnostics import Diagnostic, error, warning
from punchboard.core.patterns import regex
from punchboard.core.values import Shown, quote, read_number
from punchboard.spec.columns.contents import is_picture
from punchboard.spec.columns.words import means
from punchboard.spec.given_roles import column_named
from punchboard.spec.model import Table
from punchboard.spec.origin import HIDDEN, Format, Origin
from punchboard.spec.quantity import heads_quantity
from punchboard.spec.tables.archive import DAMAGE, Archive, damaged
from punchboard.spec.tables.cells import Figure, check_cells, column_letters, too_many_columns, too_many_rows
from punchboard.spec.tables.from_grid import table_from_grid
from punchboard.spec.tables.grid import Formatted, Grid
from punchboard.spec.tables.header import MOST_ROWS, Row
from punchboard.spec.tables.source import SheetReader, TableSource

#: `+1 Action`, which a spreadsheet tries to work out because of its sign.
_WORDS = regex(r"[-+] ?[0-9]*+ ?[^\W\d_]{2}[^!(]*+")


class Cells:
    """The filled cells of one sheet. Rows count from 1 and columns from 0."""

    def __init__(self, source: TableSource) -> None:
        self._source = source
        #: Whether formatting and pictures matter.
        self.looks = source.options.guess and not source.options.glance
        self._rows: dict[int, list[str]] = {}
        self._merges: list[tuple[int, int, int]] = []
        self._written = 0
        #: By row and column.
        self.faults: dict[tuple[int, int], Diagnostic] = {}
        self.formatted: dict[int, dict[int, Formatted]] = {}
        self.hidden: set[int] = set()
        #: The row, column and part of the archive of each.
        self.pictures: list[tuple[int, int, str]] = []

    def put(self, row: int, column: int, text: str, formatted: Formatted | None = None) -> None:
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
        if formatted:
            self.formatted.setdefault(row, {})[column] = formatted

    def put_error(self, row: int, column: int, text: str, formula: str = "") -> None:
        if self._source.options.guess and text in ("#NAME?", "#ERROR!") and _WORDS.fullmatch(formula):
            self.put(row, column, formula)
            name = f"{column_letters(column)}{row}"
            message = f"cell {name} was taken for a formula, and is printed as typed: {quote(formula)}"
            hint = "type an apostrophe before its sign"
            self.faults[row, column] = warning("cell-error", message, self._source.at(row), hint)
            return
        name = self._faulty(row, column, text)
        message = f"cell {name} holds the error {text[:20]}"
        self.faults[row, column] = error("cell-error", message, self._source.at(row), "fix its formula")

    def put_unsaved(self, row: int, column: int) -> None:
        name = self._faulty(row, column, "#N/A")
        message = f"cell {name} holds a formula with no saved value"
        hint = "open the workbook in a spreadsheet program, recalculate it and save it"
        self.faults[row, column] = error("unsaved-formula", message, self._source.at(row), hint)

    def _faulty(self, row: int, column: int, text: str) -> str:
        if len(self.faults) >= limits.PIECES:
            hint = "fix the formulas"
            raise limits.exceeded("the sheet", limits.PIECES, "faulty cells", self._source.at(row), hint)
        self.put(row, column, text)
        return f"{column_letters(column)}{row}"

    def hide(self, first: int, last: int) -> None:
        self.hidden.update(range(max(first, 0), min(last + 1, limits.TABLE_COLUMNS)))

    def merge(self, row: int, column: int, last_row: int) -> None:
        self._merges.append((row, column, last_row))

    def rows(self) -> list[Row]:
        """A merged cell belongs to its first column, in each of its rows that holds anything else."""
        numbers = sorted(self._rows)
        for row, column, last_row in self._merges:
            cells = self._rows.get(row, [])
            if column < len(cells) and cells[column]:
                for below in numbers[bisect_right(numbers, row) : bisect_right(numbers, last_row)]:
                    self.put(below, column, cells[column], self.formatted.get(row, {}).get(column))
        return [(number, self._rows[number]) for number in numbers]


class Worksheet(NamedTuple):
    name: str
    hidden: bool
    #: Puts the sheet's content into the `Cells` that it is given.
    fill: Callable[[Cells], None]


def shown_number(text: str, number: float) -> str:
    """A number's cell: just its text, unless that would read as another number or as none."""
    if not text or read_number(text) == number:
        return Figure(text)
    return Shown(text, int(number) if number.is_integer() and abs(number) < 1e15 else number)


def workbook_sheets(
    source: TableSource, kind: Format, list_sheets: Callable[[Archive], list[Worksheet]]
) -> list[SheetReader]:
    try:
        found = list_sheets(archive := Archive(source))
    except DAMAGE:
        raise damaged(source) from None
    return [SheetReader(sheet.name, partial(_read, sheet, kind, archive), sheet.hidden) for sheet in found]


def _read(sheet: Worksheet, kind: Format, archive: Archive, source: TableSource) -> Table | None:
    cells = Cells(source)
    try:
        sheet.fill(cells)
        rows, pictures = cells.rows(), tuple(_unpacked(cells.pictures, archive, source))
    except DAMAGE:
        raise damaged(source) from None
    grid = Grid(rows, Origin(kind, sheet=sheet.name), frozenset(cells.hidden), cells.formatted, pictures)
    if (table := table_from_grid(grid, source)) is None:
        return None
    # A fault in a title, a row of totals or a tally at the side never reaches paper.
    read, origin = {table.place.line, *(item.place.line for item in table.items)}, table.origin
    unused = [name for name, why in origin.aside.items() if why != HIDDEN or not heads_quantity(name)]
    unused += [
        name for key, role in source.options.roles if role == "none" and (name := column_named(key, table))
    ]
    aside = {origin.numbers.get(name, 0) - 1 for name in unused}
    spared = _dispensable(table, source) if cells.faults and source.options.guess else {}
    blanks: dict[int | None, dict[str, str]] = {}
    for (row, column), fault in cells.faults.items():
        if row in read and column not in aside:
            group: Hashable = (source.name, fault.severity)
            if fault.code == "cell-error" and fault.severity == "error":
                if column in spared and row != table.place.line:
                    blanks.setdefault(row, {})[spared[column]] = ""
                    fault = replace(
                        fault, severity="warning", message=f"{fault.message}, so it is left blank"
                    )
                if source.options.bare:
                    drop, group = source.options.say_role(column + 1, "none"), (source.name, column)
                    fault = replace(fault, hint=f"{fault.hint}, or to leave its column out, {drop}")
            source.report.add(fault, group=group, subject=f"{column_letters(column)}{row}")
    if not blanks:
        return table
    items = (item._replace(fields=item.fields | blanks.get(item.place.line, {})) for item in table.items)
    return table._replace(items=tuple(items))


def _dispensable(table: Table, source: TableSource) -> dict[int, str]:
    """By column, the fields without which a row is still its card: all but its name, text and quantity."""
    needed = {
        column_named(key, table) for key, role in source.options.roles if role in ("title", "text", "count")
    }
    needed |= {
        name for name, heading in table.columns.items() if heads_quantity(heading) or means(heading, "text")
    }
    names = [name for name, heading in table.columns.items() if means(heading, "title")]
    needed.update((names or list(table.columns))[:1])
    numbers = {} if table.origin.sections else table.origin.numbers
    return {number - 1: name for name, number in numbers.items() if name not in needed}


def _unpacked(
    pictures: list[tuple[int, int, str]], archive: Archive, source: TableSource
) -> Iterator[tuple[int, int, str]]:
    """Each picture becomes a file in memory beside the workbook, which its cell can then name."""
    files = {}
    for row, column, part in pictures:
        name = f"{source.path.name}#{posixpath.basename(part)}"
        if not is_picture(name):
            message = f"the picture at {column_letters(column)}{row} is of a kind that cannot be printed"
            fault = warning("skipped-file", message, source.at(row), "insert it again as PNG or JPEG")
            source.report.add(fault, group=source.name, subject=f"line {row}")
            continue
        if source.path.with_name(name) not in files:
            files[source.path.with_name(name)] = archive.read(part)
        yield row, column, name
    if files:
        source.root.storage = source.root.storage.plus(files)
