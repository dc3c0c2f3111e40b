"""Cuts as DXF, in the old R12 form with only polylines and circles, which Silhouette Studio opens."""

import math
from collections.abc import Iterator, Sequence

from punchboard.core.geometry import flatten
from punchboard.render.cutting.cuts import Cut

#: The tangent of a quarter of an arc's angle. This one turns a right angle, clockwise.
_BULGE = -math.tan(math.pi / 8)
#: How far the straight sides that stand for an oval may lie from it, in mm.
_SAG = 0.01
_MILLIMETRES = 4

Pair = tuple[int, str | float]


def write_dxf(cuts: Sequence[Cut], page_height: float) -> bytes:
    """In mm from the page's bottom left corner."""
    pairs: list[Pair] = [(0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1009")]
    pairs += [(9, "$INSUNITS"), (70, _MILLIMETRES), (0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES")]
    pairs += (pair for cut in cuts for pair in _entity(cut, page_height))
    pairs += [(0, "ENDSEC"), (0, "EOF")]
    lines = (
        f"{code:3}\r\n{f'{value:.4f}' if isinstance(value, float) else value}\r\n" for code, value in pairs
    )
    return "".join(lines).encode()


def _entity(cut: Cut, top: float) -> Iterator[Pair]:
    if cut.shape == "circle" and math.isclose(cut.box.width, cut.box.height):
        x, y = cut.box.center
        yield from ((0, "CIRCLE"), (8, "0"), (10, x), (20, top - y), (30, 0.0), (40, cut.box.width / 2))
        return
    yield from ((0, "POLYLINE"), (8, "0"), (66, 1), (10, 0.0), (20, 0.0), (30, 0.0), (70, 1))
    for x, y, bulge in _vertices(cut):
        yield from ((0, "VERTEX"), (8, "0"), (10, x), (20, top - y), (30, 0.0))
        if bulge:
            yield 42, f"{bulge:.8f}"
    yield from ((0, "SEQEND"), (8, "0"))


def _vertices(cut: Cut) -> list[tuple[float, float, float]]:
    """Clockwise on the page, each with the bulge of the edge that leaves it."""
    box = cut.box
    if cut.shape == "circle":
        (x, y), sides = box.center, math.ceil(math.pi * math.sqrt(max(box.width, box.height) / (4 * _SAG)))
        angles = (math.tau * step / sides for step in range(sides))
        return [(x + box.width / 2 * math.cos(a), y + box.height / 2 * math.sin(a), 0.0) for a in angles]
    if cut.shape != "rect" or not cut.radius:
        return [(x, y, 0.0) for x, y in flatten(cut.outline)[0]]
    inner = box.grown(-cut.radius)
    vertices = []
    for (x, y), (across, down) in zip(inner.corners, ((-1, 0), (0, -1), (1, 0), (0, 1)), strict=True):
        vertices.append((x + across * cut.radius, y + down * cut.radius, _BULGE))
        vertices.append((x - down * cut.radius, y + across * cut.radius, 0.0))
    return vertices
