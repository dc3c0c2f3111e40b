"""Whether a figure in a row is worked out from the rows above it."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from punchboard.core.values import read_number
from punchboard.spec.tables.header import Row


@dataclass
class Figures:
    """The numbers of one column, in the items above some row."""

    total: float = 0
    cells: int = 0
    largest: float = 0
    #: The same since the last subtotal, heading or empty line.
    part: float = 0
    part_cells: int = 0
    #: Since the last subtotal or heading, whatever empty lines there are.
    block: float = 0
    block_cells: int = 0
    upto: int = 0

    def add_up_to(self, number: float) -> bool:
        sums = ((self.total, self.cells), (self.part, self.part_cells), (self.block, self.block_cells))
        return number > 0 and any(cells > 1 and math.isclose(number, total) for total, cells in sums)

    def average_to(self, number: float) -> bool:
        """Allowing for a mean that is shown to one decimal."""
        slack = 1e-9 if number == int(number) else 0.051
        return self.cells > 1 and abs(number - self.total / self.cells) < slack


class RunningFigures:
    """Asked about rows from the top down. A column is added up only if it is asked about."""

    def __init__(self, rows: Sequence[Row], left_out: Collection[int]) -> None:
        """`left_out` holds the lines that are no items, and may grow."""
        self._rows, self._left_out = rows, left_out
        self._columns: dict[int, Figures] = {}

    def above(self, position: int, column: int) -> Figures:
        figures = self._columns.setdefault(column, Figures())
        for index in range(figures.upto, position):
            line, cells = self._rows[index]
            if index and line > self._rows[index - 1][0] + 1:
                figures.part = figures.part_cells = 0
            if line in self._left_out:
                figures.part = figures.part_cells = figures.block = figures.block_cells = 0
            elif (number := read_number(cells[column])) is not None:
                figures.total, figures.cells = figures.total + number, figures.cells + 1
                figures.part, figures.part_cells = figures.part + number, figures.part_cells + 1
                figures.block, figures.block_cells = figures.block + number, figures.block_cells + 1
                figures.largest = max(figures.largest, number)
        figures.upto = position
        return figures
