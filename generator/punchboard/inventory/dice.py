"""The exact distribution of a sum of dice, or of a hand."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from itertools import accumulate

from punchboard.core.budget import Budget
from punchboard.core.expression import Exposed
from punchboard.core.expression.operators import is_list
from punchboard.core.patterns import regex
from punchboard.core.values import BadValueError, Number, Value, as_number, as_text, as_whole, quote
from punchboard.inventory.sums import Ways, added, exploded, kept

#: How often a die explodes at most, unless `depth` says otherwise.
DEPTH = 20
_TERM = regex(
    r"\s*(?P<sign>[-+]?)\s*(?:(?P<number>[0-9]{0,9})d(?P<sides>[0-9]{1,9})(?P<explodes>!)?"
    r"(?:(?P<pick>k[hl]?|d[hl])(?P<some>[0-9]{0,9}))?|(?P<plain>[0-9]{1,9}))\s*"
)
_HINT = "write it like '2d8+1', '4d6kh3' or 'd6!', or list the faces: `dice([0, 0, 1, 2], times=3)`"


class Dice(Exposed):
    exposed = frozenset(
        {"above", "at_least", "at_most", "below", "exactly", "beats", "ties", "mean", "min", "max"}
    )

    def __init__(self, name: str, ways: Ways, work: Budget) -> None:
        self._name, self._ways, self._work = name, ways, work
        self._sums = sorted(ways)
        #: How many rolls give less than each sum, and last how many there are.
        self._under = [0, *accumulate(ways[total] for total in self._sums)]
        self.min, self.max = self._sums[0], self._sums[-1]
        self.mean = round(sum(total * (number / self._under[-1]) for total, number in ways.items()), 12) + 0.0

    def __str__(self) -> str:
        return self._name

    def above(self, total: Value) -> float:
        return self._share(bisect_right(self._sums, _exact(total)), -1)

    def at_least(self, total: Value) -> float:
        return self._share(bisect_left(self._sums, _exact(total)), -1)

    def at_most(self, total: Value) -> float:
        return self._share(0, bisect_right(self._sums, _exact(total)))

    def below(self, total: Value) -> float:
        return self._share(0, bisect_left(self._sums, _exact(total)))

    def exactly(self, total: Value) -> float:
        return self._share(bisect_left(self._sums, _exact(total)), bisect_right(self._sums, _exact(total)))

    def beats(self, other: Value) -> float:
        if not isinstance(other, Dice):
            return self.above(other)
        return self._against(other, lambda total: other._under[bisect_left(other._sums, total)])

    def ties(self, other: Value) -> float:
        return (
            self._against(other, other._ways.__getitem__) if isinstance(other, Dice) else self.exactly(other)
        )

    def _against(self, other: "Dice", ways_of_other: Callable[[Number], int]) -> float:
        both = self._under[-1] * other._under[-1]
        self._work.spend(len(self._ways) * (2 + both.bit_length() // 1000))
        return sum(number * ways_of_other(total) for total, number in self._ways.items()) / both

    def _share(self, start: int, end: int) -> float:
        return (self._under[end] - self._under[start]) / self._under[-1]


def _exact(value: Value) -> Number:
    """Rounded, so that 0.1 + 0.2 is the same sum as 0.3."""
    return round(as_number(value), 9)


def roll(what: Value, times: Value, depth: Value, work: Budget) -> Dice:
    """`what` is notation such as `2d8+1`, or the faces of one die. It is rolled `times` times."""
    repeats, explosions = as_whole(times), as_whole(depth)
    if repeats < 0:
        raise BadValueError(f"dice cannot be rolled {repeats} times", "give `times` as 0 or more")
    if explosions < 0:
        raise BadValueError(f"a die cannot explode {explosions} times", "give `depth` as 0 or more")
    if is_list(what):
        work.spend(len(what))
    dice = [(1, Ways(map(_exact, what)))] if is_list(what) else _parse(as_text(what), explosions, work)
    ways = Ways({0: 1})
    for number, die in dice:
        if not die:
            raise BadValueError("a die needs at least one face", _HINT)
        for _ in range(number * repeats):
            ways = added(ways, die, work)
    return Dice(f"dice({quote(what)}" + (")" if repeats == 1 else f", times={repeats})"), ways, work)


def _parse(text: str, depth: int, work: Budget) -> list[tuple[int, Ways]]:
    """Each term, as a number of like dice."""
    notation = text.lower().replace("−", "-")
    dice = []
    position = 0
    while position == 0 or position < len(notation):
        term = _TERM.match(notation, position)
        if not term or (position and not term["sign"]) or "d" not in notation:
            raise BadValueError(f"{quote(text)} is not a roll of dice", _HINT)
        work.spend(10)
        number, die = (1, Ways([int(term["plain"])])) if term["plain"] else _dice(term, depth, work)
        dice.append((number, Ways({-face: n for face, n in die.items()}) if term["sign"] == "-" else die))
        position = term.end()
    return dice


def _dice(term: re.Match[str], depth: int, work: Budget) -> tuple[int, Ways]:
    number, sides = int(term["number"] or 1), int(term["sides"])
    work.spend(sides)
    die = exploded(sides, depth, work) if term["explodes"] and sides else Ways(range(1, sides + 1))
    if not term["pick"] or not die:
        return number, die
    some, drops = int(term["some"] or 1), term["pick"][0] == "d"
    if not 0 < (keep := number - some if drops else some) <= number:
        message = f"`{term[0].strip(' +-')}` cannot {'drop' if drops else 'keep'} {some} of {number}"
        raise BadValueError(message, "roll more than you keep, as in '4d6kh3'")
    return 1, kept(die, number, keep, work, highest=term["pick"] in ("k", "kh", "dl"))
