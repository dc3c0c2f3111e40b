"""Loads a game in any of its forms, and reports all of its faults at once."""

from dataclasses import replace
from pathlib import Path

from punchboard.core.diagnostics import Diagnostic, GameError, Report, error
from punchboard.core.storage import DISK, Storage
from punchboard.core.values import Value, as_text
from punchboard.spec.assets import bundled_layouts
from punchboard.spec.components import read_size
from punchboard.spec.faulty_cells import refusal
from punchboard.spec.game import read_game, title_from
from punchboard.spec.layouts import resolve_layouts
from punchboard.spec.locate import GameSource, bundled_games, game_id, locate, root_of
from punchboard.spec.model import Component, Game, Table
from punchboard.spec.nodes import Node
from punchboard.spec.printing import read_bleed
from punchboard.spec.quantity import find_quantity, named_quantity
from punchboard.spec.reader import Halt, Reader, check_format
from punchboard.spec.tables import TableOptions, read_table
from punchboard.spec.tables.items import table_from_nodes
from punchboard.spec.yaml import read_yaml

__all__ = ["bundled_games", "game_id", "load_game"]

#: What a spec says in place of each flag for a bare table.
_SPEC_KEYS = {
    "--size": "size: …",
    "--count": "items: {file: …, count: COLUMN}",
    "--sheet": "items: {file: …, sheet: NAME}",
    "--encoding": "items: {file: …, encoding: NAME}",
    "--separator": "items: {file: …, separator: SIGN}",
    "--no-header": "items: {file: …, header: false}",
    "--image-bleed": "image_bleed: MM",
}


def load_game(
    game: str | Path,
    *,
    root: str | Path | None = None,
    size: Value = None,
    count: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    header: bool = True,
    image_bleed: float | str | None = None,
    offline: bool = False,
    storage: Storage = DISK,
) -> Game:
    """Load a spec, a folder, a bundled game or a bare table. Raises `GameError` with every fault."""
    source = locate(game, storage)
    reader = Reader(root_of(source, root, storage), Report(), offline)
    flags = (size, count, sheet, encoding, separator, None if header else True, image_bleed)
    given = {flag: value for flag, value in zip(_SPEC_KEYS, flags, strict=True) if value is not None}
    options = TableOptions(
        sheet=sheet, encoding=encoding, header=header, separator=separator, offline=offline
    )
    try:
        loaded = _read(str(game), source, given, options, reader)
    except (GameError, Halt) as fault:
        reader.report.extend(fault.diagnostics)
        raise GameError(*_in_file_order(reader.report, source, frozenset())) from None
    loaded = replace(loaded, warnings=_in_file_order(reader.report, source, loaded.silence))
    if reader.report.failed:
        raise refusal(loaded)
    return loaded


def _read(
    game: str, source: GameSource, flags: dict[str, Value], options: TableOptions, reader: Reader
) -> Game:
    if source.kind != "yaml":
        name = {"link": game, "pictures": "."}.get(source.kind, source.path.name)
        table = read_table(name, source.folder, reader.root, source.place, options, reader.report)
        return _bare_game(table, source, flags, reader)
    # Slips in the YAML wait until the format is known to be ours.
    slips = Report()
    try:
        document = read_yaml(source.path, reader.root, source.place, slips, data=None)
    except GameError as fault:
        raise GameError(*slips.diagnostics, *fault.diagnostics) from None
    check_format(document)
    reader.report.extend(slips.diagnostics)
    if isinstance(document.value, list):
        table = table_from_nodes(document.value, document.folder, document.place, reader.report, source.path)
        return _bare_game(table, source, flags, reader)
    for flag in flags:
        message, hint = (
            f"`{flag}` is for a bare table, and this is a spec",
            f"write `{_SPEC_KEYS[flag]}` on the component",
        )
        reader.report.add(error("table-flag", message, source.place, hint))
    return read_game(document, source, reader)


def _bare_game(table: Table, source: GameSource, flags: dict[str, Value], reader: Reader) -> Game:
    """A table alone is a game of one component."""

    def written(value: Value) -> Node:
        sides = [written(side) for side in value] if isinstance(value, list | tuple) else None
        return Node(sides or as_text(value), source.place, source.folder)

    keys = {flag: written(value) for flag, value in flags.items()}
    if "--count" in keys:
        quantity = reader.get(
            keys, "--count", lambda n: named_quantity(str(n.value), table, table.place), None
        )
    else:
        quantity = find_quantity(table, reader.report, "`--count {}`")
    cards = Component(
        name="cards",
        title="cards",
        place=table.place,
        table=table,
        quantity=quantity,
        guess=False,
        size=reader.get(keys, "--size", read_size, None),
        image_bleed=reader.get(keys, "--image-bleed", lambda n: read_bleed(n.data()), 0.0),
    )
    layouts = resolve_layouts({}, bundled_layouts(reader.report), reader.report)
    title = "Google Sheet" if source.kind == "link" else title_from(source.id)
    return Game(source.id, title, source.path, reader.root, {"cards": cards}, layouts)


def _in_file_order(report: Report, source: GameSource, silence: frozenset[str]) -> tuple[Diagnostic, ...]:
    """The game's own file first, and each file from top to bottom."""
    kept = [d for d in report.diagnostics if d.severity == "error" or d.code not in silence]
    return tuple(
        sorted(kept, key=lambda d: (d.file != source.place.file, d.file, d.line or 0, d.column or 0))
    )
