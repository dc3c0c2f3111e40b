"""Loads a game in any of its forms, and reports all of its faults at once."""

from dataclasses import replace
from pathlib import Path

from punchboard.core.diagnostics import Diagnostic, GameError, Report, error
from punchboard.core.storage import DISK, Storage
from punchboard.core.values import Value
from punchboard.spec.columns.blanks import warn_of_blanks
from punchboard.spec.faulty_cells import refusal
from punchboard.spec.flags import Flags
from punchboard.spec.game import read_game
from punchboard.spec.locate import SPEC_NAMES, GameSource, bundled_games, game_id, locate, root_of
from punchboard.spec.model import Game
from punchboard.spec.nodes import Node
from punchboard.spec.reader import Halt, Reader, check_format
from punchboard.spec.tables.yaml_list import holds_items
from punchboard.spec.themes import read_theme
from punchboard.spec.yaml import read_yaml

__all__ = ["bundled_games", "game_id", "load_game"]


def load_game(
    game: str | Path,
    *,
    root: str | Path | None = None,
    offline: bool = False,
    storage: Storage = DISK,
    **flags: Value,
) -> Game:
    """Load a spec, a folder, a bundled game or a bare table. Raises `GameError` with every fault.

    `flags` are the other arguments of `punchboard.load`.
    """
    source = locate(game, storage)
    reader = Reader(root_of(source, root, storage), Report(), offline)
    try:
        loaded = _read(source, given := Flags.of(flags), reader)
        if given.theme:
            loaded = _in_theme(loaded, read_theme(Node(given.theme, source.place, source.folder)))
        warn_of_blanks(loaded, reader.report)
    except (GameError, Halt) as fault:
        reader.report.extend(fault.diagnostics)
        raise GameError(*_in_file_order(reader.report, source, frozenset())) from None
    loaded = replace(loaded, warnings=_in_file_order(reader.report, source, loaded.silence))
    if reader.report.failed:
        raise refusal(loaded)
    return loaded


def _read(source: GameSource, flags: Flags, reader: Reader) -> Game:
    def bare(document: Node | None = None) -> Game:
        from punchboard.spec.bare import bare_game

        return bare_game(source, flags, reader, document)

    if source.kind != "yaml":
        return bare()
    # Slips in the YAML wait until the format is known to be ours.
    slips = Report()
    try:
        document = read_yaml(source.path, reader.root, source.place, slips, data=None)
    except GameError as fault:
        raise GameError(*slips.diagnostics, *fault.diagnostics) from None
    is_list = isinstance(document.value, list)
    if is_list and source.path.suffix.lower() != ".json":
        reader.report.extend(slips.diagnostics)
        return bare(document)
    if is_list or (source.path.name not in SPEC_NAMES and holds_items(document)):
        return bare()  # Read again, as data.
    check_format(document)
    reader.report.extend(slips.diagnostics)
    for flag, key in flags.for_bare_tables():
        message = f"`{flag}` is for a bare table, and this is a spec"
        reader.report.add(error("table-flag", message, source.place, f"write {key}"))
    return read_game(document, source, reader)


def _in_theme(game: Game, theme: str) -> Game:
    components = {
        name: replace(part, theme="") if part.theme else part for name, part in game.components.items()
    }
    return replace(game, theme=theme, components=components)


def _in_file_order(report: Report, source: GameSource, silence: frozenset[str]) -> tuple[Diagnostic, ...]:
    """The game's own file first, and each file from top to bottom."""
    kept = [d for d in report.diagnostics if d.severity == "error" or d.code not in silence]
    return tuple(
        sorted(kept, key=lambda d: (d.file != source.place.file, d.file, d.line or 0, d.column or 0))
    )
