"""What the reader of a table format is given, and what it gives back."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from punchboard.core.diagnostics import Place, Report
from punchboard.core.files import Root
from punchboard.spec.model import Table


def is_link(source: str) -> bool:
    """Whether `source` is a web address. Only those of Google Sheets can be read."""
    return re.match(r"[a-z][a-z0-9+.-]+://|docs\.google\.com/", source.strip(), re.IGNORECASE) is not None


class TableOptions(NamedTuple):
    """What settles an ambiguous file. None leaves the choice to the reader."""

    sheets: tuple[str, ...] = ()
    all_sheets: bool = False
    encoding: str | None = None
    header: bool = True
    #: The line of the header.
    header_row: int | None = None
    separator: str | None = None
    #: The decimal mark: `comma` or `point`.
    decimal: str | None = None
    offline: bool = False
    #: Whether rows, columns and formatting are judged, as those of a bare table are.
    guess: bool = False
    #: Whether only the size and the headings matter, so that pictures need not be unpacked.
    glance: bool = False
    #: Whether hints name flags, and not the keys of a spec.
    bare: bool = False
    #: Lines that are items whatever they look like, or `all`. `SHEET:` may come first.
    keep_rows: tuple[str, ...] = ()
    #: Headings or column numbers, each with its role. `SHEET:` may come first.
    roles: tuple[tuple[str, str], ...] = ()
    #: The kinds of row that are left out with no warning.
    leave_out: tuple[str, ...] = ()

    def within(self, sheet: str | None) -> "TableOptions":
        """With this sheet's name taken off whatever starts with it."""

        def own(key: str) -> str:
            head, colon, rest = key.partition(":")
            return (
                rest.strip()
                if colon and sheet and head.strip().casefold() == sheet.strip().casefold()
                else key
            )

        roles = tuple((own(key), role) for key, role in self.roles)
        return self._replace(keep_rows=tuple(map(own, self.keep_rows)), roles=roles)

    def keeps(self, line: int) -> bool:
        return bool(self.keep_rows) and ("all" in self.keep_rows or str(line) in self.keep_rows)

    def say(self, flag: str, key: str) -> str:
        """A remedy, as this table's user would give it."""
        return f"pass `{flag}`" if self.bare else f"write `{key}`"

    def say_keep(self, line: int) -> str:
        return self.say(f"--keep-row {line}", f"items: {{file: …, keep_rows: [{line}]}}")

    def say_role(self, column: object, role: str) -> str:
        typed = f"{column}={role}"
        flag = typed if re.fullmatch(r"[\w=-]+", typed) else f'"{typed}"'
        key = column if re.fullmatch(r"[\w -]+", str(column)) else f'"{column}"'
        return self.say(f"--column {flag}", f"columns: {{{key}: {role}}}")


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


class SheetReader(NamedTuple):
    """One of the tables in a file: a sheet of a workbook, a list under a key, a table under a heading."""

    #: None in a format that holds only one.
    name: str | None
    #: Gives None if the sheet is empty.
    read: Callable[[TableSource], Table | None]
    hidden: bool = False
