"""Changes to a list of items in YAML."""

from punchboard.core.values import field_name
from punchboard.spec.edits.splice import Cells, Rows, cannot_edit
from punchboard.spec.edits.yaml import KeyPath, YamlFile
from punchboard.spec.model import Table
from punchboard.spec.tables.cells import clean


class YamlItems:
    def __init__(self, table: Table, data: bytes) -> None:
        self._table, self._file = table, YamlFile(data, table.place.file)
        self._nodes = table.origin.nodes

    def set_cells(self, cells: Cells, to_utf8: bool) -> bytes:
        file = self._file
        for (row, field), text in cells.items():
            path = self._item(row)
            if (node := file.node(path)) and isinstance(node.value, str) and field != "name":
                file = file.set(path, {"name": node.value}, to_utf8=to_utf8)
            if not isinstance(self._nodes[row].value, str) or file.node(path) != node or field != "name":
                path = (*path, self._key(row, field) or self._table.columns.get(field, field))
            file = file.unshared(path).set(path, text, to_utf8=to_utf8)
        return file.data

    def add_rows(self, at: int, rows: Rows, to_utf8: bool) -> bytes:
        file, columns = self._file, self._table.columns
        near = self._item(max(at - 1, 0)) if self._nodes else (*(file.path_at(self._table.place) or ()), 0)
        *path, index = near
        for number, row in enumerate(rows, int(index) + (at > 0)):
            item = {columns.get(field, field): text for field, text in row.items() if text != ""}
            file = file.insert(
                tuple(path), number, item or {next(iter(columns), "name"): ""}, to_utf8=to_utf8
            )
        return file.data

    def remove_rows(self, rows: list[int], to_utf8: bool) -> bytes:
        file = self._file
        for row in rows:
            file = file.remove(self._item(row), to_utf8=to_utf8)
        return file.data

    def add_column(self, heading: str, to_utf8: bool) -> bytes:
        if not self._nodes:
            raise cannot_edit("a list with no items has no columns", self._table.place, "add a row first")
        return self.set_cells({(0, heading): ""}, to_utf8)

    def rename_column(self, field: str, heading: str, to_utf8: bool) -> bytes:
        file = self._file
        for path in self._written(field):
            file = file.rename(path, heading, to_utf8=to_utf8)
        return file.data

    def remove_column(self, field: str, to_utf8: bool) -> bytes:
        file = self._file
        for path in self._written(field):
            file = file.remove(path, to_utf8=to_utf8)
        return file.data

    def _written(self, field: str) -> list[KeyPath]:
        """Where the field's keys stand, each once, though `<<` may lend one to many items."""
        items = (node.value for node in self._nodes if isinstance(node.value, dict))
        values = [value for item in items for key, value in item.items() if field_name(clean(key)) == field]
        return list(dict.fromkeys(filter(None, map(self._file.path_of, values))))

    def _key(self, row: int, field: str) -> str | None:
        keys = self._nodes[row].value
        return (
            next((k for k in keys if field_name(clean(k)) == field), None) if isinstance(keys, dict) else None
        )

    def _item(self, row: int) -> KeyPath:
        if not self._nodes or (path := self._file.path_of(self._nodes[row])) is None:
            raise cannot_edit("this item is not written out in the file", self._table.items[row].place)
        return path
