"""Where a table's cells came from, and what else its file holds."""

from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Literal, NamedTuple

from punchboard.spec.nodes import Node

#: `inline` is a list in a spec, or no list at all. `text` is CSV, TSV or TXT, and `yaml` takes in JSON.
Format = Literal["inline", "text", "markdown", "xlsx", "ods", "yaml", "pictures"]

#: Why a hidden column is aside. It may still hold the quantity.
HIDDEN = "It is hidden in the sheet."


class LeftOut(NamedTuple):
    """A row that is no item."""

    line: int
    code: str
    why: str


class UnreadSheet(NamedTuple):
    file: str
    #: None for a file of one table, in a folder of tables.
    sheet: str | None
    rows: int


class Origin(NamedTuple):
    format: Format = "inline"
    #: None where there is no file to change: a link, a folder of pictures, or a list in a spec.
    path: Path | None = None
    #: Of a text file. Decoding with it keeps any byte order mark, so encoding gives the same bytes back.
    encoding: str | None = None
    #: Blank for a file of one column.
    separator: str = ""
    #: The sheet of a workbook, the key of a YAML list, or the heading above a Markdown table.
    sheet: str | None = None
    #: The column of each field, counting from 1.
    numbers: Mapping[str, int] = MappingProxyType({})
    #: The line of each later header, with the `numbers` of the rows below it.
    sections: tuple[tuple[int, Mapping[str, int]], ...] = ()
    #: By line, the cells that are read as part of the one before, counting from 0.
    joined: Mapping[int, frozenset[int]] = MappingProxyType({})
    #: For YAML, the node of each item, in the order of the table's items.
    nodes: tuple[Node, ...] = ()
    left_out: tuple[LeftOut, ...] = ()
    #: Rows that are items because a spec says so, though they are plainly sums or filler.
    doubtful: tuple[LeftOut, ...] = ()
    #: The lines that the user has said are items.
    kept: frozenset[int] = frozenset()
    #: Fields that the sheet itself keeps out of sight, each with the reason.
    aside: Mapping[str, str] = MappingProxyType({})
    #: Fields that name fronts or backs, none of which is there.
    lost: frozenset[str] = frozenset()
    #: Fields that are headed as fronts, though their pictures have too many shapes to be whole cards.
    unfinished: frozenset[str] = frozenset()
    unread_sheets: tuple[UnreadSheet, ...] = ()
    #: Whether it was chosen among the sheets of a workbook, so that a row's number alone does not find it.
    chosen_sheet: bool = False

    @property
    def on_sheet(self) -> str:
        """What ends a message about one of its rows."""
        return f", on the sheet `{self.sheet}`" if self.chosen_sheet else ""

    def column(self, field: str, line: int | None) -> int | None:
        """The column, from 1, in which the row on this line has a field."""
        above = [numbers for start, numbers in self.sections if start < (line or 0)]
        return (above[-1] if above else self.numbers).get(field)
