"""Gives each item its layouts and size, and adds up those that come to the same piece."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple

from punchboard.core.budget import ITEM_STEPS, Budget
from punchboard.core.cache import Cache
from punchboard.core.diagnostics import GameError, Report, error, suggest
from punchboard.core.expression import Scope, Template
from punchboard.core.lengths import PIECE_SIZES, Size, piece_size
from punchboard.core.values import BadValueError, as_text, quote
from punchboard.inventory.faults import ItemFaults
from punchboard.inventory.stock import Entry, ItemList, Stock, as_typed
from punchboard.inventory.variant_scope import VariantScope
from punchboard.spec.layouts import Layout
from punchboard.spec.model import Component, Game
from punchboard.spec.nodes import Setting

#: What choosing an item's layouts and size costs, besides the work in their templates.
_LOOK_STEPS = 10


class Appearance(NamedTuple):
    layout: Layout | None
    back: Layout | None
    size: Size


class VariantPiece(NamedTuple):
    """A piece in one variant."""

    entry: Entry
    look: Appearance
    copies: int


class VariantPieces(NamedTuple):
    listing: ItemList
    #: Each under its identity, which is equal across variants for pieces that are the same.
    by_identity: dict[Hashable, VariantPiece]


class Sorter:
    """Sorts the items of one component, in one variant, into kinds of piece."""

    def __init__(
        self, game: Game, component: Component, listing: ItemList, sight: VariantScope, budget: Budget
    ) -> None:
        self._game, self._component, self._listing = game, component, listing
        self._sight, self._budget = sight, budget
        self._per_item = {"item", *listing.pile.fields}.difference(listing.hidden)
        self._sizes: dict[Layout | None, Size] = {}
        self._sizings: Cache[Layout, tuple[dict[str, Setting], set[str]]] = Cache()

    def looks(self, report: Report, draft: bool) -> tuple[list[tuple[Entry, Appearance]], bool]:
        """The look of each sound item, and whether any was at fault. A `draft` gives those a plain look."""
        component, faults = self._component, ItemFaults(self._sight, report)
        varies = any(t and t.names & self._per_item for t in (component.layout, component.back))
        found: list[tuple[Entry, Appearance]] = []
        look = None
        for entry in self._listing.entries:
            if look is None or varies or look.layout not in self._sizes:
                try:
                    look = self._look(entry)
                except GameError as fault:
                    faults.add(fault, entry)
                    if draft:
                        entry.fault = entry.fault or fault.diagnostics[0].code
                        found.append(
                            (entry, Appearance(None, None, look.size if look else PIECE_SIZES["poker"]))
                        )
                    continue
            found.append((entry, look))
        return found, faults.any

    def kinds(self, looks: list[tuple[Entry, Appearance]]) -> dict[Hashable, VariantPiece]:
        kinds: dict[Hashable, VariantPiece] = {}
        shown: dict[tuple[Layout | None, Layout | None], tuple[Hashable, list[str]]] = {}
        for entry, look in looks:
            if (pair := look[:2]) not in shown:
                shown[pair] = self._shown(look)
            outside, fields = shown[pair]
            identity = (look, outside, entry.fault, *[as_typed(entry.get(name, "")) for name in fields])
            twin = kinds.get(identity)
            kinds[identity] = VariantPiece(
                twin.entry if twin else entry, look, entry.copies + (twin.copies if twin else 0)
            )
        return kinds

    def _shown(self, look: Appearance) -> tuple[Hashable, list[str]]:
        """What the layouts read of options and components, and the fields that tell pieces apart."""
        names: set[str] = set()
        for layout in filter(None, look[:2]):
            assert isinstance(layout, Layout)
            names |= layout.names
            names.update(*(setting.names for setting in self._component.given.values()))
        outside: list[Hashable] = []
        for name in sorted(names - self._per_item):
            if name in self._game.options:
                outside.append(as_text(self._sight[name]))
            elif name in self._game.components and name not in self._game.vars:
                outside.append(self._contents(name, names))
        quantity = self._listing.quantity
        printed = any(name.rpartition(".")[2] == quantity for name in names)  # `item` may go by another name
        return tuple(outside), [name for name in self._listing.pile.fields if printed or name != quantity]

    def _contents(self, name: str, names: set[str]) -> Hashable:
        try:
            stock: Stock = self._sight[name]
            size = (stock.width, stock.height) if names & {f"{name}.width", f"{name}.height"} else None
        except (GameError, BadValueError):
            return None  # the layout meets the same fault, and reports it at its own line
        pile = stock.listing.pile
        return size, pile.remember("digest", lambda: hash(tuple((e.digest, e.copies) for e in stock)))

    def _look(self, entry: Entry) -> Appearance:
        component = self._component
        self._budget.top_up(ITEM_STEPS)
        self._budget.charge(_LOOK_STEPS, "choosing layouts", component.place)
        scope = entry.scope(self._sight, self._listing.hidden)
        layout = self._layout(component.layout, scope, ("",))
        back = self._layout(component.back, scope, ("", "none", "false"))
        return Appearance(layout, back, self._sizes.get(layout) or self._size(layout, scope))

    def _layout(self, template: Template | None, scope: Scope, nothing: tuple[str, ...]) -> Layout | None:
        if template is None:
            return None
        name = as_text(template(scope)).strip()
        if name in self._game.layouts:
            return self._game.layouts[name]
        if name.lower() in nothing:
            return None
        message, hint = f"there is no layout {quote(name)}", suggest(name, self._game.layouts)
        raise GameError(error("unknown-layout", message, template.place, hint))

    def _size(self, layout: Layout | None, scope: Scope) -> Size:
        setting = self._component.size
        names = set(setting.names if setting else ())
        if setting is None and layout and (setting := layout.size):
            given, names = self._sizings.remember(
                layout, lambda: _sizing(setting, layout.lets, self._component.given)
            )
            scope = layout.bind(scope, given)
        try:
            size = piece_size(setting.evaluate(scope)) if setting else PIECE_SIZES["poker"]
        except BadValueError as fault:
            assert setting is not None
            raise fault.at(setting.node.place, context="`size`") from None
        if not names & self._per_item:
            self._sizes[layout] = size
        return size


def _sizing(
    size: Setting, lets: Mapping[str, Setting], given: Mapping[str, Setting]
) -> tuple[dict[str, Setting], set[str]]:
    """The `with` values that a layout's size needs, and every name on the way.

    The others may read `piece`, which is not known until the box is.
    """
    names, waiting = set(size.names), list(size.names)
    while waiting:
        if (name := waiting.pop()) in lets:
            more = given.get(name, lets[name]).names - names
            names |= more
            waiting.extend(more)
    return {name: setting for name, setting in given.items() if name in names}, names
