"""Files that are dropped onto the page: pictures and fonts."""

import os
from pathlib import Path, PurePosixPath

from punchboard.core import limits
from punchboard.core.names import is_safe_name, safe_name
from punchboard.core.storage import DISK
from punchboard.core.values import as_text
from punchboard.editor.change import Change
from punchboard.editor.edits.elements import add_element, set_property
from punchboard.editor.edits.table import new_column, put_cells, relative
from punchboard.editor.messages import Message, RefusedError
from punchboard.editor.saving import numbered
from punchboard.editor.snapshot import FONT_SUFFIXES
from punchboard.editor.views.table import why_locked
from punchboard.editor.wording import findable
from punchboard.render.html import counted
from punchboard.spec.columns.contents import PICTURE_SUFFIXES
from punchboard.spec.model import Component


def add_files(change: Change, message: Message) -> None:
    """Onto an `element`, onto the piece with `place`, or else into the table."""
    component, files = change.revision.component(message), message.files()
    for name, data in files:
        if not name.lower().endswith((*PICTURE_SUFFIXES, *FONT_SUFFIXES)):
            raise RefusedError(
                f"“{name}” is neither a picture (PNG, JPEG, WebP or SVG) nor a font (TTF or OTF)."
            )
        if len(data) > limits.BINARY_FILE_BYTES:
            raise RefusedError(f"“{name}” is over the limit of {limits.BINARY_FILE_BYTES // 2**20} MB.")
    if not files:
        return
    name, data = files[0]
    if name.lower().endswith(FONT_SUFFIXES):
        _add_font(change, message, name, data)
    elif "element" in message or message.flag("place"):
        path = relative(_store(change, component.table.folder / "art", name, data), component.table.folder)
        edit = set_property if "element" in message else add_element
        edit(change, Message({**message.entries, "key": "image", "kind": "image", "value": path}))
    else:
        _into_table(change, component, message, dict(files))


def _add_font(change: Change, message: Message, name: str, data: bytes) -> None:
    path = _store(change, change.spec.parent / "fonts", name, data)
    change.put(change.spec, ("fonts", path.stem), relative(path, change.spec.parent))
    if "element" in message:
        set_property(change, Message({**message.entries, "key": "font", "value": path.stem}))
    change.label, change.note = "Add a font", f"“{path.stem}” is now among the fonts."


def _into_table(change: Change, component: Component, message: Message, files: dict[str, bytes]) -> None:
    """Each goes where a cell already names it, or to the row of its name, or to the rows from `row` on."""
    table, named = component.table, _missing(component)
    field = message.text("field")
    roles = {column.field: column.role for column in component.reading.columns}
    if roles.get(field) not in ("art", "front", "back") and (
        not field or any(i.fields.get(field, "") != "" for i in table.items)
    ):
        field = component.reading.field("art") or component.reading.field("front")
    title = component.reading.field("title")
    rows = {_key(as_text(item.fields.get(title, ""))): row for row, item in enumerate(table.items)}
    cells: dict[int, str] = {}
    free = iter(range(message.whole("row"), len(table.items)))
    for name, data in files.items():
        stem, suffix = os.path.splitext(name)
        if wanted := named.get(name.casefold()) or named.get(stem.casefold()):
            change.create(
                table.folder / (wanted if wanted.lower().endswith(suffix.lower()) else wanted + suffix), data
            )
        elif table.pictures:
            _store(change, table.folder, name, data)
        elif why_locked(table):
            _store(change, table.folder, name, data)
            change.note = "No cell names this picture yet. Type its name in your spreadsheet, and save that."
        else:
            by_name = rows.get(_key(stem)) if len(files) > 1 or "field" not in message else None
            if (
                row := by_name if by_name is not None else next((r for r in free if r not in cells), None)
            ) is None:
                raise RefusedError("There are more pictures than rows. Add rows first.")
            cells[row] = relative(_store(change, table.folder / "art", name, data), table.folder)
    if cells and field in table.columns:
        put_cells(change, table, {(row, field): text for row, text in cells.items()})
    elif cells:
        new_column(
            change, component, next(h for h in ("art", "picture", "art 2") if h not in table.columns), cells
        )
    change.label = "Add pictures" if len(files) > 1 else "Add a picture"
    change.note = change.note or f"Added {counted(len(files), 'picture')}."


def _missing(component: Component) -> dict[str, str]:
    """The pictures that cells name and that are not there, by their file's name."""
    table, roles = component.table, ("art", "front", "back")
    art = {column.field for column in component.reading.columns if column.role in roles}
    cells = (
        (field, as_text(value).strip().replace("\\", "/"))
        for item in table.items
        for field, value in item.fields.items()
    )
    paths = {
        text for field, text in cells if text and (field in art or text.lower().endswith(PICTURE_SUFFIXES))
    }
    return {
        PurePosixPath(path).name.casefold(): path
        for path in sorted(paths)
        if "://" not in path
        and not any(DISK.exists(table.folder / f"{path}{end}") for end in ("", *PICTURE_SUFFIXES))
    }


def _key(text: str) -> str:
    return "".join(filter(str.isalnum, findable(text)))


def _store(change: Change, folder: Path, name: str, data: bytes) -> Path:
    """Under a name that is free, unless this very file is there already."""
    stem, suffix = os.path.splitext(name)
    for path in numbered(folder / f"{stem if is_safe_name(stem) else safe_name(stem)}{suffix.lower()}"):
        if not os.path.lexists(path) and not change.creates(path):
            change.create(path, data)
            break
        if path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data:
            break
    return path
