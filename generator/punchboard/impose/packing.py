"""Which page each grid goes on, and where.

Lots are packed from the largest piece down. What a grid leaves of a page is divided by straight cuts
into rooms, and a later lot moves into those only when that saves a page.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from punchboard.core import limits
from punchboard.core.geometry import Box
from punchboard.core.lengths import Size
from punchboard.impose.grids import TOLERANCE, Fit, Grid, best_fit
from punchboard.impose.lots import Lot
from punchboard.impose.paper import Frame

#: Only the largest rooms stay open, which keeps packing linear.
_OPEN_ROOMS = 32
#: What may count before a lot's area. No one order is best for every game, so each is tried.
_ORDERS: tuple[Callable[[Lot], float], ...] = (
    lambda lot: 0,
    lambda lot: not lot.backed,
    lambda lot: -min(lot.cell.width, lot.cell.height),
    lambda lot: -max(lot.cell.width, lot.cell.height),
)
_FEW_LOTS = 40


@dataclass(eq=False, slots=True)
class Batch:
    lot: Lot
    grid: Grid
    #: How many of its pieces have backs. They come first.
    backed: int = 0


@dataclass(eq=False, slots=True)
class Page:
    frame: Frame
    #: What its first lot would cover on a full page, so that a part-filled one is placed alike.
    full: Fit
    batches: list[Batch] = field(default_factory=list)
    #: Whether it has a back page.
    duplex: bool = False


@dataclass(eq=False)
class _Room:
    """Its edges are where other pieces' colour ends, or infinite where there is only margin."""

    page: Page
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


def pack(lots: Sequence[Lot]) -> list[Page]:
    """Pages in printing order: by paper, then those with a back page first, then as in the spec."""
    # Folded lots can use no other lot's pages, while plain pieces can use theirs.
    orders = dict.fromkeys(
        tuple(sorted(lots, key=lambda lot: (not lot.folded, first(lot), -lot.cell.width * lot.cell.height)))
        for first in (_ORDERS if len(lots) <= _FEW_LOTS else _ORDERS[:1])
    )
    pages = min(map(_pack_in_order, orders), key=len)
    papers = list(dict.fromkeys(lot.frames[0].paper for lot in lots))
    return sorted(
        pages, key=lambda page: (papers.index(page.frame.paper), not page.duplex, page.batches[0].lot.rank)
    )


def _pack_in_order(lots: Sequence[Lot]) -> list[Page]:
    pages: list[Page] = []
    rooms: dict[tuple[str, float], list[_Room]] = {}
    for lot in lots:
        frame = lot.frames[0]
        _pack_lot(lot, rooms.setdefault((frame.paper, frame.margin), []), pages)
    return pages


def check_length(pages: int, lot: Lot) -> None:
    if pages > limits.PAGES:
        hint = "lower the counts, use larger paper, or build a part with `--only` or `--where`"
        raise limits.exceeded("the PDF", limits.PAGES, "pages", lot.first.piece.component.place, hint)


def _pack_lot(lot: Lot, rooms: list[_Room], pages: list[Page]) -> None:
    backed = lot.cells(lot.backed)
    left = backed + lot.cells(lot.plain)
    fits = [(frame, best_fit(lot.cell, *frame.area[2:])) for frame in lot.frames]
    frame, full = max(fits, key=lambda choice: choice[1].pieces)
    spare = _spare(lot, rooms, left)
    fresh = max(0, math.ceil((left - sum(fit.pieces for _, fit in spare)) / full.pieces))
    check_length(len(pages) + fresh, lot)

    targets: list[tuple[_Room, Fit]] = []
    over = left - fresh * full.pieces
    for room, fit in spare:
        if over > 0:
            targets.append((room, fit))
            rooms.remove(room)
            over -= fit.pieces
    pages += (Page(frame, full) for _ in range(fresh))
    targets += ((_Room(page), full) for page in pages[len(pages) - fresh :])

    placed: list[tuple[Page, Batch]] = []
    for number, (room, fit) in enumerate(targets):
        for part, grid in _divide(room, fit, lot.cell.halo, left):
            batch = Batch(lot, grid)
            room.page.batches.append(batch)
            placed.append((room.page, batch))
            left -= grid.pieces
            if number >= len(targets) - _OPEN_ROOMS:
                rooms += _around(part, grid)
    for page, batch in sorted(placed, key=lambda entry: not entry[0].duplex):
        batch.backed = min(backed, batch.grid.pieces)
        backed -= batch.backed
        page.duplex |= batch.backed > 0 and not lot.folded
    rooms[:] = sorted((room for room in rooms if room.area), key=lambda room: -room.area)[:_OPEN_ROOMS]


def _spare(lot: Lot, rooms: Sequence[_Room], wanted: int) -> list[tuple[_Room, Fit]]:
    """The smallest room that holds the whole lot, or else all that hold any of it, best first."""
    found: list[tuple[int, bool, int, _Room, Fit]] = []
    short, long = sorted(side - TOLERANCE for side in (lot.cell.width, lot.cell.height))
    for room in reversed(rooms):
        frame = room.page.frame
        if room.size[0] < long or room.size[1] < short or lot.cell.halo > frame.gutter:
            continue
        if lot.backed and lot.folded != (frame.fold is not None):
            continue
        fit = best_fit(lot.cell, *room.usable(lot.cell.halo)[2:])
        adds_a_back_page = bool(lot.backed) and not lot.folded and not room.page.duplex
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
