"""Pictures that a cell names nearly right: in a folder beside the table, or with other capitals."""

import os
from collections.abc import Iterable
from itertools import islice
from pathlib import PurePosixPath
from unicodedata import normalize

from punchboard.core.files import Root
from punchboard.core.values import as_text
from punchboard.spec.columns.contents import PICTURE_SUFFIXES, is_picture
from punchboard.spec.model import Table

#: A table may lie in a folder that holds a whole life's files.
_FOLDERS = 200
_DEPTH = 3
_BUILT = ("output", "node_modules")


def with_found_pictures(table: Table, fields: Iterable[str], root: Root) -> Table:
    """In which each such cell holds the picture's true path. One that could mean two files stays as it is."""
    fields = list(fields)
    named = {cell for item in table.items for name in fields if isinstance(cell := item.fields[name], str)}
    lost = [cell for cell in named if cell and "://" not in cell and not _is_there(cell, table, root)]
    if not lost:
        return table
    files = _pictures_below(table, root)
    found = {cell: path for cell in lost if (path := _match(cell, files))}
    if not found:
        return table
    items = []
    for item in table.items:
        cells = ((name, item.fields[name]) for name in fields)
        mended = {name: found[cell] for name, cell in cells if isinstance(cell, str) and cell in found}
        items.append(item._replace(fields=item.fields | mended))
    return table._replace(items=tuple(items))


def lost_fields(table: Table, fields: Iterable[str], root: Root) -> frozenset[str]:
    """Those that name no picture that is there."""

    def has_one(name: str) -> bool:
        cells = dict.fromkeys(as_text(item.fields[name]).strip() for item in table.items)
        files = (cell if is_picture(cell) else cell.rpartition("#")[0] or cell for cell in cells)
        return any(
            _is_there(file + suffix, table, root)
            for file in files
            if file and "://" not in file
            for suffix in (("",) if is_picture(file) else PICTURE_SUFFIXES)
        )

    return frozenset(name for name in fields if not has_one(name))


def _is_there(cell: str, table: Table, root: Root) -> bool:
    return root.storage.is_file(table.folder / cell.replace("\\", "/"))


def _folded(path: str) -> tuple[str, ...]:
    return PurePosixPath(normalize("NFC", path.replace("\\", "/")).casefold()).parts


def _stem(name: str) -> str:
    return name.rpartition(".")[0] if is_picture(name) else name


def _pictures_below(table: Table, root: Root) -> dict[str, list[str]]:
    """Their paths from the table's folder, by folded name with no suffix. The nearest come first."""
    files: dict[str, list[str]] = {}
    waiting = [PurePosixPath()]
    for below in islice(waiting, _FOLDERS):
        for name in root.storage.names(table.folder / below):
            path = table.folder / below / name
            if name.startswith(".") or name in _BUILT:
                continue
            if is_picture(name):
                files.setdefault(_stem(_folded(name)[0]), []).append(str(below / name))
            elif len(below.parts) < _DEPTH and root.storage.is_folder(path) and not os.path.islink(path):
                waiting.append(below / name)
    return files


def _match(cell: str, files: dict[str, list[str]]) -> str | None:
    wanted = _folded(cell)
    if not wanted or not (paths := files.get(_stem(wanted[-1]))):
        return None

    def likeness(path: str) -> tuple[bool, int, int]:
        parts = _folded(path)
        shared = sum(a == b for a, b in zip(parts[-2::-1], wanted[-2::-1], strict=False))
        return parts[-1] == wanted[-1], shared, -len(parts)

    ranked = sorted(paths, key=likeness, reverse=True)
    return ranked[0] if len(ranked) == 1 or likeness(ranked[0]) > likeness(ranked[1]) else None
