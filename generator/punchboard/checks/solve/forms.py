"""What the search knows of a game: numbered quantities, and weighted sums of them.

Every figure here is a change from the starting counts, and never a count itself.
"""

import heapq
import math
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

#: The copies that are added to each quantity that changes, or taken from it.
Shift = Mapping[int, int]
#: Both ends are included, and either may be infinite.
Range = tuple[float, float]
ANY: Range = (-math.inf, math.inf)


class Form:
    """A sum of quantities with whole weights, such as "the copies of all Traps"."""

    __slots__ = ("weights",)

    def __init__(self, weights: dict[int, int]) -> None:
        self.weights = weights

    def of(self, shift: Shift) -> int:
        weights = self.weights
        return sum([weights[index] * copies for index, copies in shift.items() if index in weights])


class Forms:
    """Makes equal forms one object, so that two checks on the same sum narrow each other."""

    def __init__(self) -> None:
        self._known: dict[Hashable, Form] = {}

    def weighted(self, weights: Mapping[int, int]) -> Form:
        divisor = math.gcd(*weights.values())
        pairs = tuple(sorted((index, weight // divisor) for index, weight in weights.items() if weight))
        return self._known.get(pairs) or self._known.setdefault(pairs, Form(dict(pairs)))

    def sum_of(self, indexes: Iterable[int]) -> Form:
        return self.weighted(dict.fromkeys(indexes, 1))


#: A range for each of some forms.
Box = dict[Form, Range]


class Verdict(NamedTuple):
    holds: bool
    #: The verdict is the same for every shift inside this.
    reads: Box
    #: For a failure, a larger box in which it is sure to fail too, if one is known.
    wider: Box | None = None


class Leeway(NamedTuple):
    """One quantity: where it starts, and how far it may go down and up."""

    start: int
    down: int
    up: int


def narrowed(box: Box, form: Form, low: float, high: float) -> Box | None:
    """None if nothing is left."""
    least, most = box.get(form, ANY)
    low, high = max(low, least), min(high, most)
    return box | {form: (low, high)} if low <= high else None


def alike(forms: Sequence[Form]) -> dict[tuple[int, ...], list[int]]:
    """The quantities that these forms cannot tell apart, by their weight in each."""
    groups: dict[tuple[int, ...], list[int]] = {}
    weights = [form.weights for form in forms]
    for index in sorted(set[int]().union(*weights)):
        groups.setdefault(tuple([some.get(index, 0) for some in weights]), []).append(index)
    return groups


def spread(copies: int, members: Sequence[int], leeways: Sequence[Leeway], shift: dict[int, int]) -> None:
    """Share a change out so that each quantity changes by as small a part of itself as it can."""
    sign = 1 if copies > 0 else -1
    room = {i: (leeways[i].up if sign > 0 else leeways[i].down) for i in members}
    whole = sum(leeways[i].start for i in members) or 1
    taken = {i: min(abs(copies) * leeways[i].start // whole, room[i]) for i in members}
    turns = [(-leeways[i].start / (taken[i] + 1), taken[i], i) for i in members if taken[i] < room[i]]
    heapq.heapify(turns)
    for _ in range(abs(copies) - sum(taken.values())):
        best = heapq.heappop(turns)[-1]
        taken[best] += 1
        if taken[best] < room[best]:
            heapq.heappush(turns, (-leeways[best].start / (taken[best] + 1), taken[best], best))
    for index, number in taken.items():
        if number:
            shift[index] = shift.get(index, 0) + sign * number


class OutOfStepsError(Exception):
    pass


class Steps:
    """Counts work and not time, so that every machine gives the same answer."""

    def __init__(self) -> None:
        self.left = 0

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise OutOfStepsError
