"""Tries the checks on other counts, with the real expressions and without listing the game again."""

from collections.abc import Collection, Hashable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial

from punchboard.checks.explain import shortfall
from punchboard.checks.solve.demand import Demand
from punchboard.checks.solve.forms import Forms, Leeway, Shift, Steps, Verdict
from punchboard.checks.solve.quantities import Quantity, expressions, reads_own_quantity, with_copies
from punchboard.checks.solve.ratios import failing_range
from punchboard.checks.solve.watch import Reads, VariedEntry, VariedStock, WatchedFunctions, varied
from punchboard.core import limits
from punchboard.core.budget import Budget
from punchboard.core.diagnostics import GameError, Report
from punchboard.core.expression import Scope
from punchboard.core.expression.operators import entries
from punchboard.core.expression.parse import parse_condition
from punchboard.core.values import BadValueError, Value, is_true
from punchboard.inventory.catalogue import Catalogue
from punchboard.inventory.stock import Entry, Pile, Stock, as_typed
from punchboard.inventory.variant_scope import VariantCache, VariantScope
from punchboard.spec.model import Check, Game

#: What one trial costs, and what each row adds that is looked at or listed again.
_TRIAL_STEPS, _ROW_STEPS, _LISTING_STEPS = 600, 15, 150
#: Stands for the item of a check that has no `each`, and for the list of one that has.
_WHOLE = object()


