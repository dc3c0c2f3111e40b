"""Breaks a flow of rows into columns and pages."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from punchboard.rulebook.pages.rows import ColumnRow, height_of


class Column(NamedTuple):
    #: From 0 at the left.
    position: int
    #: In mm below the top of the page's text.
    top: float
    column_rows: list[ColumnRow]


def paginate(flow: Sequence[ColumnRow], columns: int, height: float) -> list[list[Column]]:
    """The columns of each page. They are balanced above anything wide, and at the end."""
    pages: list[list[Column]] = [[]]
    y = 0.0
    for wide, group in groupby(flow, lambda column_row: column_row.wide or columns == 1):
        column_rows, start, across = list(group), 0, 1 if wide else columns
        y += max(column_rows[0].gap, 3.0) if y else 0.0
        while start < len(column_rows):
            ends = _breaks(column_rows, start, across, height - y, force=not y)
            if ends[-1] == len(column_rows):
                ends = _balanced(column_rows, start, across, height - y) or ends
            top = y
            for position, end in enumerate(ends):
                if end > start:
                    head = column_rows[start].repeat
                    pages[-1].append(Column(position, top, [*filter(None, [head]), *column_rows[start:end]]))
                    y, start = max(y, top + height_of(pages[-1][-1].column_rows)), end
            if start < len(column_rows):
                pages.append([])
                y = 0.0
    return pages


def _balanced(column_rows: Sequence[ColumnRow], start: int, across: int, room: float) -> list[int] | None:
    """The breaks that make the tallest column as short as it can be."""
    best, low, high = None, 0.0, room
    while across > 1 and high - low > 0.5:
        middle = (low + high) / 2
        ends = _breaks(column_rows, start, across, middle, force=False)
        if ends[-1] == len(column_rows):
            best, high = ends, middle
        else:
            low = middle
    return best


def _breaks(column_rows: Sequence[ColumnRow], start: int, across: int, room: float, force: bool) -> list[int]:
    """Where each column ends. With `force`, what must stay together but fits nowhere is split after all."""
    ends = []
    for _ in range(across):
        allowed = fitting = start
        used = head.height if start < len(column_rows) and (head := column_rows[start].repeat) else 0.0
        for index in range(start, len(column_rows)):
            column_row = column_rows[index]
            used += column_row.height + (column_row.gap if index > start else 0.0)
            if used > room:
                break
            fitting = index + 1
            if not column_row.keep or fitting == len(column_rows):
                allowed = fitting
        start = min(max(fitting, start + 1), len(column_rows)) if force and allowed == start else allowed
        ends.append(start)
    return ends
