"""Works a component's items out: `combine` × `items`, then `fields`, `where` and `count`."""

import itertools
import math
from collections.abc import Sequence

from punchboard.core import limits
from punchboard.core.budget import ITEM_STEPS, Budget
from punchboard.core.diagnostics import GameError, Place, Report, error, warning
from punchboard.core.expression.operators import is_list, weight
from punchboard.core.values import BadValueError, Value, is_true, quote, read_number
from punchboard.inventory.faults import ItemFaults
from punchboard.inventory.stock import Entry, ItemList, Pile, Stock, as_typed
from punchboard.inventory.variant_scope import VariantScope
from punchboard.spec.faulty_cells import cell_fault
from punchboard.spec.model import QUANTITY_COLUMNS, Component, Game, Item

_QUANTITY_HINT = "write a whole number, or 0 to leave the item out"


def failed_listing(component: Component) -> ItemList:
    nothing = Pile((), (), (component.name,))
    return ItemList([], nothing, [], nothing, None, (), failed=True)


def bulk(items: int, fields: int) -> int:
    """What items count for against the limit over all variants. A very wide one counts as several."""
    return items * (1 + fields // 25)


class Lister:
    """Lists one component in one variant. Faults of single items are reported; others are raised."""

    def __init__(
        self, game: Game, component: Component, sight: VariantScope, budget: Budget, report: Report
    ) -> None:
        self._component, self._sight, self._budget, self._report = component, sight, budget, report
        self._game = game
        self._faults, self._task = ItemFaults(sight, report), f"listing `{component.name}`"
        columns = [
            *component.table.columns,
            *(component.table.items[0].fields if component.table.items else ()),
        ]
        self._fields = list(dict.fromkeys([*component.combine, *columns, *component.fields]))
        self._hidden = tuple(name for name in self._fields if name in game.options or name in game.vars)
        computed = (
            name for name in QUANTITY_COLUMNS if name in component.fields or name in component.combine
        )
        self._quantity = component.quantity or (None if component.count else next(computed, None))
        expressions = [e for e in (*component.fields.values(), component.where, component.count) if e]
        self._steps = sum(expression.size for expression in expressions)

    def listing(self, draft: bool) -> ItemList:
        """A `draft` keeps an item that is at fault."""
        component = self._component
        candidates = []
        for values in itertools.product(*self._combine()):
            combined = dict(zip(component.combine, values, strict=True))
            combination = tuple(map(as_typed, values))
            for row, item in enumerate(component.table.items):
                entry = Entry(combined | item.fields if combined else item.fields)
                entry.component, entry.place = component, item.place
                entry.combination, entry.row = combination, row
                entry.fault = cell_fault(self._game, item.fields, item.place) if draft else ""
                candidates.append(entry)
                try:
                    entry.copies = self._work_out(entry, item)
                except GameError as fault:
                    entry.copies = 0
                    self._faults.add(fault, entry)
                    if draft:
                        self._keep(entry, fault.diagnostics[0].code)
        entries = [entry for entry in candidates if entry.copies]
        pile, every = (Pile(some, self._fields, (component.name,)) for some in (entries, candidates))
        if pile.total > limits.PIECES:
            raise self._too_many(pile.total, max(entries, key=lambda entry: entry.copies).place)
        return ItemList(entries, pile, candidates, every, self._quantity, self._hidden, self._faults.any)

    def _keep(self, entry: Entry, code: str) -> None:
        """With what could be worked out, and as many copies as its row plainly asks for."""
        for name in self._component.fields:
            entry.setdefault(name, "?")
        asked = entry.get(self._quantity or "")
        entry.fault, entry.copies = entry.fault or code, asked if type(asked) is int and asked >= 0 else 1

    def _too_many(self, number: int, place: Place) -> GameError:
        what = f"`{self._component.name}`, with {min(number, 10**18):,},"
        return limits.exceeded(
            what, limits.PIECES, "pieces", place, "lower the counts, or combine fewer values"
        )

    def _combine(self) -> list[Sequence[Value]]:
        component, lists = self._component, []
        for name, setting in component.combine.items():
            values, place = setting.evaluate(self._sight), setting.node.place
            if not is_list(values):
                message = f"`combine` needs a list for `{name}`, not {quote(values)}"
                raise GameError(error("bad-value", message, place, "write `[a, b]`, or `{{ range(1, 7) }}`"))
            if name in component.table.columns:
                message = f"`{name}` is both in `combine` and a field of the items"
                raise GameError(error("bad-value", message, place, "rename one of them"))
            lists.append(values)
        number = len(component.table.items) * math.prod(map(len, lists))
        if number > limits.PIECES:
            raise self._too_many(number, component.place)
        self._budget.take(
            bulk(number, len(self._fields)), f"`{component.name}`", component.place, listing=True
        )
        if not number:
            return [[]]
        for values in lists:
            self._budget.charge(weight(values) * number // len(values) // 4, self._task, component.place)
        return lists

    def _work_out(self, entry: Entry, item: Item) -> int:
        """Fill in its computed fields, and give its copies."""
        component, quantity = self._component, self._quantity
        if self._steps or item.copies:
            self._budget.top_up(ITEM_STEPS)
            self._budget.charge(
                self._steps + (item.copies.size if item.copies else 0), self._task, component.place
            )
            scope = entry.scope(self._sight, self._hidden)

            def put(name: str, value: Value) -> None:
                entry[name] = value
                if name != "item" and name not in self._hidden:
                    scope[name] = value

            for name, expression in component.fields.items():
                value = expression(scope)
                if type(value) is not int:
                    value = self._kept(value, entry, expression.place)
                put(name, value)
            if component.where and not is_true(component.where(scope)):
                return 0
            if item.copies and quantity and quantity not in component.fields:
                put(quantity, item.copies(scope))
            if count := component.count:
                from_cell = count.source in component.table.columns
                return self._copies(count(scope), entry, None if from_cell else count.place)
        if quantity is None:
            return 1
        formula = component.fields.get(quantity)
        return self._copies(entry.get(quantity, ""), entry, formula.place if formula else None)

    def _kept(self, value: Value, entry: Entry, place: Place) -> Value:
        """A computed field as plain data that is paid for, and that cannot hold its own item."""
        try:
            value = list(value) if isinstance(value, Stock) else value
            self._budget.spend(weight(value))
        except BadValueError as fault:
            raise fault.at(place) from None
        if isinstance(value, (list, dict)) and _holds(value, entry):
            message = "a field cannot hold its own item"
            raise GameError(error("bad-value", message, place, "name one of its fields: `item.name`"))
        return value

    def _copies(self, value: Value, entry: Entry, formula: Place | None) -> int:
        """`formula` is where the quantity is computed, unless it is the item's own."""
        if type(value) is int and value >= 0:
            return value
        if value == "":
            # In YAML, leaving the key out is the usual way to say "one".
            if formula or not entry.place.file.lower().endswith((".yaml", ".yml")):
                message = f'"{entry.label}" has a blank quantity, so it counts once'
                message += self._component.table.origin.on_sheet
                found = warning("blank-quantity", message, entry.place, _QUANTITY_HINT)
                self._report.add(found, group=self._component.name, subject=f"line {entry.place.line}")
            return 1
        number = None if isinstance(value, str) and "%" in value else read_number(value)
        if number is not None and number >= 0 and abs(number - round(number)) < 1e-9:
            return round(number)
        reason = "not a number" if number is None else "below zero" if number < 0 else "not a whole number"
        message = f"the quantity {quote(value)} is {reason}"
        raise GameError(error("bad-quantity", message, formula or entry.place, _QUANTITY_HINT))


def _holds(value: Value, entry: Entry) -> bool:
    if isinstance(value, Entry) or not isinstance(value, (list, dict)):
        return value is entry
    return any(_holds(inner, entry) for inner in (value.values() if isinstance(value, dict) else value))
