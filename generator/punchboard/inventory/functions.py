"""The deck functions: `count`, `total`, `share` and their kin. All weigh items by their copies."""

from collections.abc import Mapping, Sequence

from punchboard.core.expression import Call, Function
from punchboard.core.values import BadValueError, Number, Value, as_number, order, quote
from punchboard.inventory.chances import OddsFunctions
from punchboard.inventory.filters import (
    COMPARISONS,
    AnyOf,
    choice_key,
    choices,
    field_of,
    groups,
    matching,
    merged,
    pile_of,
)
from punchboard.inventory.measures import count_of, mean_of, no_values, percentile_of, share_of, total_of
from punchboard.inventory.runs import RunPile, Runs, part_of
from punchboard.inventory.stock import Pile
from punchboard.inventory.unmatched_filters import UnmatchedFilters

#: What a call costs even when its answer is already known, and what each value of a filter adds.
_CALL_STEPS = 8
_CHOICE_STEPS = 40


class DeckFunctions:
    """Each takes a component or a list of items, then filters as keywords or in a mapping.

    Parameters before the slash cannot clash with a field's name.
    """

    def __init__(self, misses: UnmatchedFilters) -> None:
        self._misses = misses

    def table(self) -> dict[str, Function]:
        return {
            "count": self.count,
            "total": self.total,
            "mean": self.mean,
            "distinct": self.distinct,
            "values": self.values,
            "lowest": self.lowest,
            "highest": self.highest,
            "percentile": self.percentile,
            "share": self.share,
            "select": self.chosen,
            **OddsFunctions(self.select).table(),
            **COMPARISONS,
        }

    def select(self, call: Call, source: Value, /, *more: Value, **filters: Value) -> Pile:
        work = call.scope.work
        work.spend(_CALL_STEPS)
        pile = pile_of(source, work)
        if not more and not filters:
            return pile
        if more or not all(type(value) in (str, int) for value in filters.values()):
            return self._filtered(call, pile, more, filters)
        # A check with `each` asks the same few questions over and over.
        key = (call.place, *filters.items())
        picked: Pile = pile.remember(key, lambda: self._filtered(call, pile, more, filters))
        return picked

    def _filtered(self, call: Call, pile: Pile, more: Sequence[Value], filters: Mapping[str, Value]) -> Pile:
        work = call.scope.work
        given = merged(more, filters)
        wanted = [(field_of(pile, k), choices(v, work)) for k, v in given.items() if not isinstance(k, AnyOf)]
        unions = [
            [self.select(call, pile, part) for part in k.filters] for k in given if isinstance(k, AnyOf)
        ]
        for field, values in wanted:
            if any(isinstance(value, AnyOf) for value in values):
                hint = "give it a place of its own: `count(deck, any_of({'a': 1}, {'b': 2}))`"
                raise BadValueError(
                    f"`any_of` has whole filters, so it cannot be the value of `{field}`", hint
                )
            work.spend(_CHOICE_STEPS * len(values))
            for value in values:
                self._misses.watch(call, pile, field, value)

        def pick() -> Pile:
            items = [pile[position] for position in sorted(matching(pile, wanted, work))]
            for parts in unions:
                work.spend(len(items) + sum(map(len, parts)))
                members = {id(item) for part in parts for item in part}
                items = [item for item in items if id(item) in members]
            return part_of(pile, items)

        key = ("select", *((field, *map(choice_key, values)) for field, values in wanted))
        # The parts are kept by `pile`, so their ids last as long as this answer does.
        key += tuple(tuple(map(id, parts)) for parts in unions)
        picked: Pile = pile.remember(key, pick)
        return picked

    def chosen(self, call: Call, source: Value, /, *more: Value, **filters: Value) -> Pile | Runs:
        """`select`, as expressions get it."""
        pile = self.select(call, source, *more, **filters)
        return Runs(pile) if isinstance(pile, RunPile) else pile

    def count(self, call: Call, source: Value, /, *more: Value, **filters: Value) -> int:
        return count_of(self.select(call, source, *more, **filters))

    def share(self, call: Call, source: Value, /, *more: Value, **filters: Value) -> float:
        if not more and not filters:
            raise BadValueError("`share` needs a filter that says which count", "add one: `winner=1`")
        pile = self.select(call, source)
        return share_of(pile, self.select(call, pile, *more, **filters))

    def total(self, call: Call, source: Value, field: Value, /, *more: Value, **filters: Value) -> Number:
        pile = self.select(call, source, *more, **filters)
        return total_of(pile, field_of(pile, field), call.scope.work)

    def mean(self, call: Call, source: Value, field: Value, /, *more: Value, **filters: Value) -> float:
        pile = self.select(call, source, *more, **filters)
        return mean_of(pile, field_of(pile, field), call.scope.work)

    def percentile(
        self, call: Call, source: Value, field: Value, percent: Value, /, *more: Value, **filters: Value
    ) -> Number:
        number = as_number(percent) * (100 if isinstance(percent, str) and "%" in percent else 1)
        if not 0 <= number <= 100:
            raise BadValueError(f"there is no percentile {quote(percent)}", "give one from 0 to 100")
        pile = self.select(call, source, *more, **filters)
        return percentile_of(pile, field_of(pile, field), number, call.scope.work)

    def values(
        self, call: Call, source: Value, field: Value, /, *more: Value, **filters: Value
    ) -> list[Value]:
        """The different values of a field, in the order of the items, without blanks."""
        pile = self.select(call, source, *more, **filters)
        name = field_of(pile, field)

        def gather() -> list[Value]:
            firsts = (pile[alike[0]].get(name, "") for alike in groups(pile, name, call.scope.work).values())
            return [value for value in firsts if value != ""]

        found: list[Value] = pile.remember(("values", name), gather)
        return found

    def distinct(self, call: Call, source: Value, field: Value, /, *more: Value, **filters: Value) -> int:
        return len(self.values(call, source, field, *more, **filters))

    def lowest(self, call: Call, source: Value, field: Value, /, *more: Value, **filters: Value) -> Value:
        return self._extreme(call, self.select(call, source, *more, **filters), field, "lowest")

    def highest(self, call: Call, source: Value, field: Value, /, *more: Value, **filters: Value) -> Value:
        return self._extreme(call, self.select(call, source, *more, **filters), field, "highest")

    def _extreme(self, call: Call, pile: Pile, field: Value, end: str) -> Value:
        def search() -> Value:
            values = self.values(call, pile, field)
            if not values:
                raise no_values(end, field)
            call.scope.work.spend(4 * len(values))
            best = values[0]
            for value in values:
                if order(value, best) == (1 if end == "highest" else -1):
                    best = value
            return best

        return pile.remember((end, field_of(pile, field)), search)
