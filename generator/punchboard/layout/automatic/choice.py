"""The layout and `let` values for a side that the spec gives no layout."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from punchboard.core.values import Value
from punchboard.inventory.model import Piece
from punchboard.layout.automatic.finished import finished_values
from punchboard.layout.automatic.roles import Roles, assign_roles, card_values
from punchboard.pictures.library import Pictures
from punchboard.spec.layouts import Layout
from punchboard.spec.model import Game
from punchboard.text.typesetter import Typesetter


class Choice(NamedTuple):
    layout: Layout
    #: Plain data. A side is drawn again only if these, or what its layout reads, have changed.
    values: Mapping[str, Value]


class Automatic:
    """Chooses for the pieces of one component."""

    def __init__(self, game: Game, pieces: list[Piece], typesetter: Typesetter, pictures: Pictures) -> None:
        self._layouts, self._pieces, self._component = game.layouts, pieces, pieces[0].component
        self._typesetter, self._pictures = typesetter, pictures

    @cached_property
    def _roles(self) -> Roles:
        return assign_roles(self._pieces)

    def front(self, piece: Piece) -> Choice:
        if self._component.table.pictures:
            values = finished_values(piece.fields["image"], piece, 1, self._pictures)
            return Choice(self._layouts["picture"], values)
        small = min(piece.size) < 38 or self._component.shape != "rect"
        layout = self._layouts["automatic-token" if small else "automatic"]
        return Choice(layout, card_values(piece, self._roles, self._typesetter))

    def back(self, piece: Piece) -> Choice | None:
        """None for a blank back."""
        if not (name := self._component.table.back) or self._component.back is not None:
            return None
        return Choice(self._layouts["picture"], finished_values(name, piece, -1, self._pictures))
