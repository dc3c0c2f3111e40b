"""Branch and bound over the sums that checks read.

The cheapest shift in a box is tried. If a check fails, any answer must differ in a sum that this check read,
so the box is cut into the parts in which one does. The cheapest box comes first, and so does the smallest
answer.
"""

import heapq
import math
from collections.abc import Collection, Hashable, Iterable, Iterator
from itertools import count
from typing import NamedTuple

from punchboard.checks.solve.demand import Demand
from punchboard.checks.solve.forms import ANY, Box, Form, Shift, alike, narrowed
from punchboard.checks.solve.simplex import Relaxed, relax
from punchboard.checks.solve.trials import Trials


class _Part(NamedTuple):
    box: Box
    depth: int
    #: None until it has been worked out.
    relaxed: Relaxed | None = None


class Search:
    """For some of a game's checks, by name."""

    def __init__(self, trials: Trials, checks: Collection[str]) -> None:
        self._trials, self._checks = trials, checks
        #: Only those that have ever failed take part. Most never do.
        self.demands: list[Demand] = []

    def within(self, most: int, *, hasty: bool = False) -> Shift | None:
        """The smallest answer that moves no more than `most` copies.

        When `hasty`, it follows whatever brings the checks nearest to passing, and gives any answer.
        """
        order = count()
        waiting = [(0.0, 0, next(order), _Part({}, 0))]
        seen: set[Hashable] = set()

        def wait(rank: float, part: _Part) -> None:
            heapq.heappush(waiting, (rank, -part.depth, next(order), part))

        while waiting:
            rank, _, _, (box, depth, relaxed) = heapq.heappop(waiting)
            parts: Iterable[Box] = ()
            if relaxed is None:
                if (tight := self._narrow(box, most)) is None:
                    continue
                relaxed = relax(tight, self._trials.leeways)
                self._trials.steps.spend(400 + 10 * len(tight) + relaxed.steps)
                if relaxed.bound > most:
                    continue
                if not hasty:
                    wait(relaxed.bound, _Part(tight, depth, relaxed))
                elif relaxed.split:
                    wait(0, _Part(tight, depth, relaxed))
                elif (key := (len(self.demands), frozenset(relaxed.shift.items()))) not in seen:
                    seen.add(key)
                    gaps = sum(demand.gap(relaxed.shift) for demand, _ in self._unmet(relaxed.shift))
                    wait(gaps, _Part(tight, depth, relaxed))
            elif relaxed.split:
                parts = self._halves(box, *relaxed.split)
            elif unmet := self._unmet(relaxed.shift):
                demand, reads = min(unmet, key=lambda pair: len(pair[1]))
                demand.obstructions += not hasty
                if hasty and all(low == high for low, high in reads.values()):
                    # One copy at a time, so that each step is the most useful.
                    forms = map(self._trials.forms.sum_of, alike(list(reads)).values())
                    reads = {form: (form.of(relaxed.shift),) * 2 for form in forms}
                parts = _outside(box, reads, apart=not hasty)
            elif failing := self._trials.failing(relaxed.shift, self._checks, self.demands):
                self.demands += failing
                parts = [box]
            else:
                return relaxed.shift
            for part in parts:
                self._trials.steps.spend(30 + 2 * len(part))
                wait(0 if hasty else rank, _Part(part, depth + 1))
        return None

    def trimmed(self, shift: Shift) -> Shift:
        """An answer with no single copy, and no pair of them, that could have stayed as it was."""
        shift = dict(shift)
        while True:
            for undone in ({a, b} for a in shift for b in shift if a <= b):
                less = {i: n - (i in undone) * (1 if n > 0 else -1) for i, n in shift.items()}
                less = {i: n for i, n in less.items() if n}
                if not self._unmet(less) and not self._trials.failing(less, self._checks, self.demands):
                    shift = less
                    break
            else:
                return shift

    def _unmet(self, shift: Shift) -> list[tuple[Demand, Box]]:
        verdicts = ((demand, demand.verdict(shift)) for demand in self.demands)
        return [(demand, verdict.wider or verdict.reads) for demand, verdict in verdicts if not verdict.holds]

    def _narrow(self, box: Box, most: int) -> Box | None:
        while True:
            before = box
            for demand in self.demands:
                if (ranges := demand.narrow(box, most)) is None:
                    return None
                box = box | ranges
            if box == before:
                return box

    def _halves(self, box: Box, what: Form | list[int], value: float) -> Iterator[Box]:
        form = what if isinstance(what, Form) else self._trials.forms.sum_of(what)
        for low, high in ((-math.inf, math.floor(value)), (math.ceil(value), math.inf)):
            if half := narrowed(box, form, low, high):
                yield half


def _outside(box: Box, reads: Box, *, apart: bool) -> Iterator[Box]:
    """The parts of a box that lie outside another. They overlap unless they are to be `apart`."""
    # Plain counts are cut first, as they have few values.
    for form in sorted(reads, key=lambda form: (max(map(abs, form.weights.values())), -len(form.weights))):
        low, high = reads[form]
        for side in ((ANY[0], low - 1), (high + 1, ANY[1])):
            if side[0] != side[1] and (part := narrowed(box, form, *side)):
                yield part
        if apart:
            box = narrowed(box, form, low, high) or box
