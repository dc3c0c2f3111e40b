"""Which page each grid goes on, and where.

Groups are packed from the largest piece down. What a grid leaves of a page is divided by straight cuts
into rooms, and a later group moves into those only when that saves a page.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from punchboard.core import limits
from punchboard.core.geometry import Box
from punchboard.core.lengths import Size
from punchboard.impose.grids import TOLERANCE, Fit, Grid, best_fit
from punchboard.impose.groups import Group
from punchboard.impose.paper import PageFrame

#: Only the largest rooms stay open, which keeps packing linear.
_OPEN_ROOMS = 32
#: What may count before a group's area. No one order is best for every game, so each is tried.
_ORDERS: tuple[Callable[[Group], float], ...] = (
    lambda group: 0,
    lambda group: not group.backed,
    lambda group: -min(group.cell.width, group.cell.height),
    lambda group: -max(group.cell.width, group.cell.height),
)
_FEW_GROUPS = 40


@dataclass(eq=False, repr=False, slots=True)
class Batch:
    group: Group
    grid: Grid
    #: How many of its pieces have backs. They come first.
    backed: int = 0


@dataclass(eq=False, repr=False, slots=True)
class PackedPage:
    frame: PageFrame
    #: What its first group would cover on a full page, so that a part-filled one is placed alike.
    full: Fit
    batches: list[Batch] = field(default_factory=list)
    #: Whether it has a back page.
    duplex: bool = False


@dataclass(eq=False, repr=False)
class _Room:
    """Its edges are where other pieces' colour ends, or infinite where there is only margin."""

    page: PackedPage
    left: float = -math.inf
    top: float = -math.inf
    right: float = math.inf
    bottom: float = math.inf

    def usable(self, halo: float) -> Box:
        area = self.page.frame.area
        x, y = max(self.left + halo, area.x), max(self.top + halo, area.y)
        return Box(x, y, min(self.right - halo, area.right) - x, min(self.bottom - halo, area.bottom) - y)

    @cached_property
    def size(self) -> Size:
        """The long side, then the short one."""
        _, _, width, height = self.usable(0.0)
        return max(width, height, 0.0), max(min(width, height), 0.0)

    @cached_property
    def area(self) -> float:
        return self.size[0] * self.size[1]


def pack(groups: Sequence[Group]) -> list[PackedPage]:
    """Pages in printing order: by paper, then those with a back page first, then as in the spec."""
    # Folded groups can use no other group's pages, while plain pieces can use theirs.
    orders = dict.fromkeys(
        tuple(
            sorted(
                groups,
                key=lambda group: (not group.folded, first(group), -group.cell.width * group.cell.height),
            )
        )
        for first in (_ORDERS if len(groups) <= _FEW_GROUPS else _ORDERS[:1])
    )
    pages = min(map(_pack_in_order, orders), key=len)
    papers = list(dict.fromkeys(group.frames[0].paper for group in groups))
    return sorted(
        pages, key=lambda page: (papers.index(page.frame.paper), not page.duplex, page.batches[0].group.rank)
    )


def _pack_in_order(groups: Sequence[Group]) -> list[PackedPage]:
    pages: list[PackedPage] = []
    rooms: dict[tuple[object, ...], list[_Room]] = {}
    for group in groups:
        _pack_group(group, rooms.setdefault(group.frames[0].kind, []), pages)
    return pages


def check_length(pages: int, group: Group) -> None:
    if pages > limits.PAGES:
        hint = "lower the counts, use larger paper, or build a part with `--only` or `--where`"
        raise limits.exceeded("the PDF", limits.PAGES, "pages", group.first.piece.component.place, hint)


