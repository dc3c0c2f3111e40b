"""Rows: the slices of a column, such as a line or a table's row, that a break never cuts through."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from punchboard.core.colors import Color
from punchboard.core.geometry import Box, rectangle, then, translation
from punchboard.impose.model import Placement
from punchboard.layout.face import Mark, Shape, Text


@dataclass(frozen=True, eq=False)
class Panel:
    """A ground behind a run of rows. It is painted in one piece in each column that the run reaches."""

    x: float
    width: float
    color: Color


@dataclass(eq=False, slots=True)
class ColumnRow:
    """Positions are mm from its top, and from the left of its column."""

    height: float
    marks: list[Mark] = field(default_factory=list)
    #: Faces of pieces, which are painted over the marks.
    placements: list[Placement] = field(default_factory=list)
    #: The room above it, unless it starts a column.
    gap: float = 0.0
    #: Whether it stays in one column with the next.
    keep: bool = False
    panels: tuple[Panel, ...] = ()
    #: What goes above it if it starts a column: its table's head.
    repeat: "ColumnRow | None" = None
    #: Whether it spans all the columns.
    wide: bool = False
    bookmark: str = ""

    def add(self, column_rows: Iterable["ColumnRow"], y: float = 0.0) -> None:
        """Paint other rows on this one, from `y` down."""
        grounds: dict[Panel, tuple[float, float]] = {}
        marks: list[Mark] = []
        for index, column_row in enumerate(column_rows):
            y += column_row.gap if index else 0.0
            shift = translation(0, y)
            for panel in column_row.panels:
                grounds[panel] = grounds[panel][0] if panel in grounds else y, y + column_row.height
            marks += [_lowered(mark, y) for mark in column_row.marks]
            self.placements += [p._replace(transform=then(p.transform, shift)) for p in column_row.placements]
            y += column_row.height
        self.marks += [bar(p.x, top, p.width, bottom - top, p.color) for p, (top, bottom) in grounds.items()]
        self.marks += marks


def _lowered(mark: Mark, by: float) -> Mark:
    if isinstance(mark, Text):
        return Text(mark.block, mark.x, mark.y + by, mark.color)
    return replace(mark, transform=then(mark.transform, translation(0, by)))


def bar(x: float, y: float, width: float, height: float, color: Color, radius: float = 0.0) -> Shape:
    return Shape(rectangle(Box(x, y, width, height), radius), color)


def height_of(column_rows: Sequence[ColumnRow]) -> float:
    return sum(column_row.gap + column_row.height for column_row in column_rows) - (
        column_rows[0].gap if column_rows else 0.0
    )


def hold_ends(column_rows: Sequence[ColumnRow]) -> None:
    """Let no break leave the first row or the last alone."""
    if len(column_rows) > 1:
        column_rows[0].keep = column_rows[-2].keep = True
