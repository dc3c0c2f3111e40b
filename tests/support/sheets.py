"""Reads sheets back as plain rectangles, with none of the code that made them."""

import math
from itertools import pairwise

from punchboard.layout.face import Shape, Text

EPSILON = 1e-4


def at(matrix, x, y):
    a, b, c, d, e, f = matrix
    return a * x + c * y + e, b * x + d * y + f


def around(points):
    """(left, top, right, bottom)."""
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def pieces(sheet, side="front"):
    return [placed for placed in sheet.placements if placed.laid and placed.side == side]


def trim(placed):
    return around([at(placed.transform, 0, 0), at(placed.transform, placed.face.width, placed.face.height)])


def colour(placed):
    """The box around what shows of a piece."""
    return around([at(placed.transform, *numbers[-2:]) for _, numbers in placed.clip if numbers])


def overlap(one, other):
    return all(
        one[axis] < other[axis + 2] - EPSILON and other[axis] < one[axis + 2] - EPSILON for axis in (0, 1)
    )


def furniture(sheet, kind):
    """Each such mark that is no part of a piece, with a function that takes its points to the page."""
    for placed in sheet.placements:
        for mark in () if placed.laid else placed.face.marks:
            if isinstance(mark, kind):
                yield mark, lambda x, y, p=placed, m=mark: at(p.transform, *at(m.transform, x, y))


def texts(sheet):
    """(text, box) for all the small print."""
    return [
        (
            mark.block.text,
            around([to(mark.x, mark.y), to(mark.x + mark.block.width, mark.y + mark.block.height)]),
        )
        for mark, to in furniture(sheet, Text)
    ]


def words(sheet):
    return " ".join(text for text, _ in texts(sheet))


def lines(sheet, black=None):
    """The box around each straight stroke: all, only the black ones, or only the others."""
    return [
        around([to(*start[-2:]), to(*end)])
        for mark, to in furniture(sheet, Shape)
        if mark.stroke and black in (None, mark.stroke[:3] == (0, 0, 0))
        for (_, start), (verb, end) in pairwise(mark.outline)
        if verb == "L"
    ]


def length(line):
    return math.dist(line[:2], line[2:])


def cuts_apart(boxes):
    """Whether cuts that each cross all that is left can free every box."""
    if len(boxes) < 2:
        return True
    for axis in (0, 1):
        groups, reach = [], -math.inf
        for box in sorted(boxes, key=lambda box: box[axis]):
            if box[axis] >= reach - EPSILON:
                groups.append([])
            groups[-1].append(box)
            reach = max(reach, box[axis + 2])
        if len(groups) > 1:
            return all(cuts_apart(group) for group in groups)
    return False
