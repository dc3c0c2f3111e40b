"""Exact odds for a hand drawn without replacement."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from punchboard.core.budget import Budget


class Bounds(NamedTuple):
    """How many cards of one kind a hand must hold."""

    least: int
    most: int | None


def hand_chance(
    cells: Mapping[tuple[bool, ...], int], bounds: Sequence[Bounds], draw: int, work: Budget
) -> float:
    """`cells` counts the cards by which kinds they belong to, so kinds may overlap."""
    size = sum(cells.values())
    bits = min(size, min(draw, size - draw) * size.bit_length())
    steps = 4 + 2 * len(bounds) + bits * bits // 20_000  # big numbers multiply slowly
    others = (False,) * len(bounds)
    # Ways to reach each number of cards drawn, with so many of each kind. With no upper bound, a kind's
    # tally stops at its lower one, which keeps the states few.
    ways = {(0, (0,) * len(bounds)): 1}
    for kinds, cards in cells.items():
        if kinds == others:
            continue
        most = min(
            cards, draw, *(b.most for b, k in zip(bounds, kinds, strict=True) if k and b.most is not None)
        )
        work.spend(steps * (most + 1) * len(ways))
        picks = [math.comb(cards, taken) for taken in range(most + 1)]
        after: defaultdict[tuple[int, tuple[int, ...]], int] = defaultdict(int)
        for (drawn, held), number in ways.items():
            for taken in range(min(most, draw - drawn) + 1):
                tallies = _tallies(held, kinds, taken, bounds)
                if tallies is None:
                    break
                after[drawn + taken, tallies] += number * picks[taken]
        ways = after
    work.spend(steps * (len(ways) + 1))
    good = sum(
        number * math.comb(cells.get(others, 0), draw - drawn)
        for (drawn, held), number in ways.items()
        if all(tally >= bound.least for tally, bound in zip(held, bounds, strict=True))
    )
    return good / math.comb(size, draw)


def _tallies(
    held: tuple[int, ...], kinds: tuple[bool, ...], taken: int, bounds: Sequence[Bounds]
) -> tuple[int, ...] | None:
    tallies = []
    for before, counts, (least, most) in zip(held, kinds, bounds, strict=True):
        tally = before + taken * counts
        if most is not None and tally > most:
            return None
        tallies.append(min(tally, least) if most is None else tally)
    return tuple(tallies)
