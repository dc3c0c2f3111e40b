"""A solution as new bytes for the files that hold its numbers."""

from collections.abc import Sequence
from pathlib import Path

from punchboard.checks.solve.solver import Change
from punchboard.spec.edits.splice import cannot_edit
from punchboard.spec.edits.table import TableFile
from punchboard.spec.edits.yaml import YamlFile
from punchboard.spec.model import Game


def file_of(game: Game, change: Change) -> Path | None:
    """None for a workbook or a Google sheet, which is never rewritten."""
    origin = change.quantity.component.table.origin
    if change.quantity.node:
        return (origin.path if change.quantity.field else None) or game.path
    return origin.path if origin.format in ("text", "markdown") else None


def edited_files(game: Game, changes: Sequence[Change]) -> dict[Path, bytes]:
    """Only the numbers differ. Changes that have no `file_of` are passed over."""
    files: dict[Path, list[Change]] = {}
    for change in changes:
        if path := file_of(game, change):
            files.setdefault(path, []).append(change)
    return {path: _edited(game.root.read(path, some[0].quantity.place), some) for path, some in files.items()}


def _edited(data: bytes, changes: Sequence[Change]) -> bytes:
    if changes[0].quantity.node is None:
        for quantity, to in changes:
            data = TableFile(quantity.component.table, data).set_cells(
                {(quantity.row, quantity.field or ""): str(to)}
            )
        return data
    file = original = YamlFile(data, changes[0].quantity.place.file)
    for quantity, to in changes:
        if not quantity.node or (path := original.path_of(quantity.node)) is None:
            raise cannot_edit("this number cannot be found in its file", quantity.place)
        file = file.set(path, to)
    return file.data
