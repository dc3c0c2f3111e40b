"""Sums, shares and percentiles of a pile. Those of a simulation come with their sampling error."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from itertools import accumulate

from punchboard.core.budget import Budget
from punchboard.core.values import BadValueError, Number, Value, as_number, quote
from punchboard.inventory.runs import RunPile
from punchboard.inventory.sampling import Spread
from punchboard.inventory.stock import Entry, Pile, copies_of

Item = Mapping[str, Value]


def count_of(pile: Pile) -> int:
    if not isinstance(pile, RunPile):
        return pile.total
    copies: int = _sampled(pile, "count", pile.total, ((row, 1) for row in pile), 1)
    return copies


def share_of(pile: Pile, part: Pile) -> float:
    if not pile.total:
        raise BadValueError("there is no share of nothing", "guard it with `count(…) > 0`")
    share = part.total / pile.total

    def pulls() -> Iterable[tuple[Item, float]]:
        inside = set(map(id, part))
        yield from ((row, (id(row) in inside) - share) for row in pile)

    found: float = _sampled(pile, ("share", id(part)), share, pulls(), pile.total)
    return found


def total_of(pile: Pile, field: str, work: Budget) -> Number:
    found: Number = _sampled(pile, ("total", field), _sum(pile, field, work)[0], numbers(pile, field), 1)
    return found


def mean_of(pile: Pile, field: str, work: Budget) -> float:
    total, copies = _sum(pile, field, work)
    if not copies:
        raise no_values("mean", field)
    mean = total / copies
    pulls = ((row, number - mean) for row, number in numbers(pile, field))
    found: float = _sampled(pile, ("mean", field), mean, pulls, copies)
    return found


def percentile_of(pile: Pile, field: str, percent: Number, work: Budget) -> Number:
    """The lowest value that at least `percent` in 100 do not exceed."""

    def rank() -> tuple[list[Number], list[int]]:
        work.spend(3 * len(pile))
        tally = Counter[Number]()
        for item, number in numbers(pile, field):
            tally[number] += copies_of(item)
        values = sorted(tally)
        return values, list(accumulate(tally[value] for value in values))

    values, ends = pile.remember(("ranks", field), rank)
    if not values:
        raise no_values("percentile", field)
    share, copies = percent / 100, ends[-1]

    def at(errors: float, _: float = 0) -> Number:
        position = share * copies + errors * math.sqrt(copies * share * (1 - share))
        value: Number = values[min(bisect_left(ends, round(position, 6)), len(values) - 1)]
        return value

    # Of the value and the one below it, the runs are split at whichever is nearer to the share.
    index = values.index(at(0)) if isinstance(pile, RunPile) else 0
    index -= index > 0 and (index == len(values) - 1 or ends[index] + ends[index - 1] > 2 * share * copies)
    pulls = ((row, ends[index] / copies - (number <= values[index])) for row, number in numbers(pile, field))
    found: Number = _sampled(pile, ("percentile", field, percent), at(0), pulls, at)
    return found


def _sampled(
    pile: Pile,
    key: Hashable,
    value: Number,
    pulls: Iterable[tuple[Item, float]],
    moved: int | Callable[[float, float], Number],
) -> Value:
    """`moved` is what the pulls are divided by, or else gives the figure at so many standard errors."""
    if not isinstance(pile, RunPile):
        return value

    def linear(errors: float, error: float) -> float:
        assert isinstance(moved, int)
        return value + errors * error / moved

    def spread() -> Spread:
        by_row = {id(row): (copies_of(row), pull) for row, pull in pulls}
        return Spread(id(pile.whole), pile.whole.total, by_row, linear if isinstance(moved, int) else moved)

    return pile.sampling.figure((id(pile), key), value, lambda: pile.remember(("spread", key), spread))


def numbers(pile: Iterable[Item], field: str) -> Iterable[tuple[Item, Number]]:
    """The items that have a value in a field, each with it."""
    for item in pile:
        if item.get(field, "") != "":
            try:
                yield item, as_number(item[field])
            except BadValueError as fault:
                owner = f' of "{item.label}" at {item.place}' if isinstance(item, Entry) else ""
                raise BadValueError(f"`{field}`{owner}: {fault.message}", fault.remedy()) from None


def _sum(pile: Pile, field: str, work: Budget) -> tuple[Number, int]:
    """A field's sum over all copies, and how many copies have a value in it."""

    def add_up() -> tuple[Number, int]:
        work.spend(2 * len(pile))
        terms = [(number, copies_of(item)) for item, number in numbers(pile, field)]
        add: Callable[..., Number] = math.fsum if any(type(n) is float for n, _ in terms) else sum
        return add(number * copies for number, copies in terms), sum(copies for _, copies in terms)

    found: tuple[Number, int] = pile.remember(("sum", field), add_up)
    return found


def no_values(what: str, field: Value) -> BadValueError:
    message = f"there is no {what} of {quote(field)}, as no item has a value for it"
    return BadValueError(message, "guard it with `count(…) > 0`, or limit the check with `when`")
