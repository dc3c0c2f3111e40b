"""Cells, rows and columns."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from punchboard.core.diagnostics import GameError
from punchboard.core.names import safe_name
from punchboard.core.values import as_text, field_name
from punchboard.editor.change import Change
from punchboard.editor.edits.reading import items_of, keep_roles
from punchboard.editor.edits.renaming import follow_column
from punchboard.editor.messages import Message, QuestionError, RefusedError
from punchboard.editor.saving import csv_bytes, free_path
from punchboard.editor.snapshot import real
from punchboard.editor.views.table import cells_of, file_of, why_locked
from punchboard.spec.edits.table import TableFile
from punchboard.spec.model import Component, Table


def set_cells(change: Change, message: Message) -> None:
    """A block of `cells` from the column `field` on, into `rows`. Any further lines become new rows."""
    component = change.revision.component(message)
    table, block = (
        component.table,
        [Message({"cells": line}).each("cells", str) for line in message.each("cells", list)],
    )
    fields = list(table.columns)[list(table.columns).index(_field(component, message)) :]
    if (width := max(map(len, block), default=0)) > len(fields):
        raise RefusedError(
            f"That block is {width} columns wide, and only {len(fields)} fit here. Add columns first."
        )
    rows = _rows(change, table, message)
    cells = {
        (row, field): text
        for row, line in zip(rows, block, strict=False)
        for field, text in zip(fields, line, strict=False)
        if text != as_text(table.items[row].fields.get(field, ""))
    }
    # From the end, so that the lines of the rows above stay true.
    if more := [
        dict(zip(fields, line, strict=False)) for line in block[len(rows) :] if any(map(str.strip, line))
    ]:
        _edit(change, table, TableFile.add_rows, len(table.items), more)
    put_cells(change, table, cells)
    change.label = "Edit a cell" if len(cells) == 1 and not more else "Edit cells"


def put_cells(change: Change, table: Table, cells: Mapping[tuple[int, str], str]) -> None:
    if cells:
        _edit(change, table, TableFile.set_cells, cells)


def add_row(change: Change, message: Message) -> None:
    """Below the last of `rows`, or at the end. With `copy`, it is a copy of each of those."""
    component = change.revision.component(message)
    table, rows = component.table, _rows(change, component.table, message)
    title = component.reading.field("title") if component.reading.field("title") in table.columns else ""
    if not table.columns:
        name = {"name": f"{component.title} 1"}
        change.put(change.spec, ("components", component.name, "items"), [name])
        change.label, change.result["row"] = "Add a row", 0
        return
    if message.flag("copy"):
        new = [dict(zip(table.columns, cells_of(table, row), strict=True)) for row in rows]
    else:
        # A row with nothing in it would not be read.
        words = title or next((name for name in table.columns if name != component.quantity), "")
        new = [{name: text for name, text in ((words, "New"), (component.quantity, "1")) if name}]
    taken = {as_text(item.fields.get(title, "")) for item in table.items}
    for fields in new if title else ():
        names = (f"{fields[title]} {number}" for number in range(2, len(taken) + 3))
        fields[title] = next(name for name in (fields[title], *names) if name not in taken)
        taken.add(fields[title])
    at = max(rows) + 1 if rows else len(table.items)
    _edit(change, table, TableFile.add_rows, at, new)
    change.label, change.result["row"] = "Copy rows" if message.flag("copy") else "Add a row", at


def remove_rows(change: Change, message: Message) -> None:
    table = change.revision.component(message).table
    if len(rows := _rows(change, table, message)) >= len(table.items):
        raise RefusedError("A table needs one row at least.")
    _edit(change, table, TableFile.remove_rows, rows)
    change.label = "Remove a row" if len(rows) == 1 else "Remove rows"


def add_column(change: Change, message: Message) -> None:
    """With `field`, it starts as a copy of that column."""
    component = change.revision.component(message)
    cells = {}
    if "field" in message:
        field = _field(component, message)
        cells = {row: as_text(item.fields.get(field, "")) for row, item in enumerate(component.table.items)}
    change.result["field"] = new_column(change, component, message.text("heading"), cells)
    change.label = "Add a column"


def new_column(change: Change, component: Component, heading: str, cells: Mapping[int, str]) -> str:
    """Gives its field."""
    _edit(change, _with_headings(change, component), TableFile.add_column, heading)
    table = change.reloaded().components[component.name].table if cells else component.table
    field = next((name for name in table.columns if name not in component.table.columns), field_name(heading))
    put_cells(change, table, {(row, field): text for row, text in cells.items() if text})
    return field


def rename_column(change: Change, message: Message) -> None:
    component = change.revision.component(message)
    field, heading = _field(component, message), message.text("heading")
    _edit(change, _with_headings(change, component), TableFile.rename_column, field, heading)
    follow_column(change, component, field, heading)
    with suppress(GameError):  # the change is about to be refused for that
        keep_roles(change, component, {field: heading})
    change.label = "Rename a column"


def _with_headings(change: Change, component: Component) -> Table:
    """Its table, which gets a row of headings if it has none."""
    table = component.table
    if not (table.lacks_headings and table.origin.format == "text"):
        return table
    _edit(change, table, TableFile.add_headings)
    if len(change.reloaded().components[component.name].table.items) != len(table.items):
        items_of(change, component).at("header").put(change, table.place.line)
    keep_roles(change, component)
    return change.reloaded().components[component.name].table


def remove_column(change: Change, message: Message) -> None:
    component = change.revision.component(message)
    _edit(change, component.table, TableFile.remove_column, field := _field(component, message))
    follow_column(change, component, field, None)
    change.label = "Remove a column"


def copy_to_csv(change: Change, message: Message) -> None:
    """The component reads the copy from then on. The original stays as it is."""
    component = change.revision.component(message)
    table = component.table
    if why_locked(table) not in ("workbook", "link"):
        raise RefusedError("This table can be edited as it is.")
    stem = [table.origin.path.stem if table.origin.path else change.game.id, table.origin.sheet or ""]
    path = free_path(table.folder / f"{safe_name(' '.join(stem))}.csv")
    rows = [list(table.columns.values()), *(cells_of(table, row) for row in range(len(table.items)))]
    change.create(path, csv_bytes(rows))
    keys = ("components", component.name, "items")
    old = change.yaml(change.spec).node(keys)
    kept = (
        {k: v.data() for k, v in old.value.items() if k in ("count", "guess")}
        if old and isinstance(old.value, dict)
        else {}
    )
    if "guess" in kept:
        kept["keep_rows"] = "all"  # those that were left out are not in the copy
    name = relative(path, change.spec.parent)
    change.put(change.spec, keys, {"file": name, **kept} if kept else name)
    keep_roles(change, component)
    change.label = "Copy to CSV"
    change.note = f"You are now editing “{path.name}”. The original stays as it is."


def relative(path: Path, folder: Path) -> str:
    return Path(os.path.relpath(real(path), real(folder))).as_posix()


def _edit(change: Change, table: Table, edit: Callable[..., bytes], *arguments: object) -> None:
    if why_locked(table) or (path := file_of(table)) is None:
        raise RefusedError("This table is never rewritten. Change it where it was made, or copy it to CSV.")
    change.tables |= {name for name, component in change.game.components.items() if component.table is table}
    change.encoded(path, partial(edit, TableFile(table, change.read(path)), *arguments))


def _field(component: Component, message: Message) -> str:
    if (field := message.text("field")) not in component.table.columns:
        raise RefusedError("That column is no longer in the table.")
    return field


def _rows(change: Change, table: Table, message: Message) -> list[int]:
    """If the file has changed since the page read it, rows are found again by the cells that each `was`."""
    rows, was = message.each("rows", int), message.each("was", list)
    if change.outdated and len(was) == len(rows):
        now = [cells_of(table, row) for row in range(len(table.items))]
        lost = [cells for cells in was if cells not in now]
        if lost and "overwrite" not in message:
            typed = " ".join(as_text(line) for line in message.each("cells", list))[:200]
            text = "This row was changed in another program meanwhile." + (
                f" You typed “{typed}”." if typed else ""
            )
            raise QuestionError(
                "overwrite", f"{text} Undo brings the other version back.", {"yes": "Go ahead"}
            )
        rows = [
            now.index(cells) if cells in now and now[row : row + 1] != [cells] else row
            for row, cells in zip(rows, was, strict=True)
        ]
    if not all(0 <= row < len(table.items) for row in rows):
        raise RefusedError("That row is no longer in the table.")
    return rows
