"""Rows of cells as a table: what text files and workbooks have in common."""

import math
import re
from operator import itemgetter

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, Place, error, warning
from punchboard.core.values import Shown, quote, read_number, typed
from punchboard.spec.model import Item, Table
from punchboard.spec.origin import Origin
from punchboard.spec.tables.cells import check_cells, too_many_columns, too_many_rows
from punchboard.spec.tables.header import NO_HEADER_HINT, Row, default_columns, find_header, name_columns
from punchboard.spec.tables.source import TableSource

_RULE = re.compile(r":?-{3,}:?|={3,}")
#: Three digits after the comma could be thousands, so `1,500` stays text.
_DECIMAL_COMMA = re.compile(r"[-+]?[0-9]{1,12},[0-9]{1,2}")
_UNIT = re.compile(r"[-–—$€£¥%]|[mc]m|k?g|pts?|\(.{1,8}\)|\[.{1,8}\]")
_TOTAL = re.compile(r"(grand )?totals?:?|sum:?|summe:?|gesamt:?|totale?:?", re.IGNORECASE)


def table_from_rows(rows: list[Row], source: TableSource, origin: Origin) -> Table:
    """The table in some non-empty rows."""
    separator = origin.separator
    if not rows:
        hint = "add a header and a row for each item, or export it again"
        raise GameError(error("empty-table", "the table is empty", source.at(), hint))
    width = max(len(cells) for _, cells in rows)
    if width > limits.TABLE_COLUMNS:
        raise too_many_columns(source.at())
    check_cells(width * len(rows), source.at())
    if source.options.header:
        start = find_header(rows, source)
        header, body = rows[start], _items_only(rows[start], rows[start + 1 :], source)
        if separator and width > len(header[1]):
            body = _without_overflow(len(header[1]), body, separator, source)
        line, columns = header[0], name_columns(header, _pad(body, width), source)
    else:
        line, body, columns = rows[0][0], rows, default_columns(_pad(rows, width))
    if len(body) > limits.PIECES:
        raise too_many_rows(source.at())
    if not body:
        message, hint = "the table has a header but no rows", f"add a row for each item; {NO_HEADER_HINT}"
        source.report.add(warning("no-rows", message, source.at(line), hint))
    if separator == ";":
        body = [(line, list(map(_with_decimal_comma, cells))) for line, cells in body]
    items = _items(body, [(name, index) for name, (index, _) in columns.items()], source.name)
    headings = {name: heading for name, (_, heading) in columns.items()}
    numbers = {name: index + 1 for name, (index, _) in columns.items()}
    origin = origin._replace(path=source.file, numbers=numbers)
    return Table(items, headings, source.path.parent, source.at(line), origin=origin)


def _with_decimal_comma(cell: str) -> str:
    """A spreadsheet saves with semicolons where the comma is its decimal mark."""
    return Shown(cell, float(cell.replace(",", "."))) if _DECIMAL_COMMA.fullmatch(cell) else cell


def _items(body: list[Row], columns: list[tuple[str, int]], file: str) -> tuple[Item, ...]:
    items = []
    for line, cells in body:
        fields = {}
        for name, index in columns:
            cell = cells[index]
            # Digits and the minus sign sort before ":", so most text skips the call. A `Shown` stays one.
            fields[name] = typed(cell) if cell < ":" and type(cell) is str else cell
        items.append(Item(fields, Place(file, line)))
    return tuple(items)


def _pad(body: list[Row], width: int) -> list[bool]:
    """Fill short rows with blanks, and say which columns hold anything."""
    grid = [cells for _, cells in body]
    for cells in grid:
        if len(cells) < width:
            cells.extend([""] * (width - len(cells)))
    return [any(map(itemgetter(index), grid)) for index in range(width)]


def _without_overflow(width: int, body: list[Row], separator: str, source: TableSource) -> list[Row]:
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


def _items_only(header: Row, body: list[Row], source: TableSource) -> list[Row]:
    """Leave out a rule or units below the header, copies of the header, and totals at the foot."""

    def skip(line: int, what: str) -> None:
        hint = "delete the row; if it is an item, reword it"
        fault = warning("skipped-row", f"this row {what}, so it is not printed", source.at(line), hint)
        source.report.add(fault, group=(source.name, what), subject=f"line {line}")

    headings = header[1]
    if body and len(headings) > 1:
        line, cells = body[0]
        if all(map(_RULE.fullmatch, filter(None, cells))) and cells.count("") == headings.count(""):
            body = body[1:]
        elif headings[0] and not cells[0] and all(map(_UNIT.fullmatch, filter(None, cells))):
            skip(line, "gives only units")
            body = body[1:]
        if repeats := [line for line, cells in body if cells == headings]:
            for line in repeats:
                skip(line, "repeats the header")
            body = [row for row in body if row[1] != headings]
    if len(body) > 2 and _is_total(body[-1][1], body[:-1]):
        skip(body[-1][0], "holds the totals of those above")
        body = body[:-1]
    return body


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
