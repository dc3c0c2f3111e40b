"""Rows that have too many cells, since a text in them holds the separator and has no quotes round it."""

import re
from collections.abc import Sequence
from functools import cache

from punchboard.core.diagnostics import warning
from punchboard.core.values import quote, read_number
from punchboard.spec.columns.contents import Contents, is_picture
from punchboard.spec.tables.cells import unwrapped
from punchboard.spec.tables.header import SAMPLE_ROWS, Row
from punchboard.spec.tables.source import TableSource


class Mender:
    """Joins the cells of such rows again, where there is only one sensible way."""

    def __init__(self, lines: Sequence[str], separator: str, source: TableSource) -> None:
        self._lines, self._separator, self._source = lines, separator, source
        mark = re.escape(separator)
        self._cell = re.compile(rf'( *+"(?:[^"]++|"")*+" *|[^{mark}]*+){mark}')
        #: By line, the places of the cells that carry on the one before, from 0.
        self.joined: dict[int, frozenset[int]] = {}

    def mend(self, width: int, rows: list[Row]) -> list[Row]:
        """`width` is that of their header."""
        if not any(len(cells) > width for _, cells in rows):
            return rows
        sound = [row for row in rows if len(row[1]) == width][:SAMPLE_ROWS]
        column = cache(lambda index: Contents(cells[index] for _, cells in sound))
        # Unless the file has spaces after its own separators, one that has is punctuation.
        spaced = any(cell[:1] == " " for line, _ in sound[:50] for cell in self._typed(line)[1:])
        readings: dict[int, dict[frozenset[int], list[str]]] = {}
        for line, cells in rows:
            if len(cells) > width and len(typed := self._typed(line)) == len(cells):
                ways = {way: self._joined(cells, typed, way) for way in _ways(typed, width, spaced=spaced)}
                readings[line] = {
                    way: row
                    for way, row in ways.items()
                    if all(_fits(c, column(n)) for n, c in enumerate(row))
                }
        mended = dict(rows)
        # Whoever lists things in one cell does so in one column. Its other cells may hold the same things.
        lists = {
            min(way)
            for line, ways in readings.items()
            for way in ways
            if mended[line][max(way)] in column(min(way) - 1).distinct
        }
        for line, ways in readings.items():
            likely = [way for way in ways if len(ways) == 1 or {min(way)} == lists]
            if len(likely) == 1:
                self._say(line, mended[line], likely[0], ways[likely[0]])
                self.joined[line], mended[line] = likely[0], ways[likely[0]]
        return list(mended.items())

    def _typed(self, line: int) -> list[str]:
        return self._cell.findall(self._lines[line - 1] + self._separator)

    def _joined(self, cells: list[str], typed: list[str], way: frozenset[int]) -> list[str]:
        starts = [index for index in range(len(cells)) if index not in way]
        return [
            cells[start] if end == start + 1 else unwrapped(self._separator.join(typed[start:end]).strip())
            for start, end in zip(starts, [*starts[1:], len(cells)], strict=True)
        ]

    def _say(self, line: int, cells: list[str], way: frozenset[int], row: list[str]) -> None:
        message = (
            f"this row has {len(cells)} cells but the header has {len(row)}, "
            f"so {quote(row[min(way) - 1])} is read as one"
        )
        hint = f"put quotes round text that holds {self._separator!r}"
        fault = warning("extra-cells", message, self._source.at(line), hint)
        self._source.report.add(fault, group=(self._source.name, "joined"), subject=f"line {line}")


def _ways(typed: list[str], width: int, *, spaced: bool) -> list[frozenset[int]]:
    """Each is the cells that would carry on the one before."""
    extra = len(typed) - width
    loose = frozenset(n for n, cell in enumerate(typed) if n and cell[:1] == " " and cell.strip())
    if not spaced and len(loose) == extra:
        return [loose]
    if not "".join(typed[width:]).strip():
        return []  # only spare separators at its end
    runs = (range(start, start + extra + 1) for start in range(width))
    worded = (
        run for run in runs if all(typed[n].strip() and read_number(typed[n].strip()) is None for n in run)
    )
    return [frozenset(run[1:]) for run in worded if spaced or loose <= set(run)]


def _fits(cell: str, column: Contents) -> bool:
    """Whether it is like the cells of the rows that are sound."""
    if not cell or not column.texts or cell in column.distinct:
        return True
    if column.numeric or column.figures:
        return len(cell) <= column.longest + 3
    if column.pictures:
        return is_picture(cell)
    few_kinds = len(column.texts) > 5 and 3 * len(column.distinct) <= len(column.texts)
    return len(cell) <= (column.longest + 8 if few_kinds else max(3 * column.longest, 24))
