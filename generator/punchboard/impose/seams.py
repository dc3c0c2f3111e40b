"""What helps to join tiles: trim lines, alignment marks, numbers and a map."""

from collections.abc import Collection, Iterator

from punchboard.core.colors import BLACK, WHITE, Color
from punchboard.core.geometry import (
    IDENTITY,
    Box,
    Outline,
    Point,
    ellipse,
    fitting,
    piece_outline,
    rectangle,
    rotation,
    then,
    translation,
)
from punchboard.impose.grids import TOLERANCE
from punchboard.impose.marks import GUIDE, HAIRLINE, MARK_WIDTH, Line, joined, stroked
from punchboard.impose.small_print import SmallPrint
from punchboard.impose.tiles import Tile, Tiling
from punchboard.layout.draw import text_marks
from punchboard.layout.face import Face, Mark, Shape

_TARGET = 1.2
_ARM = 1.7 * _TARGET
#: How far along a shared edge a target may stand, from either end, best first.
_SHARES = (0.15, 0.12, 0.18, 0.09, 0.21, 0.06, 0.24, 0.27, 0.3, 0.33, 0.36, 0.39)
_TAG_HEIGHT = 2.6
_HERE = Color(70, 70, 70)


def _seams(tile: Tile) -> Iterator[tuple[Line, bool]]:
    """Each seam, and whether the overlap lies before it: above it, or to its left."""
    window, kept = tile.window, tile.kept
    for x, edge in ((kept.x, window.x), (kept.right, window.right)):
        if abs(x - edge) > 100 * TOLERANCE:
            yield ((x, kept.y), (x, kept.bottom)), edge < x
    for y, edge in ((kept.y, window.y), (kept.bottom, window.bottom)):
        if abs(y - edge) > 100 * TOLERANCE:
            yield ((kept.x, y), (kept.right, y)), edge < y


def _targets(tiling: Tiling, tile: Tile) -> Iterator[Point]:
    """Two on the edge that it shares with each neighbour, which works out the same two."""
    ours = tile.kept
    for theirs in (other.kept for other in tiling.tiles if other is not tile):
        x, y = max(ours.x, theirs.x), max(ours.y, theirs.y)
        across, down = min(ours.right, theirs.right) - x, min(ours.bottom, theirs.bottom) - y
        if min(across, down) < -100 * TOLERANCE or max(across, down) < 10 * _ARM:
            continue
        edge = Box(x, y, across, down).grown(_ARM)
        near = [thing.box.grown(_ARM) for thing in tiling.obstacles if not thing.box.misses(edge)]
        for shares in (_SHARES, [1 - share for share in _SHARES]):
            spots = [Box(x + across * share, y + down * share, 0.0, 0.0) for share in shares]
            yield next((spot for spot in spots if all(map(spot.misses, near))), spots[0]).center


def seam_marks(tiling: Tiling, tile: Tile, name: str, lettering: SmallPrint) -> Face:
    """For the front of one tile, in the coordinates of the whole piece."""
    reach = tile.window.grown(tiling.cell.halo)
    seams = list(_seams(tile))
    lines: list[Line] = []
    targets: Outline = ()
    for ((x0, y0), (x1, _)), _ in seams:
        lines.append(((x0, reach.y), (x0, reach.bottom)) if x0 == x1 else ((reach.x, y0), (reach.right, y0)))
    for x, y in _targets(tiling, tile):
        targets += ellipse(Box(x, y, 0.0, 0.0).grown(_TARGET))
        targets += joined([((x - _ARM, y), (x + _ARM, y)), ((x, y - _ARM), (x, y + _ARM))])
    cut = Shape(piece_outline(tiling.shape, tiling.trim), None, GUIDE, HAIRLINE, clips=(rectangle(reach),))
    marks: list[Mark] = [
        cut,
        # White under black shows on any ground.
        *stroked(joined(lines), WHITE, MARK_WIDTH),
        *stroked(joined(lines), BLACK, MARK_WIDTH, (1.5, 1.5)),
        *stroked(targets, GUIDE, MARK_WIDTH),
    ]
    if seams:
        marks += _tag(*seams[0], f"{tile.number}/{len(tiling.tiles)} {name}", lettering)
    return Face(tiling.trim.width, tiling.trim.height, tuple(marks))


def _tag(seam: Line, before: bool, text: str, lettering: SmallPrint) -> list[Mark]:
    """The tile's number, in the overlap, which is cut off or covered."""
    (x0, y0), (x1, y1) = seam
    block = lettering.line(text, max(6.0, 0.6 * (x1 - x0 + y1 - y0)))
    turn = rotation(-90) if x0 == x1 else IDENTITY
    transform = then(turn, translation((x0 + x1) / 2, (y0 + y1) / 2))
    box = Box(-block.width / 2 - 0.6, -0.8 - _TAG_HEIGHT if before else 0.8, block.width + 1.2, _TAG_HEIGHT)
    ground = Shape(rectangle(box), WHITE, transform=transform)
    return [ground, *text_marks(block, box.x + 0.6, box.y, BLACK, transform)]


def tile_map(tiling: Tiling, here: Collection[int], room: Box) -> list[Mark]:
    """All the tiles, with those numbered `here` shaded, in the bottom right corner of `room`."""
    scale = min(room.width / tiling.trim.width, room.height / tiling.trim.height)
    width, height = tiling.trim.width * scale, tiling.trim.height * scale
    transform = fitting(tiling.trim, Box(room.right - width, room.bottom - height, width, height))
    every = tuple(part for tile in tiling.tiles for part in rectangle(tile.kept))
    shaded = tuple(part for number in here for part in rectangle(tiling.tiles[number - 1].kept))
    return [
        Shape(shaded, _HERE, transform=transform),
        Shape(every, None, GUIDE, MARK_WIDTH / scale, transform=transform),
    ]
