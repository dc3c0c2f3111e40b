"""Sampling error: how far the figures taken from a simulation could be off, and what that could turn."""

import itertools
import math
from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import NamedTuple

from punchboard.core.values import Value

#: A margin is this many standard errors, which holds the truth 19 times in 20.
MARGIN = 1.96
#: Among more figures than this, pairs are not tried.
_MOST_PAIRED = 8


class Spread(NamedTuple):
    """How one figure depends on the runs."""

    #: Stands for all runs of its simulation, and their number.
    sample: int
    runs: int
    #: For each distinct row that matters: its runs, and how hard each pulls the figure up.
    pulls: Mapping[int, tuple[int, float]]
    #: The figure if it were so many standard errors higher, given the root of the pulls' sum of squares.
    moved: Callable[[float, float], Value]

    def shared(self, other: "Spread") -> float:
        """The covariance of the two sums of pulls."""
        if self.sample != other.sample:
            return 0
        both = math.fsum(
            n * pull * other.pulls[k][1] for k, (n, pull) in self.pulls.items() if k in other.pulls
        )
        mine, theirs = (math.fsum(n * pull for n, pull in one.pulls.values()) for one in (self, other))
        return both - mine * theirs / self.runs


class Sampling:
    """The deck functions pass each figure of a simulation through this, so that a check can vary it."""

    def __init__(self) -> None:
        self._taken: dict[Hashable, Callable[[], Spread]] | None = None
        self._moved: Mapping[Hashable, Value] = {}

    def figure(self, key: Hashable, value: Value, spread: Callable[[], Spread]) -> Value:
        if self._taken is not None:
            self._taken[key] = spread
        return self._moved.get(key, value)

    def could_turn(self, verdict: Callable[[], bool]) -> bool:
        """Whether `verdict` comes out otherwise for figures that are within their margins."""
        taken = self._taken = {}
        try:
            actual = verdict()
            self._taken = None
            for self._moved in _alternatives({key: spread() for key, spread in taken.items()}):
                if verdict() != actual:
                    return True
            return False
        finally:
            self._taken, self._moved = None, {}


def _alternatives(spreads: Mapping[Hashable, Spread]) -> Iterator[dict[Hashable, Value]]:
    """Each figure, each sum of two and each difference, at both ends of its margin.

    The other figures follow as far as they are correlated, so shares that add up to 1 go on doing so.
    """
    errors = {key: math.sqrt(max(spread.shared(spread), 0)) for key, spread in spreads.items()}
    keys = [key for key, error in errors.items() if error > 1e-9]
    paired = list(itertools.combinations(keys, 2)) if len(keys) <= _MOST_PAIRED else []
    alike = {(key, key): 1.0 for key in keys}
    for a, b in paired:
        alike[a, b] = alike[b, a] = spreads[a].shared(spreads[b]) / errors[a] / errors[b]
    directions = [{key: 1} for key in keys] + [{a: 1, b: sign} for a, b in paired for sign in (1, -1)]
    for direction in directions:
        along = {
            key: sum(alike.get((key, other), 0) * sign for other, sign in direction.items()) for key in keys
        }
        if (length := sum(along[key] * sign for key, sign in direction.items())) > 1e-6:
            for end in (MARGIN, -MARGIN):
                scale = end / math.sqrt(length)
                yield {key: spreads[key].moved(along[key] * scale, errors[key]) for key in keys}
