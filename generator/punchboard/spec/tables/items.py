"""A list of YAML mappings as a table."""

from pathlib import Path

from punchboard.core import limits
from punchboard.core.diagnostics import Place, Report, error
from punchboard.core.values import Value, field_name, typed
from punchboard.spec.model import Item, Table
from punchboard.spec.nodes import Node
from punchboard.spec.origin import Origin
from punchboard.spec.tables.cells import check_cells, clean, too_many_columns, too_many_rows


def table_from_nodes(
    entries: list[Node], folder: Path, place: Place, report: Report, path: Path | None = None
) -> Table:
    """One item an entry. An entry that is a single value is an item with that `name`."""
    if len(entries) > limits.PIECES:
        raise too_many_rows(place)
    columns: dict[str, str] = {}
    found = [(fields, entry) for entry in entries if (fields := _fields(entry, columns, report))]
    if len(columns) > limits.TABLE_COLUMNS:
        raise too_many_columns(place)
    check_cells(len(found) * len(columns), place)
    blanks = dict.fromkeys(columns, "")
    items = tuple(Item(blanks | fields, entry.place) for fields, entry in found)
    numbers = {name: number for number, name in enumerate(columns, 1)}
    origin = Origin(
        "yaml" if path else "inline", path, numbers=numbers, nodes=tuple(entry for _, entry in found)
    )
    return Table(items, columns, folder, place, origin=origin)


def _fields(entry: Node, columns: dict[str, str], report: Report) -> dict[str, Value]:
    if isinstance(entry.value, list):
        hint = "write `key: value` pairs, as in `- {name: Sword, cost: 2}`"
        fault = error("bad-value", "an item must be a mapping, not a list", entry.place, hint)
        report.add(fault, group=(entry.place.file, "item"), subject=f"line {entry.place.line}")
        return {}
    if entry.value == "":
        return {}
    fields: dict[str, Value] = {}
    for key, node in ({"name": entry} if isinstance(entry.value, str) else entry.value).items():
        heading = clean(key)
        name = field_name(heading)
        if name in fields:
            message = f"this item has two keys that both mean `{name}`"
            hint = "rename one: capitals and spaces do not tell keys apart"
            fault = error("repeated-column", message, node.key_place or node.place, hint)
            report.add(fault, group=(entry.place.file, name), subject=f"line {entry.place.line}")
        columns.setdefault(name, heading)
        fields[name] = _value(node)
    return fields


def _value(node: Node) -> Value:
    if isinstance(node.value, str):
        return typed(clean(node.value))
    if isinstance(node.value, list):
        return [_value(entry) for entry in node.value]
    return {typed(clean(key)): _value(entry) for key, entry in node.value.items()}
