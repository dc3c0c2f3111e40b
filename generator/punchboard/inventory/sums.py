"""In how many ways dice or a hand can reach each sum. Every step is paid for before it is taken."""

import math
from collections import Counter
from collections.abc import Mapping

from punchboard.core.budget import Budget
from punchboard.core.values import Number

#: Each sum, with the number of equally likely ways to it.
Ways = Counter[Number]


def added(left: Ways, right: Ways, work: Budget) -> Ways:
    work.spend(10 + len(left) * len(right) * (2 + (left.total() * right.total()).bit_length() // 1000))
    ways = Ways()
    for total, rolls in left.items():
        for face, copies in right.items():
            ways[round(total + face, 9)] += rolls * copies
    return ways


def exploded(sides: int, depth: int, work: Budget) -> Ways:
    """A die that is rolled again and added on its highest face, at most `depth` times."""
    work.spend(sides * (depth + 1) * (2 + depth * sides.bit_length() // 200))
    ways = Ways({sides * (depth + 1): 1})
    for again in range(depth + 1):
        ways.update(dict.fromkeys(range(again * sides + 1, (again + 1) * sides), sides ** (depth - again)))
    return ways


def kept(die: Ways, number: int, keep: int, work: Budget, *, highest: bool) -> Ways:
    """The best `keep` of `number` dice. Faces are given out from the best down, so the first are kept."""
    ways, worse = Ways(), die.total()
    steps = 3 + (number * worse.bit_length()) ** 2 // 500_000  # big numbers multiply slowly
    work.spend(steps * keep)
    #: By how many dice show a better face.
    partial = [Ways({0: 1}), *(Ways() for _ in range(keep - 1))]
    for face in sorted(die, reverse=highest):
        worse -= die[face]
        for given in reversed(range(keep)):
            sums, left, wanted = partial[given], number - given, keep - given
            work.spend(steps * wanted * (len(sums) + 2))
            # Of all ways for the other dice to be no better, those with too few of this face carry on.
            enough = (worse + die[face]) ** left
            for showing in range(wanted):
                choices = math.comb(left, showing) * die[face] ** showing
                enough -= choices * worse ** (left - showing)
                for total, rolls in sums.items() if showing else ():
                    partial[given + showing][round(total + showing * face, 9)] += rolls * choices
            for total, rolls in sums.items():
                ways[round(total + wanted * face, 9)] += rolls * enough
    return +ways


def hand_sums(cards: Mapping[Number, int], draw: int, work: Budget) -> Ways:
    """`cards` counts the copies of each value. They are drawn without replacement."""
    left = sum(cards.values())
    steps = 2 + min(left, draw * left.bit_length()) ** 2 // 20_000
    hands = {0: Ways({0: 1})}
    # The commonest value comes last, where it only has to fill each hand up.
    for value, copies in sorted(cards.items(), key=lambda pair: pair[1]):
        left -= copies
        after: dict[int, Ways] = {}
        for drawn, sums in hands.items():
            takes = range(max(draw - drawn - left, 0), min(copies, draw - drawn) + 1)
            work.spend(steps * len(takes) * (len(sums) + 2))
            for taken in takes:
                choices, longer = math.comb(copies, taken), after.setdefault(drawn + taken, Ways())
                for total, number in sums.items():
                    longer[round(total + taken * value, 9)] += number * choices
        hands = after
    return hands[draw]
