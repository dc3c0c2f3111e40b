"""The least change that fits a box if copies could be cut into parts. No whole answer can be smaller."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from punchboard.checks.solve.forms import Box, Form, Leeway, OutOfStepsError, alike, spread

IMPOSSIBLE = 10**9
_TINY = 1e-7
#: Quantities with many copies are this much cheaper to change at most. It only settles ties.
_PREFERENCE = 1e-4


class Relaxed(NamedTuple):
    #: No shift in the box moves fewer copies.
    bound: int
    #: The answer, if it is whole.
    shift: dict[int, int]
    #: Otherwise, a form or some quantities whose sum is not whole, and that sum.
    split: tuple[Form | list[int], float] | None
    steps: int


def relax(box: Box, leeways: Sequence[Leeway]) -> Relaxed:
    """Where nothing fits, the bound is `IMPOSSIBLE`."""
    shift: dict[int, int] = {}
    rooms = list(leeways)
    for form, (low, high) in box.items():
        if len(form.weights) == 1:
            [(index, sign)] = form.weights.items()
            start, down, up = leeways[index]
            low, high = (low, high) if sign > 0 else (-high, -low)
            if (least := max(low, -down)) > (most := min(high, up)):
                return Relaxed(IMPOSSIBLE, {}, None, len(box))
            forced = int(min(max(least, 0), most))
            rooms[index] = Leeway(
                start, int(forced - least) * (forced <= 0), int(most - forced) * (forced >= 0)
            )
            if forced:
                shift[index] = forced
    forms = [form for form in box if len(form.weights) > 1]
    groups = alike(forms)
    # Each group is two columns: copies added, and copies removed.
    costs: list[float] = []
    limits = []
    for members in groups.values():
        for room in ([rooms[i].up for i in members], [rooms[i].down for i in members]):
            largest = max(
                (leeways[i].start for i, free in zip(members, room, strict=True) if free), default=0
            )
            costs.append(1 + _PREFERENCE / (1 + largest + len(costs) / (2 * len(groups))))
            limits.append((0.0, float(sum(room))))
    rows = [[float(sign * column[row]) for column in groups for sign in (1, -1)] for row in range(len(forms))]
    limits += [(box[form][0] - form.of(shift), box[form][1] - form.of(shift)) for form in forms]
    values, pivots = _minimise(costs, rows, limits)
    steps = len(box) + sum(len(form.weights) for form in forms) * 2 + (pivots + 1) * len(rows) * len(costs)
    if values is None:
        return Relaxed(IMPOSSIBLE, {}, None, steps)
    cost = sum(map(float.__mul__, costs, values)) / (1 + _PREFERENCE)
    bound = sum(map(abs, shift.values())) + math.ceil(cost - 1e-6)
    for form, value in zip(forms, values[len(costs) :], strict=True):
        if abs(value - round(value)) > 1e-5:
            return Relaxed(bound, {}, (form, value + form.of(shift)), steps)
    for number, members in enumerate(groups.values()):
        copies = values[2 * number] - values[2 * number + 1]
        if abs(copies - round(copies)) > 1e-5:
            return Relaxed(bound, {}, (members, copies + sum(shift.get(i, 0) for i in members)), steps)
        if round(copies):
            spread(round(copies), members, rooms, shift)
    return Relaxed(bound, shift, None, steps)


def _minimise(
    costs: Sequence[float], rows: list[list[float]], limits: Sequence[tuple[float, float]]
) -> tuple[list[float] | None, int]:
    """The dual simplex method. `limits` and the values are those of the columns, and then of the rows.

    It starts from no change at all, which is the cheapest, and mends the row that is furthest out.
    """
    reduced, values = list(costs), [0.0] * len(limits)
    free, basic = list(range(len(costs))), list(range(len(costs), len(limits)))
    for pivots in range(50 * len(limits) + 1):
        excess = [max(limits[v][0] - values[v], values[v] - limits[v][1]) for v in basic]
        if max(excess, default=0) < _TINY:
            return values, pivots
        row = excess.index(max(excess))
        leaving, line = basic[row], rows[row]
        target = min(max(values[leaving], limits[leaving][0]), limits[leaving][1])
        sign = 1 if target > values[leaving] else -1
        choices = [
            (abs(reduced[j] / slope), j)
            for j, (slope, v) in enumerate(zip(line, free, strict=True))
            if abs(slope) > 1e-9 and values[v] != limits[v][slope * sign > 0]
        ]
        if not choices:
            return None, pivots
        column = min(choices)[1]
        step = (target - values[leaving]) / line[column]
        values[free[column]] += step
        for v, other in zip(basic, rows, strict=True):
            values[v] += step * other[column]
        values[leaving] = target
        turned = [-slope / line[column] for slope in line]
        turned[column] = 1 / line[column]
        for other in (*rows, reduced):
            if other is not line and (factor := other[column]):
                other[column] = 0
                other[:] = [a + factor * b for a, b in zip(other, turned, strict=True)]
        rows[row], basic[row], free[column] = turned, free[column], leaving
    raise OutOfStepsError
