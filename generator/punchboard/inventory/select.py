"""Part of a box: what `--only` and `--where` leave."""

from collections.abc import Sequence

from punchboard.core.budget import ITEM_STEPS
from punchboard.core.diagnostics import GameError, Place, Report, error, suggest
from punchboard.core.expression import Expression, Scope, compile_expression
from punchboard.core.values import is_true
from punchboard.inventory.model import Inventory, Piece


def select(inventory: Inventory, only: Sequence[str], where: str | None, report: Report) -> Inventory:
    """The chosen pieces, with the numbers and marks that they have in the whole box."""
    pieces = list(inventory.pieces)
    if only:
        known = dict.fromkeys(piece.component.name for piece in pieces)
        for name in only:
            if name not in known:
                message = f"the box has no component `{name}`"
                report.add(error("unknown-component", message, Place("--only"), suggest(name, known)))
        pieces = [piece for piece in pieces if piece.component.name in only]
    if where is not None:
        try:
            pieces = _passing(pieces, compile_expression(where, Place("--where")), report)
        except GameError as fault:
            report.extend(fault.diagnostics)
            pieces = []
    return inventory._replace(pieces=tuple(pieces))


def _passing(pieces: list[Piece], test: Expression, report: Report) -> list[Piece]:
    """A field that only other components have is blank, and a piece that cannot do without it is left out."""
    samples = {piece.component: piece for piece in pieces}
    read = {name.removeprefix("item.") for name in test.names}
    fields = read & {name for piece in samples.values() for name in piece.scope["item"]}
    lacking = {c: dict.fromkeys(fields - piece.scope["item"].keys(), "") for c, piece in samples.items()}
    visible = {component: set(piece.scope.names()) for component, piece in samples.items()}
    passing = []
    for piece in pieces:
        scope, blanks = piece.scope, lacking[piece.component]
        if blanks:
            unseen = {name: "" for name in blanks if name not in visible[piece.component]}
            item = scope["item"] | blanks
            scope = Scope({**unseen, "item": item}, scope)
        scope.work.allow(ITEM_STEPS)
        try:
            if is_true(test(scope)):
                passing.append(piece)
        except GameError as fault:
            if any(found.code in ("undefined-name", "limit-exceeded") for found in fault.diagnostics):
                raise
            for found in () if blanks else fault.diagnostics:
                report.add(found, group="--where", subject=piece.label)
    return passing
