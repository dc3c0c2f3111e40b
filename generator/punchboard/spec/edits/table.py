"""Changes to a table: a CSV, TSV or Markdown file, or a list in YAML. A workbook is never rewritten."""

from collections.abc import Iterable

from punchboard.core.values import field_name
from punchboard.spec.edits.delimited import DelimitedTable
from punchboard.spec.edits.splice import Cells, Rows, cannot_edit
from punchboard.spec.edits.yaml_items import YamlItems
from punchboard.spec.model import Table
from punchboard.spec.tables.cells import clean


class TableFile:
    """`data` is the file that `table` was read from; for a list in a spec, the spec. An edit gives bytes."""

    def __init__(self, table: Table, data: bytes) -> None:
        self._table = table
        if table.origin.format in ("yaml", "inline"):
            self._file: YamlItems | DelimitedTable = YamlItems(table, data)
        elif table.origin.format in ("text", "markdown") and table.origin.path:
            self._file = DelimitedTable(table, data)
        else:
            raise cannot_edit("this table is never rewritten", table.place, "change it where it was made")

    def set_cells(self, cells: Cells, *, to_utf8: bool = False) -> bytes:
        return self._file.set_cells(cells, to_utf8)

    def add_rows(self, at: int, rows: Rows, *, to_utf8: bool = False) -> bytes:
        """Before the item at `at`."""
        return self._file.add_rows(min(max(at, 0), len(self._table.items)), rows, to_utf8)

    def remove_rows(self, rows: Iterable[int], *, to_utf8: bool = False) -> bytes:
        return self._file.remove_rows(sorted(set(rows), reverse=True), to_utf8)

    def add_headings(self, *, to_utf8: bool = False) -> bytes:
        """To a table that `lacks_headings`: those that its columns go by."""
        assert isinstance(self._file, DelimitedTable)
        return self._file.add_headings(to_utf8)

    def add_column(self, heading: str, *, to_utf8: bool = False) -> bytes:
        return self._file.add_column(self._new(heading, ""), to_utf8)

    def rename_column(self, field: str, heading: str, *, to_utf8: bool = False) -> bytes:
        return self._file.rename_column(field, self._new(heading, field), to_utf8)

    def remove_column(self, field: str, *, to_utf8: bool = False) -> bytes:
        if len(self._table.columns) == 1:
            raise cannot_edit("a table needs one column at least", self._table.place, "add another first")
        return self._file.remove_column(field, to_utf8)

    def _new(self, heading: str, old: str) -> str:
        name = field_name(clean(heading))
        if not name or (name != old and name in self._table.columns):
            message = f"there is a column `{heading}` already" if name else "a column needs a heading"
            raise cannot_edit(message, self._table.place, "choose another name")
        return clean(heading)
