"""Rows that are commented out."""

import re

from punchboard.spec.tables.cells import ERROR_VALUE
from punchboard.spec.tables.header import Row

#: Neither `#1 Fan` nor `#ff0000`.
_COMMENT = re.compile(r"//|#(?![0-9]|(?:[0-9a-f]{3}){1,2}$|$)", re.IGNORECASE)


def comments(rows: list[Row]) -> list[int]:
    """The lines that start with `#` or `//`, unless most names do."""
    marked = [(line, cells) for line, cells in rows if cells[0][:1] in ("#", "/") and _is_comment(cells[0])]
    remarks = [line for line, cells in marked if cells[0].startswith(("# ", "//", "##"))]
    if 2 * (len(marked) - len(remarks)) > len(rows) - len(remarks):
        return remarks
    return [line for line, _ in marked] if len(marked) < len(rows) else []


def _is_comment(cell: str) -> bool:
    return bool(_COMMENT.match(cell)) and not ERROR_VALUE.match(cell)
