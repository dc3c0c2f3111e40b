"""What the reader of a table format is given."""

import re
from pathlib import Path
from typing import NamedTuple

from punchboard.core.diagnostics import Place, Report
from punchboard.core.files import Root


def is_link(source: str) -> bool:
    """Whether `source` is a web address. Only those of Google Sheets can be read."""
    return re.match(r"[a-z][a-z0-9+.-]+://|docs\.google\.com/", source.strip(), re.IGNORECASE) is not None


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

    @property
    def file(self) -> Path | None:
        """None for a link."""
        return None if is_link(self.name) else self.path

    def at(self, line: int | None = None) -> Place:
        return Place(self.name, line)
