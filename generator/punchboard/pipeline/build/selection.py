"""The pieces that `--only` and `--where` pick."""

from collections.abc import Sequence

from punchboard.core.diagnostics import Diagnostic, Place, Report, error
from punchboard.core.files import shown
from punchboard.inventory.model import Inventory, Piece
from punchboard.inventory.select import select
from punchboard.pipeline.choices import ArgumentError
from punchboard.spec.model import Game


def pick(inventory: Inventory, only: Sequence[str], where: str | None) -> tuple[Piece, ...]:
    """A fault in `where` is the caller's, not the game's."""
    report = Report()
    pieces = select(inventory, only, where, report).pieces
    for fault in report.diagnostics:
        # The names in `only` are the game's by now, though this variant may have none of one.
        if fault.severity == "error" and fault.code != "unknown-component":
            raise ArgumentError(f"--where: {fault.message}; {fault.hint}")
    return pieces


def none_selected(game: Game) -> Diagnostic:
    message = "there is nothing to print: `--only` and `--where` leave no piece"
    return error(
        "nothing-to-print", message, Place(shown(game.path)), "`punchboard list` shows what is in the box"
    )
