"""From the name of a picture in a layout or a cell to the picture."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product
from pathlib import Path

from punchboard.core.diagnostics import Diagnostic, GameError, Place, warning
from punchboard.core.files import Root
from punchboard.inventory.model import Piece
from punchboard.layout.context import Context
from punchboard.layout.element import Element
from punchboard.layout.findings import Finding
from punchboard.layout.painter import Painter
from punchboard.pictures.model import Part, Picture
from punchboard.spec.columns.contents import PICTURE_SUFFIXES

#: So many pieces show which columns hold the names of pictures.
_FIRST_PIECES = 20


def names_a_file(name: str) -> bool:
    return _split(name)[0].lower().endswith(PICTURE_SUFFIXES)


def _split(name: str) -> tuple[str, str]:
    """`sheet.svg#dragon` is a file and a part of it."""
    file, _, part = name.rpartition("#")
    return (file, part) if file.lower().endswith(PICTURE_SUFFIXES) else (name, "")


def find_picture(
    name: str, key: str, element: Element, context: Context, painter: Painter, crop: bool | None = None
) -> Picture | Diagnostic:
    """The picture that was named under this key, or why it is missing."""
    found = painter.remember(
        (element, key, name, crop, context.folder), lambda: _find(name, key, element, context, painter, crop)
    )
    for fact, hint in found.text_faults if isinstance(found, Picture) else ():
        fault = warning("svg-text", f"in `{name}`, {fact}", element.where(key), hint)
        painter.note(Finding(fault, group=(name, fact)), context)
    return found


def _find(
    name: str, key: str, element: Element, context: Context, painter: Painter, crop: bool | None
) -> Picture | Diagnostic:
    """A name from a cell starts from the table, and others from the layout."""
    node, game = element.nodes[key], painter.game
    if "://" in name:
        hint = "pictures are never fetched: save it beside the table, and give its file name"
        return warning("missing-picture", "is a link", node.place, hint)
    from_cell = isinstance(node.value, str) and node.value.startswith("{{")
    own = [folder] if (folder := element.own_folder(key, game.root)) else []
    folders = [*([context.folder, *own] if from_cell else [*own, context.folder]), game.path.parent]
    try:
        path, part = _locate(name, folders, game.root, node.place), ""
        if not game.root.storage.is_file(path):
            file, part = _split(name)
            path = _locate(file, folders, game.root, node.place)
        return painter.pictures.load(path, node.place, Part(part, crop) if part else None)
    except GameError as fault:
        cause = fault.diagnostics[0]
        if cause.code not in ("missing-file", "outside-root"):
            raise
        reason = "is outside the game's root" if cause.code == "outside-root" else "is missing"
        return warning("missing-picture", reason, node.place, cause.hint)


def _locate(name: str, folders: list[Path], root: Root, place: Place) -> Path:
    for folder, suffix in product(
        folders, ("",) if name.lower().endswith(PICTURE_SUFFIXES) else ("", *PICTURE_SUFFIXES)
    ):
        try:
            if root.storage.is_file(path := root.locate(name + suffix, folder, place)):
                return path
        except GameError:
            continue  # reported below, unless another folder has it
    return root.locate(name, folders[0], place)


def named_pictures(pieces: Sequence[Piece], root: Root) -> Iterator[tuple[Path, Place]]:
    """The files that these pieces' cells name for their layouts. A miss here only costs time."""
    columns = {
        column
        for piece in pieces[:_FIRST_PIECES]
        for column, cell in piece.fields.items()
        if isinstance(cell, str) and cell.lower().endswith(PICTURE_SUFFIXES) and _may_read(piece, column)
    }
    first: dict[str, Piece] = {}
    for column in sorted(columns):
        first |= {
            cell: piece for piece in reversed(pieces) if isinstance(cell := piece.fields.get(column), str)
        }
    for cell, piece in reversed(first.items()):
        if cell.lower().endswith(PICTURE_SUFFIXES):
            with suppress(GameError):
                yield root.locate(cell.strip(), piece.component.table.folder, piece.place), piece.place


def _may_read(piece: Piece, column: str) -> bool:
    readers = (piece.layout, piece.back, *piece.component.given.values())
    return piece.layout is None or any(
        each and not each.names.isdisjoint((column, "item")) for each in readers
    )
