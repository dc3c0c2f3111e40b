"""Breaks a galley into columns and pages."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from punchboard.rulebook.slabs import Slab, height_of


class Column(NamedTuple):
    #: From 0 at the left.
    position: int
    #: In mm below the top of the page's text.
    top: float
    slabs: list[Slab]


def paginate(galley: Sequence[Slab], columns: int, height: float) -> list[list[Column]]:
    """The columns of each page. They are balanced above anything wide, and at the end."""
    pages: list[list[Column]] = [[]]
    y = 0.0
    for wide, group in groupby(galley, lambda slab: slab.wide or columns == 1):
        slabs, start, across = list(group), 0, 1 if wide else columns
        y += max(slabs[0].gap, 3.0) if y else 0.0
        while start < len(slabs):
            ends = _breaks(slabs, start, across, height - y, force=not y)
            if ends[-1] == len(slabs):
                ends = _balanced(slabs, start, across, height - y) or ends
            top = y
            for position, end in enumerate(ends):
                if end > start:
                    head = slabs[start].repeat
                    pages[-1].append(Column(position, top, [*filter(None, [head]), *slabs[start:end]]))
                    y, start = max(y, top + height_of(pages[-1][-1].slabs)), end
            if start < len(slabs):
                pages.append([])
                y = 0.0
    return pages


def _balanced(slabs: Sequence[Slab], start: int, across: int, room: float) -> list[int] | None:
    """The breaks that make the tallest column as short as it can be."""
    best, low, high = None, 0.0, room
    while across > 1 and high - low > 0.5:
        middle = (low + high) / 2
        ends = _breaks(slabs, start, across, middle, force=False)
        if ends[-1] == len(slabs):
            best, high = ends, middle
        else:
            low = middle
    return best


def _breaks(slabs: Sequence[Slab], start: int, across: int, room: float, force: bool) -> list[int]:
    """Where each column ends. With `force`, what must stay together but fits nowhere is split after all."""
    ends = []
    for _ in range(across):
        allowed = fitting = start
        used = head.height if start < len(slabs) and (head := slabs[start].repeat) else 0.0
        for index in range(start, len(slabs)):
            slab = slabs[index]
            used += slab.height + (slab.gap if index > start else 0.0)
            if used > room:
                break
            fitting = index + 1
            if not slab.keep or fitting == len(slabs):
                allowed = fitting
        start = min(max(fitting, start + 1), len(slabs)) if force and allowed == start else allowed
        ends.append(start)
    return ends
