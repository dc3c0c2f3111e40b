"""The deck functions: `count`, `total`, `chance` and their kin. All weigh items by their copies."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass

from punchboard.core.expression import Call, Function
from punchboard.core.expression.operators import is_list, weight
from punchboard.core.values import BadValueError, Number, Value, as_number, as_whole, order, quote
from punchboard.inventory.dice import Dice, roll
from punchboard.inventory.filters import COMPARISONS, choice_key, choices, field_of, groups, matching, pile_of
from punchboard.inventory.measures import count_of, mean_of, no_values, percentile_of, share_of, total_of
from punchboard.inventory.odds import Bounds, hand_chance
from punchboard.inventory.runs import RunPile, Runs, part_of
from punchboard.inventory.stock import Pile, as_typed, copies_of
from punchboard.inventory.unmatched_filters import UnmatchedFilters

#: What a call costs even when its answer is already known, and what each value of a filter adds.
_CALL_STEPS = 8
_CHOICE_STEPS = 40


@dataclass(frozen=True, eq=False)
class Want:
    """One kind of card in a hand, and how many of it."""

    bounds: Bounds
    filters: Mapping[Value, Value]

    def __str__(self) -> str:
        return "want(…)"


class DeckFunctions:
    """Each takes a component or a list of items, then filters as keywords or in a mapping.

    Parameters before the slash cannot clash with a field's name.
    """

    def __init__(self, misses: UnmatchedFilters) -> None:
        self._misses = misses
        self._dice: dict[Hashable, Dice] = {}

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
            "chance": self.chance,
            "want": self.want,
            "wait": self.wait,
            "dice": self.dice,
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
        wanted = [
            (field_of(pile, name), choices(value, work)) for name, value in _merged(more, filters).items()
        ]
        for field, values in wanted:
            work.spend(_CHOICE_STEPS * len(values))
            for value in values:
                self._misses.watch(call, pile, field, value)

        def pick() -> Pile:
            items = (pile[position] for position in sorted(matching(pile, wanted, work)))
            return part_of(pile, items)

        key = ("select", *((field, *map(choice_key, values)) for field, values in wanted))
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

    def want(self, call: Call, /, *more: Value, **filters: Value) -> Want:
        bounds = _bounds(filters)
        if not more and not filters:
            raise BadValueError("a chance needs a filter that says which cards count", "add one: `rank='A'`")
        return Want(bounds, _merged(more, filters))

    def chance(self, call: Call, source: Value, /, *more: Value, **filters: Value) -> float:
        work = call.scope.work
        pile = self.select(call, source)
        if "draw" not in filters:
            raise BadValueError("`chance` needs to know how many are drawn", "add it: `draw=5`")
        draw = _cards("draw", filters.pop("draw"))
        if "hand" not in filters:
            wants = [self.want(call, *more, **filters)]
        else:
            hand = filters.pop("hand")
            wants = list(hand) if is_list(hand) else [hand]
            if more or filters or not wants or not all(isinstance(want, Want) for want in wants):
                hint = "write `hand=[want(at_least=1, rank='A'), want(exactly=2, suit='hearts')]`"
                raise BadValueError("with `hand`, every number and filter goes inside a `want(…)`", hint)
        kinds = [self.select(call, pile, want.filters) for want in wants]
        if draw > pile.total:
            hint = "draw fewer, or limit the check with `when`"
            raise BadValueError(f"cannot draw {draw:,} from {pile.total:,}", hint)
        bounds = [want.bounds for want in wants]
        # The kinds are kept by `pile`, so their ids last as long as this answer does.
        key = ("chance", draw, *bounds, *map(id, kinds))
        found: float = pile.remember(key, lambda: hand_chance(_cells(call, pile, kinds), bounds, draw, work))
        return found

    def wait(self, call: Call, source: Value, /, *more: Value, **filters: Value) -> float:
        """The mean number of draws up to and including the first match."""
        if not more and not filters:
            raise BadValueError("`wait` needs a filter that says which cards count", "add one: `rank='A'`")
        pile = self.select(call, source)
        if not (matches := self.select(call, pile, *more, **filters).total):
            raise BadValueError("nothing matches, so the wait never ends", "guard it with `count(…) > 0`")
        return (pile.total + 1) / (matches + 1)

    def dice(self, call: Call, what: Value, /, times: Value = 1) -> Dice:
        call.scope.work.spend(_CALL_STEPS + weight(what))
        key = (as_typed(what), as_typed(times))
        if key not in self._dice:
            self._dice[key] = roll(what, times, call.scope.work)
        return self._dice[key]


def _merged(mappings: Sequence[Value], filters: Mapping[str, Value]) -> dict[Value, Value]:
    merged: dict[Value, Value] = {}
    for mapping in (*mappings, filters):
        if not isinstance(mapping, Mapping):
            hint = "write `rank='A'`, or `{'2p': 'yes'}` for a field with any name"
            raise BadValueError(f"{quote(mapping)} is not a filter", hint)
        if twice := [name for name in mapping if name in merged]:
            raise BadValueError(
                f"`{twice[0]}` has two filters", "give it one; a list matches any of its values"
            )
        merged.update(mapping)
    return merged


def _cards(name: str, value: Value) -> int:
    if (number := as_whole(value)) < 0:
        raise BadValueError(f"`{name}` is {number}", "give a whole number, 0 or more")
    return number


def _bounds(arguments: dict[str, Value]) -> Bounds:
    """Takes `at_least`, `exactly` and `at_most` out of the arguments. With none, it is at least one."""
    given = {n: _cards(n, arguments.pop(n)) for n in ("at_least", "exactly", "at_most") if n in arguments}
    if "exactly" in given:
        if len(given) > 1:
            raise BadValueError("`exactly` cannot go with `at_least` or `at_most`", "remove one of them")
        return Bounds(given["exactly"], given["exactly"])
    bounds = Bounds(given.get("at_least", 0 if given else 1), given.get("at_most"))
    if bounds.most is not None and bounds.least > bounds.most:
        raise BadValueError("`at_least` is more than `at_most`", "swap them")
    return bounds


def _cells(call: Call, pile: Pile, kinds: Sequence[Pile]) -> Mapping[tuple[bool, ...], int]:
    if len(kinds) == 1:
        return {(True,): kinds[0].total, (False,): pile.total - kinds[0].total}
    call.scope.work.spend(len(pile) * (2 + len(kinds)))
    members = [set(map(id, kind)) for kind in kinds]
    cells: Counter[tuple[bool, ...]] = Counter()
    for item in pile:
        cells[tuple(id(item) in kind for kind in members)] += copies_of(item)
    return cells
