"""How a game is set out on a table of fixed size: its places, where each goes, and the scale that fits."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from punchboard.core.geometry import Box, box_around
from punchboard.core.lengths import Size
from punchboard.layout.face import Face, LaidOutPiece
from punchboard.render.faces import Turned
from punchboard.render.tabletop.pieces import Alike, by_size

WIDTH, HEIGHT = 1600, 1000
#: In pixels: around a holder's cards, above it for its name, and below it for its buttons.
PADDING, CAPTION, BUTTON, BUTTON_WIDTH = 4, 34, 28, 54
_GAP = 12
#: Pixels to the mm. At the most, a poker card is 178 high; below the least, nothing could be picked up.
_MOST_SCALE, _LEAST_SCALE = 2.0, 0.15
_MOST_SCALE_WITH_BOARDS = 2.4
_BLOCK_WIDTH = 480
#: The share of the table that is kept clear for play, where no board is for that.
_CLEAR = 0.45
#: The share of it that all the tiles may cover, unless they would be smaller than this scale.
_TILED, _LEAST_FOR_TILES = 0.35, 0.8
#: A piece this many times as long as it is wide is no card, whatever its size.
_SLENDER = 2.5
_LOWEST_HAND = 70
#: With more kinds than this, the pieces of one size make a deck, and not a stack each.
_MOST_STACKS = {"card": 1, "tile": 8, "counter": 48}
_MOST_BOARDS, _MOST_DECKS = 12, 6


class Place(NamedTuple):
    """Pieces that start in one spot, the first on top."""

    #: A deck has a holder and buttons. A board lies still.
    role: Literal["board", "deck", "stack"]
    alike: Alike
    laid_out: Sequence[LaidOutPiece]

    @property
    def size(self) -> Size:
        """In mm, lying as the first of its size is read."""
        wide = Turned.as_read(self.alike.laid_out[0].front).wide
        sizes = (Turned.as_read(laid.front).lying(wide).size for laid in self.laid_out)
        width, height = map(max, zip(*sizes, strict=True))
        return width, height


class Setting(NamedTuple):
    scale: float
    places: list[tuple[Place, Box]]
    hand: Box


def set_out(laid_out: Iterable[LaidOutPiece]) -> Setting | None:
    """At the largest scale that fits, if one does. All share it, so that counters fit their cells."""
    groups = sorted(_grouped(_places(laid_out)), key=_order)
    decks = [group[0] for group in groups if group[0].role == "deck" and group[0].alike.kind == "card"]
    held = max((place.size[1] for place in decks), default=0.0)
    boards = any(group[0].role == "board" for group in groups)
    scale, clear = (_MOST_SCALE_WITH_BOARDS, 0.0) if boards else (_MOST_SCALE, _CLEAR)
    # Tiles make a board of their own, which needs room too.
    tiles = (place for group in groups for place in group if place.alike.kind == "tile")
    if spread := sum(math.prod(place.size) * sum(laid.copies for laid in place.laid_out) for place in tiles):
        scale = min(scale, max(math.sqrt(_TILED * WIDTH * HEIGHT / spread), _LEAST_FOR_TILES))
    sizes = [group[0].size for group in groups]
    while scale >= _LEAST_SCALE:
        high = max(round(held * scale) + 2 * PADDING, _LOWEST_HAND)
        hand = Box(_GAP, HEIGHT - _GAP - high, WIDTH - 2 * _GAP, high)
        blocks = [_block(group, size, scale) for group, size in zip(groups, sizes, strict=True)]
        extents = [box_around(corner for box in block for corner in box.corners)[2:] for block in blocks]
        if rooms := _packed(extents, (hand.y - _GAP) * (1 - clear)):
            placed = [
                (place, box._replace(x=room.x + box.x, y=room.y + box.y))
                for group, block, room in zip(groups, blocks, rooms, strict=True)
                for place, box in zip(group, block, strict=True)
            ]
            return Setting(scale, placed, hand)
        scale *= 0.97
    return None


def _grouped(places: Iterable[Place]) -> Iterator[list[Place]]:
    """The decks or stacks of one component stay together. Each board finds its own room."""
    for _, group in groupby(list(places), lambda p: id(p if p.alike.kind == "board" else p.alike)):
        yield list(group)


def _order(group: Sequence[Place]) -> tuple[bool, bool, float]:
    place = group[0]
    return place.role != "board", place.role != "deck", -math.prod(place.size)


def _places(laid_out: Iterable[LaidOutPiece]) -> Iterator[Place]:
    spare: dict[str, Place] = {}
    for alike in by_size(laid_out):
        kinds: dict[int, list[LaidOutPiece]] = {}
        for laid in alike.laid_out:
            kinds.setdefault(id(laid.piece), []).append(laid)
        if alike.kind != "board":
            short, long = sorted(alike.laid_out[0].piece.size)
            if (
                len(kinds)
                > _MOST_STACKS["tile" if alike.kind == "card" and long > _SLENDER * short else alike.kind]
            ):
                yield from _decks(alike)
            else:
                yield from (Place("stack", alike, same) for same in kinds.values())
            continue
        for laid in alike.laid_out:
            # A board that only some variants use would take room from the rest in all the others.
            if any(laid.piece.marks) or alike.copies > _MOST_BOARDS:
                before = spare[alike.name].laid_out if alike.name in spare else ()
                spare[alike.name] = Place("stack", alike, [*before, laid])
            else:
                yield from (Place("board", alike, [laid._replace(copies=1)]) for _ in range(laid.copies))
    yield from spare.values()


def _decks(alike: Alike) -> Iterator[Place]:
    """Cards with a few different backs are decks that must not mix."""
    backs: dict[Face | None, list[LaidOutPiece]] = {}
    for laid in alike.laid_out:
        backs.setdefault(laid.back, []).append(laid)
    apart = len(backs) <= _MOST_DECKS and all(
        len({id(laid.piece) for laid in some}) > 1 for some in backs.values()
    )
    return (Place("deck", alike, some) for some in (backs.values() if apart else [alike.laid_out]))


def _block(group: Sequence[Place], size: Size, scale: float) -> list[Box]:
    """The pixels that each takes with its name and buttons, in rows from (0, 0)."""
    width, height = (round(side * scale) for side in size)
    if group[0].role == "deck":
        width, height = max(width + 2 * PADDING, 2 * BUTTON_WIDTH), CAPTION + height + 3 * PADDING + BUTTON
    elif group[0].role == "board" and group[0].laid_out[0].back:
        height += PADDING + BUTTON
    rows = math.ceil(len(group) / max(2, _BLOCK_WIDTH // (width + _GAP)))
    columns = math.ceil(len(group) / rows)
    return [
        Box(index % columns * (width + _GAP), index // columns * (height + _GAP), width, height)
        for index in range(len(group))
    ]


def _packed(blocks: Sequence[Size], bottom: float) -> list[Box] | None:
    """Each block as high as it can go, and then as far left. None if one finds no room."""
    free, boxes = [Box(_GAP, _GAP, WIDTH - _GAP, bottom)], []
    for width, height in blocks:
        rooms = (room for room in free if room.width >= width + _GAP and room.height >= height + _GAP)
        if (room := min(rooms, key=lambda room: (room.y, room.x), default=None)) is None:
            return None
        boxes.append(Box(room.x, room.y, width, height))
        taken = Box(room.x, room.y, width + _GAP, height + _GAP)
        parts = list(dict.fromkeys(part for room in free for part in _without(room, taken)))
        free = [part for part in parts if not any(other != part and _holds(other, part) for other in parts)]
    return boxes


def _without(room: Box, taken: Box) -> list[Box]:
    """The largest rectangles that are left of a room. They overlap."""
    if taken.x >= room.right or taken.right <= room.x or taken.y >= room.bottom or taken.bottom <= room.y:
        return [room]
    parts = (
        room._replace(width=taken.x - room.x),
        room._replace(height=taken.y - room.y),
        room._replace(x=taken.right, width=room.right - taken.right),
        room._replace(y=taken.bottom, height=room.bottom - taken.bottom),
    )
    return [part for part in parts if min(part.width, part.height) > _GAP]


def _holds(outer: Box, inner: Box) -> bool:
    return (
        outer.x <= inner.x
        and outer.y <= inner.y
        and outer.right >= inner.right
        and outer.bottom >= inner.bottom
    )
