"""Questions about a game that need no layout."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from punchboard.core.diagnostics import Diagnostic, GameError, Place, Report
from punchboard.core.expression import Exposed, compile_expression
from punchboard.core.values import Value, as_text, equal
from punchboard.inventory.catalogue import Catalogue
from punchboard.inventory.model import Piece, Variant
from punchboard.pipeline.build.request import check_components, chosen_options
from punchboard.pipeline.build.selection import pick
from punchboard.spec.model import Component, Game


class PieceList(NamedTuple):
    options: Variant
    components: dict[Component, list[Piece]]
    warnings: tuple[Diagnostic, ...]


class Calculation(NamedTuple):
    #: Each value is plain data, fit for JSON.
    values: list[tuple[Variant, Value]]
    warnings: tuple[Diagnostic, ...]


def list_pieces(
    game: Game, options: Mapping[str, object], only: Sequence[str], where: str | None
) -> PieceList:
    chosen = chosen_options(game, options)
    check_components(game, only)
    report = _report(game)
    inventory = Catalogue(game, report).box(chosen)
    _stop_on_errors(report)
    components: dict[Component, list[Piece]] = {
        component: [] for name, component in game.components.items() if not only or name in only
    }
    for piece in pick(inventory, only, where):
        components[piece.component].append(piece)
    return PieceList(inventory.options, components, report.diagnostics)


def calculate(game: Game, source: str, options: Mapping[str, object]) -> Calculation:
    """An expression's value in each variant that agrees with `options`."""
    chosen = {name: value for name, value in chosen_options(game, options).items() if name in options}
    report = _report(game)
    expression = compile_expression(source, Place("<expression>"))
    catalogue = Catalogue(game, report)
    values = []
    for variant in catalogue.variants:
        if all(equal(variant[name], value) for name, value in chosen.items()):
            try:
                values.append((variant, plain(expression(catalogue.scope(variant)))))
            except GameError as failure:
                report.extend(failure.diagnostics)
    _stop_on_errors(report)
    return Calculation(values, report.diagnostics)


def plain(value: Value) -> Value:
    """A value as plain data: a component is its items, and any other object its text."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Mapping):
        return {as_text(key): plain(entry) for key, entry in value.items()}
    if isinstance(value, Exposed) and not isinstance(value, Sequence):
        return as_text(value)
    return [plain(entry) for entry in value]


def _report(game: Game) -> Report:
    report = Report(game.silence)
    report.extend(game.warnings)
    return report


def _stop_on_errors(report: Report) -> None:
    if report.failed:
        raise GameError(*report.diagnostics)