class Trials:
    def __init__(
        self, game: Game, checks: Sequence[Check], quantities: Sequence[Quantity], leeways: Sequence[Leeway]
    ) -> None:
        self._game, self._checks, self._quantities, self.leeways = game, checks, quantities, leeways
        self.steps, self.forms = Steps(), Forms()
        self._reads = Reads(leeways, self.forms)
        # With a copy of each, so that the items that now have none are listed too.
        ones = dict.fromkeys(range(len(quantities)), 1)
        self._probe = Catalogue(with_copies(game, ones, quantities), Report())
        self._functions = WatchedFunctions(self._probe.unmatched, self._reads).table()
        self._vars, self._budget = {**game.vars, **game.check_vars}, Budget()
        self._indexes = {(q.component.name, q.row): index for index, q in enumerate(quantities)}
        self.derived = self._derived()
        self._possible: dict[int, Pile] = {}
        self._relisted: tuple[Shift, Catalogue] | None = None
        self._condition = cache(parse_condition)
        self._demands: dict[Hashable, Demand] = {}

    def _derived(self) -> dict[str, set[int]]:
        """The components whose items are worked out from quantities, each with those quantities."""
        feeding: dict[str, set[int]] = {}
        derived = {}
        for name, component in self._game.components.items():
            own = {index for (owner, _), index in self._indexes.items() if owner == name}
            read = [e.names for e in expressions(component)] + [s.names for s in component.combine.values()]
            others = [feeding[other] for other in frozenset[str]().union(*read) if feeding.get(other)]
            feeding[name] = own.union(*others)
            if others or (own and reads_own_quantity(component)):
                derived[name] = feeding[name]
        return derived

    def game_with(self, shift: Shift) -> Game:
        copies = {index: leeway.start + shift.get(index, 0) for index, leeway in enumerate(self.leeways)}
        return with_copies(self._game, copies, self._quantities)

    def failing(self, shift: Shift, names: Collection[str], known: Collection[Demand]) -> list[Demand]:
        """What fails of the named checks, besides what is `known`. It is tried in every variant."""
        found = []
        for check in (check for check in self._checks if check.name in names):
            seen: VariantCache[None] = VariantCache()
            for number, variant in enumerate(self._probe.variants):
                if not seen.find(variant):
                    scope = self._scope(number, shift)
                    for item in self._failures(check, scope, None):
                        found.append(self._demand(check, number, item))
                    seen.keep(scope, None)
        found = [demand for demand in dict.fromkeys(found) if demand not in known]
        return [demand for demand in found if not demand.verdict(shift).holds]

    def _demand(self, check: Check, variant: int, item: Hashable) -> Demand:
        if (key := (check.name, variant, item)) not in self._demands:
            judge, gap = partial(self._judge, check, variant, item), partial(self._gap, check, variant, item)
            self._demands[key] = Demand(check.name, judge, gap, self.leeways, self.steps)
        return self._demands[key]

    def _gap(self, check: Check, variant: int, item: Hashable, shift: Shift) -> float:
        scope: Scope = self._scope(variant, shift)
        if item is not _WHOLE and check.each:
            scope = Scope({"item": self._items(check.each(scope), item)[0]}, scope)
        return shortfall(self._condition(check.expect), scope) or 1

    def _judge(self, check: Check, variant: int, item: Hashable, shift: Shift) -> Verdict:
        scope = self._scope(variant, shift)
        holds, reads = not list(self._failures(check, scope, item)), self._reads.box
        if not holds and not check.each and len(reads) > 1:
            with suppress(GameError, BadValueError):
                self._reads.box = {}
                if check.when:
                    check.when(scope)
                guard = self._reads.box
                if not guard and (wider := failing_range(self._condition(check.expect), scope, self._reads)):
                    return Verdict(False, reads, wider)
        return Verdict(holds, reads)

    def _failures(self, check: Check, scope: Scope, only: Hashable) -> Iterator[Hashable]:
        """What stands for each item that fails. A check that cannot be worked out fails."""
        per_item = check.each and check.when and "item" in check.when.names
        try:
            if check.when and not per_item and not is_true(check.when(scope)):
                return
            if check.each is None:
                if check.expect(scope) is not True:
                    yield _WHOLE
                return
            items = self._items(check.each(scope), only)
        except (GameError, BadValueError):
            yield _WHOLE
            return
        for item in items:
            inner = Scope({"item": item}, scope)
            self._pay()
            try:
                if (
                    not (per_item and check.when and not is_true(check.when(inner)))
                    and check.expect(inner) is not True
                ):
                    yield _key(item)
            except GameError:
                yield _key(item)

    def _items(self, every: Value, only: Hashable) -> Sequence[Value]:
        if only is None:
            return list(entries(every))
        if not isinstance(every, VariedStock):
            return [item for item in entries(every) if _key(item) == only]
        # Whether the other items are there makes no difference to this one.
        items = [item for item in every.possible if isinstance(item, Entry) and _key(item) == only]
        self._reads.presence(varied(items))
        return [item for item in items if item.copies]

    def _pay(self, steps: int = 0) -> None:
        spent = limits.EXPRESSION_STEPS - self._budget.left
        self._budget.allow(spent)
        self.steps.spend(steps + 4 * min(spent, limits.EXPRESSION_STEPS) + 30)

    def _scope(self, variant: int, shift: Shift) -> VariantScope:
        self._pay(_TRIAL_STEPS)
        self._reads.shift, self._reads.box = shift, {}
        options, components = self._probe.variants[variant], self._game.components
        return VariantScope(
            self._game, options, self._vars, components, self._stock, self._functions, self._budget
        )

    def _stock(self, reader: VariantScope, name: str) -> Stock:
        shift = self._reads.shift
        if name in self.derived:
            self._reads.exactly(self.derived[name])
        source = (self._listed(shift) if name in self.derived else self._probe).scope(reader.variant)
        try:
            stock: Stock = source[name]
        finally:
            reader.read.update(source.read)
        if name in self.derived:
            return stock
        if (possible := self._possible.get(id(stock.listing))) is None:
            possible = Pile(map(self._varied, stock), stock.listing.pile.fields, (name,))
            self._possible[id(stock.listing)] = possible
        self.steps.spend(_ROW_STEPS * len(possible))
        present = []
        for entry in possible:
            if isinstance(entry, VariedEntry):
                entry.copies = self.leeways[entry.index].start + shift.get(entry.index, 0)
            if isinstance(entry, Entry) and entry.copies:
                present.append(entry)

        def measure() -> tuple[float, float]:
            reader.read.update(reader.variant)
            real = self._listed(shift).stock(reader.variant, name)
            return real.width, real.height

        listing = stock.listing._replace(entries=present, pile=Pile(present, possible.fields, (name,)))
        return VariedStock(stock.component, listing, measure, possible, self._reads)

    def _varied(self, entry: Entry) -> Entry:
        if (index := self._indexes.get((entry.component.name, entry.row))) is None:
            return entry
        return VariedEntry(entry, index, self._quantities[index].field, self._reads)

    def _listed(self, shift: Shift) -> Catalogue:
        if self._relisted is None or self._relisted[0] != shift:
            rows = sum(len(component.table.items) for component in self._game.components.values())
            self.steps.spend(_TRIAL_STEPS + _LISTING_STEPS * rows)
            self._relisted = dict(shift), Catalogue(self.game_with(shift), Report())
        return self._relisted[1]


def _key(item: Value) -> Hashable:
    """The same for an item under any counts."""
    return (item.component.name, item.row, item.combination) if isinstance(item, Entry) else as_typed(item)
