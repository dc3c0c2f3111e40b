"""How a game is set out on a table of fixed size: its places, where each goes, and the scale that fits."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from punchboard.core.geometry import Box
from punchboard.core.lengths import Size
from punchboard.layout.face import LaidOutPiece
from punchboard.render.faces import Turned
from punchboard.render.tabletop.pieces import Alike, by_size

WIDTH, HEIGHT = 1600, 1000
#: In pixels: around a holder's cards, above it for its name, and below it for its buttons.
PADDING, CAPTION, BUTTON, BUTTON_WIDTH = 4, 34, 28, 54
_GAP = 12
#: Pixels to the mm. At the most, a poker card is 178 high; below the least, nothing could be picked up.
_MOST_SCALE, _LEAST_SCALE = 2.0, 0.15
#: The share of the table that is kept clear for play, where no board is for that.
_CLEAR = 0.45
_LOWEST_HAND = 70
#: With more kinds than this, the pieces of one size make a deck, and not a stack each.
_MOST_STACKS = {"card": 1, "tile": 8, "counter": 48}
_MOST_BOARDS = 12


class Place(NamedTuple):
    """Pieces that start in one spot, the first on top."""

    #: A deck has a holder and buttons. A board lies still.
    role: Literal["board", "deck", "stack"]
    alike: Alike
    laid_out: Sequence[LaidOutPiece]

    @property
    def size(self) -> Size:
        """In mm, lying as the first piece is read."""
        wide = Turned.as_read(self.laid_out[0].front).wide
        sizes = (Turned.as_read(laid.front).lying(wide).size for laid in self.laid_out)
        width, height = map(max, zip(*sizes, strict=True))
        return width, height


class Setting(NamedTuple):
    scale: float
    places: list[tuple[Place, Box]]
    hand: Box


def set_out(laid_out: Iterable[LaidOutPiece]) -> Setting | None:
    """At the largest scale that fits, if one does. All share it, so that counters fit their cells."""
    places = list(_places(laid_out))
    sizes = {id(place): place.size for place in places}
    # Each component stays together, the one with the largest pieces first.
    largest: dict[str, float] = {}
    for place in places:
        width, height = sizes[id(place)]
        largest[place.alike.name] = max(largest.get(place.alike.name, 0.0), width * height)
    places.sort(key=lambda place: (place.role != "board", place.role != "deck", -largest[place.alike.name]))
    held = max((sizes[id(p)][1] for p in places if p.role == "deck" and p.alike.kind == "card"), default=0.0)
    clear = 0.0 if any(place.role == "board" for place in places) else _CLEAR
    scale = _MOST_SCALE
    while scale >= _LEAST_SCALE:
        high = max(round(held * scale) + 2 * PADDING, _LOWEST_HAND)
        hand = Box(_GAP, HEIGHT - _GAP - high, WIDTH - 2 * _GAP, high)
        blocks = [_block(place, sizes[id(place)], scale) for place in places]
        if boxes := _packed(blocks, (hand.y - _GAP) * (1 - clear)):
            return Setting(scale, list(zip(places, boxes, strict=True)), hand)
        scale *= 0.97
    return None


def _places(laid_out: Iterable[LaidOutPiece]) -> Iterator[Place]:
    spare: dict[str, Place] = {}
    for alike in by_size(laid_out):
        kinds: dict[int, list[LaidOutPiece]] = {}
        for laid in alike.laid_out:
            kinds.setdefault(id(laid.piece), []).append(laid)
        if alike.kind != "board":
            if len(kinds) > _MOST_STACKS[alike.kind]:
                yield Place("deck", alike, alike.laid_out)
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


def _block(place: Place, size: Size, scale: float) -> Size:
    """The pixels that it takes, with its name and buttons."""
    width, height = (round(side * scale) for side in size)
    if place.role == "deck":
        return max(width + 2 * PADDING, 2 * BUTTON_WIDTH), CAPTION + height + 3 * PADDING + BUTTON
    turns_over = place.role == "board" and place.laid_out[0].back is not None
    return width, height + (PADDING + BUTTON) * turns_over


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
