"""The edge of a figure in grey pixels, as an outline."""

from functools import lru_cache
from typing import TYPE_CHECKING

from punchboard.core.geometry import Outline, Point, Segment, polygon
from punchboard.pictures.filters import matte
from punchboard.pictures.model import Picture

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

#: A picture's edge is traced at this size, which is within 0.03 mm on a card.
_TRACE_SIDE = 800
_HALF = 127.5
#: How far the outline may stray from the edge, in pixels.
_STRAY = 0.25
#: A ring that crosses fewer pixels than this is a speck.
_SPECK = 12
#: A cell's corners, clockwise.
_CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))

#: The line between two neighbouring pixels: the one inside the figure, and the one outside.
_Crossing = tuple[int, int]


@lru_cache(maxsize=32)
def edge_of(figure: Picture) -> Outline:
    """Of what the picture would let through as a mask, in shares of its width and height."""
    from PIL import ImageFilter

    # A small picture is enlarged, and the blur takes the stairs out of a hard edge.
    return traced(matte(figure, _TRACE_SIDE).filter(ImageFilter.GaussianBlur(1)))


def traced(levels: "Pixels") -> Outline:
    """Where the pixels pass from dark to light, in shares of their width and height (marching squares)."""
    from PIL import ImageChops, ImageOps

    padded = ImageOps.expand(levels, 1)
    width, values = padded.width, padded.tobytes()
    solid = padded.point([0] * 128 + [255] * 128)
    mixed = ImageChops.difference(solid, ImageChops.offset(solid, -1, 0))
    for step in ((0, -1), (-1, -1)):
        mixed = ImageChops.lighter(mixed, ImageChops.difference(solid, ImageChops.offset(solid, *step)))
    cells, cell = mixed.tobytes(), -1
    following: dict[_Crossing, _Crossing] = {}
    while (cell := cells.find(255, cell + 1)) >= 0:
        corners = [cell + x + y * width for x, y in _CORNERS]
        sides = zip(corners, [*corners[1:], corners[0]], strict=True)
        crossed = [(a, b) for a, b in sides if (values[a] > _HALF) != (values[b] > _HALF)]
        for (a, b), (c, d) in zip(crossed, [*crossed[1:], crossed[0]], strict=True):
            if values[a] > _HALF:
                following[a, b] = d, c

    def place(inside: int, outside: int) -> complex:
        share = (values[inside] - _HALF) / (values[inside] - values[outside])
        start, end = (complex(at % width - 0.5, at // width - 0.5) for at in (inside, outside))
        return start + (end - start) * share

    outline: list[Segment] = []
    while following:
        ring, crossing = [], next(iter(following))
        while crossing in following:
            ring.append(place(*crossing))
            crossing = following.pop(crossing)
        if len(ring) >= _SPECK:
            points: list[Point] = [(p.real / levels.width, p.imag / levels.height) for p in _simplified(ring)]
            outline += polygon(points)
    return tuple(outline)


def _simplified(ring: list[complex]) -> list[complex]:
    """Without the points that lie almost in line with their neighbours (Douglas and Peucker)."""
    middle, last = len(ring) // 2, len(ring) - 1
    kept, spans = {0, middle, last}, [(0, middle), (middle, last)]
    while spans:
        first, end = spans.pop()
        chord = ring[end] - ring[first] or 1e-9
        strays = ((abs(((ring[n] - ring[first]) / chord).imag), n) for n in range(first + 1, end))
        stray, index = max(strays, default=(0.0, 0))
        if stray * abs(chord) > _STRAY:
            kept.add(index)
            spans += [(first, index), (index, end)]
    return [ring[index] for index in sorted(kept)]
