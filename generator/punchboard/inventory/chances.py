"""The functions for exact odds: `chance`, `wait`, `drawn` and `dice`."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass

from punchboard.core.cache import Cache
from punchboard.core.expression import Call, Function
from punchboard.core.expression.operators import is_list, weight
from punchboard.core.values import BadValueError, Value, as_whole
from punchboard.inventory.dice import DEPTH, Dice, roll
from punchboard.inventory.filters import field_of, merged
from punchboard.inventory.measures import numbers
from punchboard.inventory.odds import Bounds, hand_chance
from punchboard.inventory.stock import Pile, as_typed, copies_of
from punchboard.inventory.sums import Ways, hand_sums

_DICE_STEPS = 8


@dataclass(frozen=True, eq=False)
class Want:
    """One kind of card in a hand, and how many of it."""

    bounds: Bounds
    filters: Mapping[Value, Value]

    def __str__(self) -> str:
        return "want(…)"


class OddsFunctions:
    def __init__(self, select: Callable[..., Pile]) -> None:
        self._select = select
        self._dice: Cache[Hashable, Dice] = Cache()

    def table(self) -> dict[str, Function]:
        return {
            "chance": self.chance,
            "want": self.want,
            "wait": self.wait,
            "drawn": self.drawn,
            "dice": self.dice,
        }

    def want(self, call: Call, /, *more: Value, **filters: Value) -> Want:
        bounds = _bounds(filters)
        if not more and not filters:
            raise BadValueError("a chance needs a filter that says which cards count", "add one: `rank='A'`")
        return Want(bounds, merged(more, filters))

    def chance(self, call: Call, source: Value, /, *more: Value, **filters: Value) -> float:
        work = call.scope.work
        pile = self._select(call, source)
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
        kinds = [self._select(call, pile, want.filters) for want in wants]
        _check_draw(draw, pile)
        bounds = [want.bounds for want in wants]
        # The kinds are kept by `pile`, so their ids last as long as this answer does.
        key = ("chance", draw, *bounds, *map(id, kinds))
        found: float = pile.remember(key, lambda: hand_chance(_cells(call, pile, kinds), bounds, draw, work))
        return found

    def wait(self, call: Call, source: Value, /, *more: Value, **filters: Value) -> float:
        """The mean number of draws up to and including the `nth` match."""
        pile = self._select(call, source)
        # A field of that name is filtered on, as any other is.
        nth = 1 if "nth" in pile.fields else as_whole(filters.pop("nth", 1))
        if not more and not filters:
            raise BadValueError("`wait` needs a filter that says which cards count", "add one: `rank='A'`")
        if nth < 1:
            raise BadValueError(f"`nth` is {nth}", "give 1 for the first match, 2 for the second, and so on")
        if (matches := self._select(call, pile, *more, **filters).total) < nth:
            fact = f"only {matches:,} of the {nth:,} are there" if matches else "nothing matches"
            raise BadValueError(f"{fact}, so the wait never ends", f"guard it with `count(…) > {nth - 1}`")
        return nth * (pile.total + 1) / (matches + 1)

    def drawn(self, call: Call, source: Value, draw: Value, /, *more: Value, **filters: Value) -> Dice:
        """The sum of a field over a hand, or else its number of cards. Filters say which count."""
        work, pile, draw = call.scope.work, self._select(call, source), _cards("draw", draw)
        if not more and not filters:
            raise BadValueError("`drawn` needs a field to add up", "name one: `drawn(deck, 5, 'wood')`")
        field = field_of(pile, more[0]) if more and isinstance(more[0], str | int) else None
        counted = self._select(call, pile, *more[field is not None :], **filters)
        _check_draw(draw, pile)

        def work_out() -> Dice:
            work.spend(2 * len(counted))
            cards = Ways()
            for item, number in ((item, 1) for item in counted) if field is None else numbers(counted, field):
                cards[number] += copies_of(item)
            cards[0] += pile.total - cards.total()
            return Dice("drawn(…)", hand_sums(cards, draw, work), work)

        found: Dice = pile.remember(("drawn", draw, field, id(counted)), work_out)
        return found

    def dice(self, call: Call, what: Value, /, times: Value = 1, depth: Value = DEPTH) -> Dice:
        call.scope.work.spend(_DICE_STEPS + weight(what))
        key = (as_typed(what), as_typed(times), as_typed(depth))
        return self._dice.remember(key, lambda: roll(what, times, depth, call.scope.work))


def _check_draw(draw: int, pile: Pile) -> None:
    if draw > pile.total:
        hint = "draw fewer, or limit the check with `when`"
        raise BadValueError(f"cannot draw {draw:,} from {pile.total:,}", hint)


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
