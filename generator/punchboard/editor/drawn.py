"""Finds the piece and the element that a message means."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from punchboard.editor.messages import Message, RefusedError
from punchboard.editor.revision import Revision
from punchboard.inventory.model import Inventory, Piece
from punchboard.layout.element import Element
from punchboard.layout.elements import ELEMENT_TYPES
from punchboard.layout.painter import Placed
from punchboard.layout.run import OneSide
from punchboard.spec.model import Component


class Drawn(NamedTuple):
    """An element where it was drawn on one face."""

    placed: Placed
    #: What holds it. None for the face's layout.
    parent: "Drawn | None"
    #: The names from the face's layout down to it, and which repeat of that it is.
    names: tuple[str, ...]
    nth: int
    #: Where it stands within its own layout, which may be a part. Empty for a layout itself.
    keys: tuple[str, ...]

    @property
    def element(self) -> Element:
        return self.placed.instance.element

    @property
    def id(self) -> str:
        return element_id(self.names)

    @property
    def kind(self) -> str:
        return kind_of(self.element)

    @property
    def in_flow(self) -> bool:
        """Whether a row or column decides where it goes."""
        return bool(self.parent and self.parent.kind in ("row", "column") and not self.placed.instance.placed)

    @property
    def in_part(self) -> bool:
        return bool(self.parent and any(holder.element.part for holder in self.parent.lineage()))

    def lineage(self) -> Iterator["Drawn"]:
        """Itself and all that holds it, the outermost first."""
        if self.parent:
            yield from self.parent.lineage()
        yield self


class Side(NamedTuple):
    piece: Piece
    back: bool
    #: None for a blank back.
    drawing: OneSide | None
    #: The first is the layout itself.
    elements: list[Drawn]


def element_id(names: Sequence[str]) -> str:
    """How messages name an element."""
    return json.dumps(names)


def kind_of(element: Element) -> str:
    return next(name for name, kind in ELEMENT_TYPES.items() if kind is element.kind)


def row_of(piece: Piece) -> int:
    row: int = piece.scope["item"].row
    return row


def pieces_of(inventory: Inventory, component: Component) -> list[Piece]:
    return [piece for piece in inventory.pieces if piece.component is component]


def index_for_row(pieces: list[Piece], row: int) -> int | None:
    """Of the first piece that a row gives. Rows that are alike give one piece."""
    found = next((index for index, piece in enumerate(pieces) if row_of(piece) == row), None)
    if found is not None or not pieces or not 0 <= row < len(items := pieces[0].component.table.items):
        return found
    fields = items[row].fields
    shared = [name for name in fields if name in pieces[0].fields and name not in pieces[0].component.fields]
    return next(
        (i for i, piece in enumerate(pieces) if all(piece.fields[n] == fields[n] for n in shared)), None
    )


def draw_side(revision: Revision, inventory: Inventory, piece: Piece, back: bool) -> Side:
    drawing = revision.run.layout_run.one_side(inventory, piece, back=back)
    elements: list[Drawn] = []
    holders: list[Drawn] = []
    seen = Counter[tuple[str, ...]]()
    for placed in drawing.placed if drawing else ():
        while holders and holders[-1].placed.depth >= placed.depth:
            holders.pop()
        parent, element = holders[-1] if holders else None, placed.instance.element
        if parent is None or parent.element.part:
            drawn = Drawn(placed, parent, parent.names if parent else (), 0, ())
        elif element in parent.element.children:
            names, holds = (
                (*parent.names, element.name),
                parent.element.kind.holds if parent.keys else "elements",
            )
            drawn = Drawn(placed, parent, names, seen[names], (*parent.keys, holds, element.name))
            seen[names] += 1
        else:
            continue  # the ground of a cell
        holders.append(drawn)
        if drawn.keys or parent is None:
            elements.append(drawn)
    return Side(piece, back, drawing, elements)


def side_of(revision: Revision, message: Message) -> Side:
    inventory = revision.kit(message).inventory
    pieces = pieces_of(inventory, revision.component(message))
    if not 0 <= (index := message.whole("index")) < len(pieces):
        raise RefusedError("That piece is no longer in the game.")
    return draw_side(revision, inventory, pieces[index], message.flag("back"))


def find_element(side: Side, message: Message) -> Drawn | None:
    alike = [drawn for drawn in side.elements if drawn.keys and drawn.id == message.text("element")]
    return next((drawn for drawn in alike if drawn.nth == message.whole("nth")), alike[0] if alike else None)


def element_of(side: Side, message: Message) -> Drawn:
    if (drawn := find_element(side, message)) is None:
        raise RefusedError("That element is no longer on this piece.")
    return drawn
