"""The exact distribution of a sum of dice."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from punchboard.core.expression import Exposed, Work
from punchboard.core.expression.operators import is_list
from punchboard.core.values import BadValueError, Number, Value, as_number, as_text, as_whole, quote

_TERM = re.compile(r"\s*([-+]?)\s*(?:([0-9]{0,9})d([0-9]{1,9})|([0-9]{1,9}))\s*")
_HINT = "write it like '2d8+1', or list the faces: `dice([0, 0, 1, 2], times=3)`"


class Dice(Exposed):
    exposed = frozenset({"above", "at_least", "at_most", "below", "exactly", "mean", "min", "max"})

    def __init__(self, name: str, ways: Counter[Number]) -> None:
        self._name = name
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

    def _share(self, start: int, end: int) -> float:
        return (self._under[end] - self._under[start]) / self._under[-1]


def _exact(value: Value) -> Number:
    """Rounded, so that 0.1 + 0.2 is the same sum as 0.3."""
    return round(as_number(value), 9)


def roll(what: Value, times: Value, work: Work) -> Dice:
    """`what` is notation such as `2d8+1`, or the faces of one die. It is rolled `times` times."""
    repeats = as_whole(times)
    if repeats < 0:
        raise BadValueError(f"dice cannot be rolled {repeats} times", "give `times` as 0 or more")
    dice = [(1, list(map(_exact, what)))] if is_list(what) else _parse(as_text(what), work)
    ways: Counter[Number] = Counter({0: 1})
    bits = 0
    for number, faces in dice:
        if not faces:
            raise BadValueError("a die needs at least one face", _HINT)
        work.spend(len(faces))
        sides = Counter(faces)
        for _ in range(number * repeats):
            bits += len(faces).bit_length()
            work.spend(10 + len(ways) * len(sides) * (2 + bits // 1000))
            before, ways = ways, Counter()
            for total, rolls in before.items():
                for face, copies in sides.items():
                    ways[round(total + face, 9)] += rolls * copies
    return Dice(f"dice({quote(what)}" + (")" if repeats == 1 else f", times={repeats})"), ways)


def _parse(text: str, work: Work) -> list[tuple[int, Sequence[Number]]]:
    notation = text.lower().replace("−", "-")
    dice: list[tuple[int, Sequence[Number]]] = []
    position = 0
    while position == 0 or position < len(notation):
        term = _TERM.match(notation, position)
        if not term or (position and not term[1]) or "d" not in notation:
            raise BadValueError(f"{quote(text)} is not a roll of dice", _HINT)
        work.spend(10)
        sign = -1 if term[1] == "-" else 1
        if term[4]:
            dice.append((1, [sign * int(term[4])]))
        else:
            dice.append((int(term[2] or 1), range(sign, sign * (int(term[3]) + 1), sign)))
        position = term.end()
    return dice
