"""Rows of cells as a table."""

from punchboard.core.values import field_name, typed
from punchboard.spec.model import Item, Table
from punchboard.spec.tables.source import Source


def table_from_rows(rows: list[tuple[int, list[str]]], source: Source) -> Table:
    line, headings = rows[0] if rows else (1, [])
    columns = {field_name(heading): heading for heading in headings}
    blanks = dict.fromkeys(columns, "")
    items = tuple(
        Item(blanks | dict(zip(columns, map(typed, cells), strict=False)), source.at(at))
        for at, cells in rows[1:]
    )
    return Table(items, columns, source.path.parent, source.at(line))
