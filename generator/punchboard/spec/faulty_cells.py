"""A workbook whose only faults are in single cells is still a game, which a draft can print."""

from collections.abc import Callable, Mapping

from punchboard.core.diagnostics import GameError, Place
from punchboard.core.values import Value
from punchboard.spec.model import Game
from punchboard.spec.tables.cells import ERROR_VALUE

_CODES = ("cell-error", "unsaved-formula")


class FaultyCellsError(GameError):
    """`game` has the errors among its `warnings`, so that any run of it fails."""

    game: Game


def refusal(game: Game) -> GameError:
    """What to raise for a game that was read to the end, with errors."""
    if any(found.severity == "error" and found.code not in _CODES for found in game.warnings):
        return GameError(*game.warnings)
    fault = FaultyCellsError(*game.warnings)
    fault.game = game
    return fault


def loaded(load: Callable[[], Game], draft: bool) -> Game:
    try:
        return load()
    except FaultyCellsError as fault:
        if not draft:
            raise
        return fault.game


def cell_fault(game: Game, fields: Mapping[str, Value], row: Place) -> str:
    """The code of the error that was reported for a cell of this row, if any."""
    codes = [d.code for d in game.warnings if d.severity == "error" and d.file == row.file]
    held = codes and any(isinstance(cell, str) and ERROR_VALUE.fullmatch(cell) for cell in fields.values())
    return codes[0] if held else ""