def _pack_group(group: Group, rooms: list[_Room], pages: list[PackedPage]) -> None:
    backed = group.cells(group.backed)
    left = backed + group.cells(group.plain)
    fits = [(frame, best_fit(group.cell, *frame.area[2:])) for frame in group.frames]
    frame, full = max(fits, key=lambda choice: choice[1].pieces)
    spare = _spare(group, rooms, left)
    fresh = max(0, math.ceil((left - sum(fit.pieces for _, fit in spare)) / full.pieces))
    check_length(len(pages) + fresh, group)

    targets: list[tuple[_Room, Fit]] = []
    over = left - fresh * full.pieces
    for room, fit in spare:
        if over > 0:
            targets.append((room, fit))
            rooms.remove(room)
            over -= fit.pieces
    pages += (PackedPage(frame, full) for _ in range(fresh))
    targets += ((_Room(page), full) for page in pages[len(pages) - fresh :])

    placed: list[tuple[PackedPage, Batch]] = []
    for number, (room, fit) in enumerate(targets):
        for part, grid in _divide(room, fit, group.cell.halo, left):
            batch = Batch(group, grid)
            room.page.batches.append(batch)
            placed.append((room.page, batch))
            left -= grid.pieces
            if number >= len(targets) - _OPEN_ROOMS:
                rooms += _around(part, grid)
    for page, batch in sorted(placed, key=lambda entry: not entry[0].duplex):
        batch.backed = min(backed, batch.grid.pieces)
        backed -= batch.backed
        page.duplex |= batch.backed > 0 and not group.folded
    rooms[:] = sorted((room for room in rooms if room.area), key=lambda room: -room.area)[:_OPEN_ROOMS]


def _spare(group: Group, rooms: Sequence[_Room], wanted: int) -> list[tuple[_Room, Fit]]:
    """The smallest room that holds the whole group, or else all that hold any of it, best first."""
    found: list[tuple[int, bool, int, _Room, Fit]] = []
    short, long = sorted(side - TOLERANCE for side in (group.cell.width, group.cell.height))
    for room in reversed(rooms):
        frame = room.page.frame
        if room.size[0] < long or room.size[1] < short or group.cell.halo > frame.gutter:
            continue
        if group.backed and group.folded != (frame.fold is not None):
            continue
        fit = best_fit(group.cell, *room.usable(group.cell.halo)[2:])
        adds_a_back_page = bool(group.backed) and not group.folded and not room.page.duplex
        if fit.pieces >= wanted and not adds_a_back_page:
            return [(room, fit)]
        if fit.pieces:
            found.append((-min(fit.pieces, wanted), adds_a_back_page, len(found), room, fit))
    return [(room, fit) for *_, room, fit in sorted(found)]


def _divide(room: _Room, fit: Fit, halo: float, wanted: int) -> Iterator[tuple[_Room, Grid]]:
    """The grids that take up to `wanted` pieces, each with its share of the room."""
    x, y, _, _ = room.usable(halo)
    first = fit.grids[0].moved(x, y)
    if wanted <= first.pieces or len(fit.grids) == 1:
        yield room, first._replace(pieces=min(wanted, first.pieces))
        return
    second = fit.grids[1].moved(x, y)
    second = second._replace(pieces=min(wanted - first.pieces, second.pieces))
    if second.y > first.y:
        yield replace(room, bottom=second.y - halo), first
        yield replace(room, top=second.y - halo), second
    else:
        yield replace(room, right=second.x - halo), first
        yield replace(room, left=second.x - halo), second


def _around(room: _Room, grid: Grid) -> list[_Room]:
    """What a grid leaves of its room, cut so that the largest part is as large as it can be."""
    halo, (*above, last) = grid.cell.halo, grid.blocks
    parts = []
    for rows in above:
        # The cut under the full rows is also the short row's, so it has to cross the whole room.
        parts.append(replace(room, left=rows.right + halo, bottom=rows.bottom))
        room = replace(room, top=rows.bottom + halo)
    right, bottom = last.right + halo, last.bottom + halo
    across = [replace(room, top=bottom), replace(room, left=right, bottom=bottom)]
    down = [replace(room, left=right), replace(room, top=bottom, right=right)]
    return parts + max(across, down, key=lambda pair: max(part.area for part in pair))
