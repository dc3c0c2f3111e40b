"""The band along one edge of a page that holds its label and ruler."""

from typing import NamedTuple

from punchboard.core.colors import BLACK, WHITE
from punchboard.core.geometry import Box, Matrix, rectangle, translation
from punchboard.core.lengths import Size
from punchboard.core.words import untranslated
from punchboard.impose.marks import MARK_GAP, MARK_WIDTH, Line, joined, stroked
from punchboard.impose.model import Sheet
from punchboard.impose.small_print import Numbered, SmallPrint
from punchboard.layout.draw import text_marks
from punchboard.layout.face import Face, Mark, Shape, Text

RULER = 50
HEIGHT = 2.6
MAP_SIDE = 12.0
_SPACE = 3.0
_NUMBER_ROOM = 45.0
#: What the ruler and a page number take.
SHORTEST = 95.0
#: What a short crop mark takes between the colour and the band.
_MARK_ROOM = 2.0
#: Distances from the paper's edge: all printers reach the first, most the second, some the third.
_SAFE, _LIKELY, _POSSIBLE = 7.0, 4.0, 1.0


class Band(NamedTuple):
    """Its own coordinates run along it, and down from the top of its text to the edge of the paper."""

    transform: Matrix
    length: float
    #: The side of a tile map, which stands on the band's far end. 0 where there is none.
    map_side: float
    #: Whether it had to go on the outer bleed, and so needs a white ground.
    on_colour: bool
    #: The rest of the page, where crop marks may go.
    clear: Box


def room_wanted(halo: float, tiled: bool) -> float:
    """From the outermost cut to the paper's edge."""
    return halo + _MARK_ROOM + (MAP_SIDE if tiled else HEIGHT) + _SAFE - 1


def band_for(size: Size, margin: float, at_side: bool, room: float, halo: float, tiled: bool) -> Band | None:
    """With too little room, the crop marks on that side give way first, and then the outer bleed."""
    beside_marks = room - halo - _MARK_ROOM - HEIGHT
    beside_colour = room - halo - MARK_GAP - HEIGHT
    inset = max(
        min(_SAFE if tiled else max(_SAFE, margin), beside_marks),
        min(_LIKELY, beside_colour),
        min(_LIKELY - 1, room - 2 * MARK_GAP - HEIGHT),
    )
    if inset < _POSSIBLE:
        return None
    map_side = min(MAP_SIDE, max(HEIGHT, room - halo - _MARK_ROOM - inset)) if tiled else 0.0
    depth = inset + max(HEIGHT, map_side) + MARK_GAP
    start = min(max(_SAFE, margin), 2 * _SAFE)
    width, height = size
    if (height if at_side else width) - 2 * start < SHORTEST + map_side:
        return None
    if at_side:
        transform = (0.0, -1.0, 1.0, 0.0, width - inset - HEIGHT, height - start)
        length, clear = height - 2 * start, Box(0.0, 0.0, width - depth, height)
    else:
        transform = translation(start, height - inset - HEIGHT)
        length, clear = width - 2 * start, Box(0.0, 0.0, width, height - depth)
    return Band(transform, length, map_side, inset > beside_colour, clear)


def ruler_marks(x: float, lettering: SmallPrint) -> list[Mark]:
    """A ruler that starts at `x`, with its length written before it."""
    lines: list[Line] = [((x, HEIGHT - 0.1), (x + RULER, HEIGHT - 0.1))]
    for mm in range(RULER + 1):
        tick = 2.3 if mm % 10 == 0 else 1.5 if mm % 5 == 0 else 0.8
        lines.append(((x + mm, HEIGHT - tick), (x + mm, HEIGHT)))
    caption = lettering.plain(f"{RULER} mm")
    return [
        *text_marks(caption, x - caption.width - 1, 0.0, BLACK),
        *stroked(joined(lines), BLACK, MARK_WIDTH),
    ]


def has_ruler(sheet: Sheet) -> bool:
    """A crowded or a small page has no band."""
    return any(not placed.laid and placed.face.height == HEIGHT for placed in sheet.placements)


class Labels:
    """Makes the faces in each page's band. All but the page number is shared between pages."""

    def __init__(self, title: str, pages: int, lettering: SmallPrint) -> None:
        self._title, self._pages, self._lettering = title, pages, lettering
        self._numbers: dict[str, Numbered] = {}
        self._number_width = max(
            lettering.line(self._number("0" * len(str(pages)), side), _NUMBER_ROOM).width
            for side in ("front", "back")
        )
        self._shared: dict[tuple[Band, str], tuple[Face, float]] = {}

    def faces(self, band: Band, contents: str, number: int, side: str) -> tuple[Face, Face]:
        if not (shared := self._shared.get((band, contents))):
            shared = self._shared[band, contents] = self._heading(band, contents)
        heading, end = shared
        if self._lettering.say is untranslated:
            if side not in self._numbers:
                self._numbers[side] = Numbered("page ", f" of {self._pages} · {side}", self._lettering)
            block = self._numbers[side].block(number)
        else:
            block = self._lettering.line(self._number(number, side), _NUMBER_ROOM)
        return heading, Face(band.length, HEIGHT, (Text(block, end, 0.0, BLACK),))

    def _number(self, number: object, side: str) -> str:
        say = self._lettering.say
        page = say("page {{ number }} of {{ count }}", number=number, count=self._pages)
        return f"{page} · " + say("front" if side == "front" else "back" if side == "back" else "fold")

    def _heading(self, band: Band, contents: str) -> tuple[Face, float]:
        """The title, contents and ruler, and where the page number goes between them."""
        ruler = band.length - RULER - (band.map_side + _SPACE if band.map_side else 0.0)
        room = ruler - self._lettering.plain(f"{RULER} mm").width - self._number_width - 3 * _SPACE
        line = self._lettering.line
        title = line(self._title, room - min(line(contents, room).width, room / 3))
        listed = line(contents, room - title.width)
        ground = Box(-0.5, -0.2, band.length + 1, HEIGHT + 0.4)
        marks: list[Mark] = [Shape(rectangle(ground), WHITE)] if band.on_colour else []
        marks += text_marks(title, 0.0, 0.0, BLACK)
        marks += text_marks(listed, title.width + _SPACE, 0.0, BLACK)
        marks += ruler_marks(ruler, self._lettering)
        return Face(band.length, HEIGHT, tuple(marks)), title.width + listed.width + 2 * _SPACE
