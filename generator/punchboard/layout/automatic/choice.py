"""The layout and `let` values for a side that the spec gives no layout."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from punchboard.core.diagnostics import Report, warning
from punchboard.core.values import Value, as_text, quote
from punchboard.inventory.model import Piece
from punchboard.layout.automatic.finished import finished_back, finished_front
from punchboard.layout.automatic.unthemed import in_lines
from punchboard.pictures.library import Pictures
from punchboard.spec.layouts import Layout
from punchboard.spec.model import Game
from punchboard.spec.nodes import Node, Setting, compile_setting
from punchboard.spec.themes import THEME_BACK, back_layout, front_layout, theme_of
from punchboard.text.typesetter import Typesetter

if TYPE_CHECKING:
    from punchboard.layout.automatic.design import Design

#: Under this many mm across, a piece is a token.
_SMALLEST_CARD = 38


class Choice(NamedTuple):
    layout: Layout
    #: Plain data. A side is drawn again only if these, or what its layout reads, have changed.
    values: Mapping[str, Value]
    #: What the values were worked out from, so that a translation can find the cells in them.
    sources: Mapping[str, Setting] = {}


def asks_for_theme(layout: Layout) -> bool:
    return layout.bundled and layout.name == THEME_BACK


class Automatic:
    """Chooses for the pieces of one component."""

    def __init__(
        self, game: Game, pieces: list[Piece], typesetter: Typesetter, pictures: Pictures, report: Report
    ) -> None:
        self._game, self._pieces, self._component = game, pieces, pieces[0].component
        self._typesetter, self._pictures, self._report = typesetter, pictures, report
        self._theme = theme_of(game, self._component)

    @cached_property
    def layout(self) -> Layout:
        """Of the fronts that are not finished pictures."""
        return self._own_automatic or self._game.layouts[front_layout(self._theme)]

    def front(self, piece: Piece) -> Choice:
        if self._component.table.origin.lost:
            from punchboard.layout.automatic.lost_backs import warn_of_lost_back

            warn_of_lost_back(piece, self._report)
        if values := finished_front(piece, self._pictures):
            return Choice(self._game.layouts["picture"], values)
        values = self._front_values.evaluate(piece.scope)
        self._check_icon(piece)
        if self._own_automatic:
            return Choice(self.layout, in_lines(values))
        return Choice(self.layout, values, self._sources[0])

    def back(self, piece: Piece) -> Choice | None:
        """None for a blank back."""
        component = self._component
        if component.back is not None and piece.back is None:
            return None
        if values := finished_back(piece, self._pictures):
            return Choice(self._game.layouts["picture"], values)
        if not (piece.back or ((piece.layout is None or component.roles) and self._has_back_text)):
            return None
        values = self._back_values.evaluate(piece.scope)
        return Choice(self._game.layouts[back_layout(self._theme)], values, self._sources[1])

    def _check_icon(self, piece: Piece) -> None:
        field, unknown = self._design.unknown_icons
        if unknown and (name := as_text(piece.fields.get(field, ""))) in unknown:
            label = quote(str(piece.label))
            message = f"{label} has a stand-in for its icon, as there is none called `{name[:100]}`"
            message += self._component.table.origin.on_sheet
            fault = warning("unknown-icon", message, piece.place, self._typesetter.icon_hint(name))
            self._report.add(fault, group=(self._component.name, field), subject=f"`{name[:100]}`")

    @cached_property
    def _sources(self) -> list[dict[str, Setting]]:
        sides = (self._design.front_values, self._design.back_values)
        return [{name: compile_setting(self._node(value)) for name, value in side.items()} for side in sides]

    @cached_property
    def _own_automatic(self) -> Layout | None:
        """A game may have a layout of its own called `automatic`, to stand in for the themes."""
        small = min(self._pieces[0].size) < _SMALLEST_CARD or self._component.shape != "rect"
        name = "automatic-token" if small else "automatic"
        own = (layout for layout in self._game.layouts.own if layout.name == name)
        return None if self._component.theme else next(own, None)

    @cached_property
    def _has_back_text(self) -> bool:
        component = self._component
        return bool((component.guess or component.roles) and component.reading.having("back-text"))

    @cached_property
    def _design(self) -> "Design":
        from punchboard.layout.automatic.design import design_for

        rows = [piece.fields for piece in self._pieces]
        return design_for(self._game, self._component, rows, self._typesetter.find_icon)

    @cached_property
    def _front_values(self) -> Setting:
        return compile_setting(self._node(self._design.front_values))

    @cached_property
    def _back_values(self) -> Setting:
        return compile_setting(self._node(self._design.back_values))

    def _node(self, value: Value) -> Node:
        """As if the spec had it under `with`."""
        table = self._component.table
        if isinstance(value, dict):
            return Node({name: self._node(entry) for name, entry in value.items()}, table.place, table.folder)
        entries = [self._node(entry) for entry in value] if isinstance(value, list) else str(value)
        return Node(entries, table.place, table.folder)
