"""What the reader of a table format is given."""

from pathlib import Path
from typing import NamedTuple

from punchboard.core.diagnostics import Place, Report
from punchboard.core.files import Root


class TableOptions(NamedTuple):
    """What settles an ambiguous file. None leaves the choice to the reader."""

    sheet: str | None = None
    encoding: str | None = None
    header: bool = True
    separator: str | None = None
    offline: bool = False


class TableSource(NamedTuple):
    """A table's bytes, and where they came from."""

    data: bytes
    #: The file or link, as messages give it.
    name: str
    #: Pictures that its cells name are looked for beside this path.
    path: Path
    root: Root
    options: TableOptions
    report: Report

    def at(self, line: int | None = None) -> Place:
        return Place(self.name, line)
