"""Rows of cells as a table: what text files and workbooks have in common."""

import math
import re
from collections.abc import Mapping
from operator import itemgetter
from types import MappingProxyType
from typing import NamedTuple

from punchboard.core import limits
from punchboard.core.diagnostics import Place, error, warning
from punchboard.core.patterns import regex
from punchboard.core.tuples import new
from punchboard.core.values import Shown, quote, read_number, typed
from punchboard.spec.model import QUANTITY_COLUMNS, Item, Table
from punchboard.spec.origin import Origin
from punchboard.spec.tables.cells import check_cells, too_many_columns, too_many_rows
from punchboard.spec.tables.header import (
    NO_HEADER_HINT,
    Columns,
    Row,
    default_columns,
    find_header,
    name_columns,
)
from punchboard.spec.tables.numbers import with_numbers
from punchboard.spec.tables.rows import RowJudge
from punchboard.spec.tables.skipped import account_for, left_out
from punchboard.spec.tables.source import TableSource

_RULE = regex(r":?-{3,}:?|={3,}")
_UNIT = regex(r"[-–—$€£¥%]|[mc]m|k?g|pts?|\(.{1,8}\)|\[.{1,8}\]")
_TOTAL = regex(r"(grand )?totals?:?|sum:?|summe:?|gesamt:?|totale?:?", re.IGNORECASE)


class Formatted(NamedTuple):
    """A cell's text with its bold and italic as markup, and without what is struck out."""

    text: str
    struck: bool


class Grid(NamedTuple):
    """The rows that hold anything, and what a workbook shows besides their text. Columns count from 0."""

    rows: list[Row]
    origin: Origin
    hidden: frozenset[int] = frozenset()
    #: By line, and then by column.
    formatted: Mapping[int, Mapping[int, Formatted]] = MappingProxyType({})
    #: The line, column and file name of each picture.
    pictures: tuple[tuple[int, int, str], ...] = ()
    #: A text file as it was typed.
    text: str = ""

    def width(self, source: TableSource) -> int:
        width = max(len(cells) for _, cells in self.rows)
        if width > limits.TABLE_COLUMNS:
            raise too_many_columns(source.at())
        check_cells(width * len(self.rows), source.at())
        return width


def typed_table(grid: Grid, source: TableSource) -> Table:
    """The table as a spec means it: every row below the header, less a few that no one could mean."""
    rows, width, separator = grid.rows, grid.width(source), grid.origin.separator
    verdicts: dict[int, str] = {}
    if source.options.header:
        start = find_header(rows, source)
        header, body = rows[start], rows[start + 1 :]
        verdicts = dict.fromkeys((line for line, _ in rows[:start]), "title") | under_header(
            header, body, source
        )
        body = [row for row in body if row[0] not in verdicts]
        if len(body) > 2 and _is_total(body[-1][1], body[:-1]) and not source.options.keeps(body[-1][0]):
            verdicts[body.pop()[0]] = "sum"
        if separator and width > len(header[1]):
            body = without_overflow(len(header[1]), body, separator, source)
        line, columns = header[0], name_columns(header, pad(body, width), source)
    else:
        line, body, columns = rows[0][0], rows, default_columns(pad(rows, width))
    headings = dict(columns.values())
    quantities = [index for name, (index, _) in columns.items() if name in QUANTITY_COLUMNS]
    judged = RowJudge(body, headings, quantities, [n for n, _ in body if source.options.keeps(n)]).verdicts
    doubtful = tuple(
        left_out(*verdict) for verdict in sorted(judged.items()) if verdict[1] in ("sum", "filler")
    )
    origin = grid.origin._replace(left_out=account_for(verdicts, source), doubtful=doubtful)
    return make_table(line, columns, body, origin, source)


def make_table(
    header_line: int, columns: Columns, body: list[Row], origin: Origin, source: TableSource
) -> Table:
    if len(body) > limits.PIECES:
        raise too_many_rows(source.at())
    if not body:
        message, hint = "the table has a header but no rows", f"add a row for each item; {NO_HEADER_HINT}"
        source.report.add(warning("no-rows", message, source.at(header_line), hint))
    body = with_numbers(body, origin.separator, source)
    items = _items(body, [(name, index) for name, (index, _) in columns.items()], source.name)
    headings = {name: heading for name, (_, heading) in columns.items()}
    numbers = origin.numbers or {name: index + 1 for name, (index, _) in columns.items()}
    origin = origin._replace(path=source.file, numbers=numbers)
    return Table(items, headings, source.path.parent, source.at(header_line), origin=origin)


def _items(body: list[Row], columns: list[tuple[str, int]], file: str) -> tuple[Item, ...]:
    items = []
    for line, cells in body:
        fields = {}
        for name, index in columns:
            cell = cells[index]
            # Digits and the minus sign sort before ":", so most text skips the call. A `Shown` stays one.
            fields[name] = typed(str(cell)) if cell < ":" and type(cell) is not Shown else cell
        items.append(Item(fields, new(Place, (file, line, None))))
    return tuple(items)


def pad(body: list[Row], width: int) -> list[bool]:
    """Fill short rows with blanks, and say which columns hold anything."""
    grid = [cells for _, cells in body]
    for cells in grid:
        if len(cells) < width:
            cells.extend([""] * (width - len(cells)))
    return [any(map(itemgetter(index), grid)) for index in range(width)]


def without_overflow(width: int, body: list[Row], separator: str, source: TableSource) -> list[Row]:
    """Report the rows with more cells than the header, where a stray separator has shifted the rest."""
    over = [(line, cells) for line, cells in body if any(cells[width:])]
    if len(over) == len(body) > 1 and len({len(cells) for _, cells in over}) == 1:
        return body  # Every row agrees, so it is the header that is short.
    for line, cells in over:
        extra = next(filter(None, cells[width:]))
        message = f"this row has {len(cells)} cells but the header has {width}; {quote(extra)} is left over"
        hint = f"put quotes round text that holds {separator!r}, add a heading, or pass `--separator`"
        fault = error("extra-cells", message, source.at(line), hint)
        source.report.add(fault, group=source.name, subject=f"line {line}")
    return [(line, cells[:width]) for line, cells in body]


def under_header(header: Row, body: list[Row], source: TableSource) -> dict[int, str]:
    """By line, the code of a rule or units below the header, and of each copy of the header."""
    headings, found = header[1], {}
    if body and len(headings) > 1:
        line, cells = body[0]
        if all(map(_RULE.fullmatch, filter(None, cells))) and cells.count("") == headings.count(""):
            found[line] = "rule"
        elif headings[0] and not cells[0] and all(map(_UNIT.fullmatch, filter(None, cells))):
            found[line] = "units"
        found |= {line: "header" for line, cells in body if cells == headings}
    return {line: code for line, code in found.items() if code == "rule" or not source.options.keeps(line)}


def _is_total(cells: list[str], above: list[Row]) -> bool:
    (_, label), *figures = [(index, cell) for index, cell in enumerate(cells) if cell]
    numbers = {index: read_number(cell) for index, cell in figures}
    if not _TOTAL.fullmatch(label) or None in numbers.values():
        return False
    return any(
        math.isclose(number, sum(read_number(row[index]) or 0 for _, row in above if index < len(row)))
        for index, number in numbers.items()
        if number
    )
