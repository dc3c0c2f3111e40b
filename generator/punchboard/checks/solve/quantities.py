"""The numbers that `solve` may change, and the game with other numbers in their place."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from punchboard.core.diagnostics import Place, Report
from punchboard.core.expression import Expression
from punchboard.core.values import Value, read_number
from punchboard.inventory.catalogue import Catalogue
from punchboard.spec.model import Component, Game, Table
from punchboard.spec.nodes import Node
from punchboard.spec.tables.places import cell_name, cell_node, cell_place


class Quantity(NamedTuple):
    """A number that is typed for one item alone."""

    component: Component
    #: Its index in the component's `table.items`.
    row: int
    #: None for the `count` of a component that has only one item.
    field: str | None
    place: Place
    #: Its YAML, unless it is a cell of a table.
    node: Node | None
    copies: int
    name: str = ""

    @property
    def cell(self) -> str | None:
        """`Heroes!C14`, in a workbook."""
        return cell_name(self.component.table, self.row, self.field) if self.field else None


def quantities(game: Game, only: Sequence[str]) -> list[Quantity]:
    """Without those that several items share, through `combine`, an alias or a table that is used twice."""
    typed = [
        quantity for component in game.components.values() for quantity in typed_quantities(game, component)
    ]
    probe = Catalogue(with_copies(game, dict.fromkeys(range(len(typed)), 1), typed), Report())
    items: dict[tuple[str, int], dict[Hashable, str]] = {}
    for name in {quantity.component.name for quantity in typed}:
        listings = (probe.stock(variant, name).listing for variant in probe.variants)
        for listing in {id(listing): listing for listing in listings}.values():
            # Where `where` reads the quantity, an item that is left out at one copy may be in at two.
            for entry in listing.every if reads_own_quantity(game.components[name]) else listing.entries:
                items.setdefault((name, entry.row), {})[entry.combination] = entry.label
    users = Counter[Hashable]()
    for quantity in typed:
        users[_cell(quantity.component.table, quantity.place)] += len(
            items.get((quantity.component.name, quantity.row), ())
        )
    elsewhere = _aliased(game) | {
        _cell(table, cell_place(table, row, field))
        for table, field in _other_uses(game, {quantity.field for quantity in typed})
        for row in range(len(table.items))
    }
    return [
        quantity._replace(name=next(iter(labels.values())))
        for quantity in typed
        if (labels := items.get((quantity.component.name, quantity.row)))
        and users[cell := _cell(quantity.component.table, quantity.place)] == 1
        and cell not in elsewhere
        and (not only or quantity.component.name in only)
    ]


def with_copies(game: Game, copies: Mapping[int, int], among: Sequence[Quantity]) -> Game:
    """The game as if those of the quantities had been typed so."""
    changed: dict[str, list[tuple[Quantity, int]]] = {}
    for index, number in copies.items():
        changed.setdefault(among[index].component.name, []).append((among[index], number))
    components = {name: _changed(game.components[name], some) for name, some in changed.items()}
    return replace(game, components={**game.components, **components})


def _changed(component: Component, changes: Sequence[tuple[Quantity, int]]) -> Component:
    items = list(component.table.items)
    for quantity, copies in changes:
        if quantity.field is None:
            return replace(component, count=_constant(copies, quantity.place))
        item = items[quantity.row]
        items[quantity.row] = item._replace(fields=item.fields | {quantity.field: copies})
    return replace(component, table=component.table._replace(items=tuple(items)))


def _constant(number: int, place: Place) -> Expression:
    return Expression(str(number), place, frozenset(), lambda scope: number)


def quantity_field(component: Component) -> str | None:
    """The column whose numbers are the copies as they stand."""
    field = component.count.source if component.count else component.quantity
    return field if field in component.table.columns and field not in component.fields else None


def expressions(component: Component) -> list[Expression]:
    """Those that make its items."""
    copies = (item.copies for item in component.table.items)
    count = None if quantity_field(component) else component.count
    return [e for e in (*component.fields.values(), component.where, count, *copies) if e]


def reads_own_quantity(component: Component) -> bool:
    field = quantity_field(component)
    return field is not None and any(
        not e.names.isdisjoint({field, f"item.{field}"})
        or ("item" in e.names and re.search(r"\bitem\b(?![.\[])", e.source) is not None)
        for e in expressions(component)
    )


def typed_quantities(game: Game, component: Component) -> Iterator[Quantity]:
    table, count = component.table, component.count
    if field := quantity_field(component):
        if count and (field in game.options or field in game.vars):
            return
        for row, item in enumerate(table.items):
            if (copies := _whole(item.fields.get(field, ""))) is not None:
                place, node = cell_place(table, row, field), cell_node(table, row, field)
                yield Quantity(component, row, field, place, node, copies)
    elif count and game.document and len(table.items) == 1 and (copies := _whole(count.source)) is not None:
        node = game.document.mapping("")["components"].mapping("")[component.name].mapping("")["count"]
        yield Quantity(component, 0, None, node.place, node, copies)


def _whole(value: Value) -> int | None:
    number = None if isinstance(value, bool) or "%" in str(value) else read_number(value)
    return int(number) if number is not None and number >= 0 and number == int(number) else None


def _cell(table: Table | None, place: Place) -> Hashable:
    return place, table and table.origin.sheet


def _other_uses(game: Game, fields: set[str | None]) -> Iterator[tuple[Table, str]]:
    """The columns of those names in data tables, and in components whose copies they are not."""
    uses = [(part.table, quantity_field(part)) for part in game.components.values()]
    for table, own in [*uses, *((table, None) for table in game.tables.values())]:
        yield from ((table, field) for field in table.columns if field in fields and field != own)


def _aliased(game: Game) -> set[Hashable]:
    """The YAML values that stand in more than one place."""
    tables = {part.table.place: part.table for part in game.components.values() if part.table.origin.path}
    nodes = [node for table in tables.values() for node in table.origin.nodes]
    nodes += [game.document] if game.document else []
    seen = Counter[Place]()
    for node in nodes:
        if isinstance(node.value, str):
            seen[node.place] += 1
        else:
            nodes += node.value.values() if isinstance(node.value, dict) else node.value
    return {_cell(None, place) for place, times in seen.items() if times > 1}
