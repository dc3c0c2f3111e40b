"""Tables of items, read from files as designers keep them."""

import re
from importlib import import_module
from pathlib import Path

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, Place, Report, error
from punchboard.core.files import Root, shown
from punchboard.host.desktop import require_network
from punchboard.spec.columns.contents import is_picture
from punchboard.spec.model import Table
from punchboard.spec.tables.sheets import read_sheets
from punchboard.spec.tables.source import SheetReader, TableOptions, TableSource, is_link

__all__ = ["TABLE_SUFFIXES", "TableOptions", "is_link", "read_table", "read_tables"]

#: Suffix to the module of this package whose `sheets(source: TableSource) -> list[SheetReader]` reads it.
_READERS = {
    ".csv": "delimited",
    ".tsv": "delimited",
    ".tab": "delimited",
    ".txt": "delimited",
    ".xlsx": "xlsx",
    ".xlsm": "xlsx",
    ".ods": "ods",
    ".yaml": "yaml_list",
    ".yml": "yaml_list",
    ".json": "yaml_list",
    ".md": "markdown",
    ".markdown": "markdown",
}
TABLE_SUFFIXES = tuple(_READERS)


def read_table(
    source: str, folder: Path, root: Root, place: Place, options: TableOptions, report: Report
) -> Table:
    """Read a file, a folder or glob of pictures, or a Google Sheets link, as named at `place`.

    Raises GameError if there is no table to give. Faults in single rows go to `report`.
    """
    return read_tables(source, folder, root, place, options, report)[0]


def read_tables(
    source: str, folder: Path, root: Root, place: Place, options: TableOptions, report: Report
) -> list[Table]:
    """The same, with a table for each sheet that the options choose."""
    if is_link(source):
        require_network(place)
        from punchboard.spec.tables.google_sheets import download, with_linked_sheet

        link = source.strip()
        options = with_linked_sheet(link, options)
        data = download(link, place, options, report)
        return _read(TableSource(data, link, folder / "sheet.csv", root, options, report))
    real = root.locate(source, folder, place)
    is_pattern = re.search(r"[*?[]", source) and not root.storage.exists(real)
    if root.storage.is_folder(real) or is_pattern or is_picture(source):
        from punchboard.spec.tables.pictures import read_pictures

        return [read_pictures(source, folder, root, place, options, report)]
    path = folder / source.replace("\\", "/")
    data = root.read(path, place, limits.TEXT_FILE_BYTES)
    return _read(TableSource(data, shown(path), path, root, options, report))


def _read(source: TableSource) -> list[Table]:
    reader = _READERS.get(_true_suffix(source))
    if reader is None:
        hint = "save it as one of: " + ", ".join(TABLE_SUFFIXES)
        raise GameError(error("bad-table", "this kind of file is not a table", source.at(), hint))

    def read(report: Report) -> list[Table]:
        reporting = source._replace(report=report)
        sheets: list[SheetReader] = import_module(f"{__name__}.{reader}").sheets(reporting)
        return read_sheets(sheets, reporting)

    return source.root.storage.remember(
        (source.data, source.name, source.path, source.options), read, source.report
    )


def _true_suffix(source: TableSource) -> str:
    """The suffix that the file should have: renaming a workbook to `.csv` does not convert it."""
    data, suffix = source.data, source.path.suffix.lower()
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        message = "this is an Excel 97–2003 workbook, or one locked with a password"
        raise GameError(error("bad-table", message, source.at(), "save it as .xlsx, with no password"))
    zipped = data.startswith(b"PK\x03\x04")
    if zipped and (b"xl/workbook." in data or b"[Content_Types].xml" in data):
        return ".xlsx"
    if zipped and b"META-INF/manifest.xml" in data:
        return ".ods"
    if not zipped and _READERS.get(suffix) in ("xlsx", "ods"):
        return ".csv"
    return suffix
