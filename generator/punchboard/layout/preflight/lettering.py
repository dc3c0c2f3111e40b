"""Where text lies: near the cut, or over other text."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

from punchboard.core.budget import Budget
from punchboard.core.cache import Cache
from punchboard.core.diagnostics import error, warning
from punchboard.core.edges import convex_sides
from punchboard.core.geometry import IDENTITY, Box, Point, apply, moved_box, piece_outline
from punchboard.core.lengths import MM_PER_POINT, Size
from punchboard.core.spatial_index import FEW, SpatialIndex
from punchboard.core.tuples import new
from punchboard.layout.context import Context
from punchboard.layout.draw import run_frames
from punchboard.layout.element import Element
from punchboard.layout.face import Text
from punchboard.layout.findings import Finding
from punchboard.text.model import Run

#: Less than this is rounding, or the overshoot of a round letter.
_SLACK = 0.2
#: Text that is less opaque than this is meant to be faint.
WATERMARK = 0.35
#: A copy of a text that is moved less than this is its shadow, or part of its outline.
SHADOW = 1.5
#: What comparing two marks takes from the budget of work.
PAIR_STEPS = 10

Quad = list[Point]


class Lettering(NamedTuple):
    """Text on a face, with the element that it came from."""

    mark: Text
    element: Element
    context: Context
    #: A box on the face that is sure to hold it. `quads` is exact, and costs far more.
    rough: Box

    def quads(self) -> list[Quad]:
        """The ink of each run and inline icon."""
        mark, em = self.mark, self.mark.block.size * MM_PER_POINT
        boxes = [(_ink(run, em), frame) for run, frame in run_frames(mark)]
        boxes += [
            (box._replace(x=mark.x + box.x, y=mark.y + box.y), mark.transform) for _, box in mark.block.icons
        ]
        return [[apply(frame, at) for at in box.corners] for box, frame in boxes if box.width and box.height]


def lettering(mark: Text) -> Lettering | None:
    """None for text that has an error of its own, and for the label of a missing picture."""
    block, origin = mark.block, mark.origin
    if not (origin and block.fits and (block.runs or block.icons)) or "image" in origin.element.nodes:
        return None
    em = block.size * MM_PER_POINT
    left = top = math.inf
    right = bottom = -math.inf
    for _, x, y, width, _ in block.runs:
        if x < left:
            left = x
        if x + width > right:
            right = x + width
        if y < top:
            top = y
        if y > bottom:
            bottom = y
    top, bottom = top - em, bottom + 0.3 * em
    if block.turns:
        left, right, bottom = left - em, right + em, bottom + em
    for _, box in block.icons:
        left, top = min(left, box.x), min(top, box.y)
        right, bottom = max(right, box.right), max(bottom, box.bottom)
    rough = new(Box, (mark.x + left, mark.y + top, right - left, bottom - top))
    return new(Lettering, (mark, origin.element, origin.context, moved_box(rough, mark.transform)))


def _ink(run: Run, em: float) -> Box:
    glyphs = {glyph.id: glyph for word in run.words for glyph in word.glyphs}.values()
    heights = [y + glyph.dy for glyph in glyphs for y in run.font.reach(glyph.id) or ()]
    top, bottom = min(heights, default=0.0), max(heights, default=0.0)
    return Box(0.0, top * em, run.width, (bottom - top) * em)


def near_cut(text: Lettering) -> Finding | None:
    context = text.context
    (x, y, width, height), (across, down) = text.rough, context.size
    if context.shape == "rect" and min(x, y, across - x - width, down - y - height) >= context.safe:
        return None
    if all(clearance(point, context.size, context.shape) >= context.safe for point in text.rough.corners):
        return None
    points = (point for quad in text.quads() for point in quad)
    gap = min((clearance(point, context.size, context.shape) for point in points), default=math.inf)
    if gap >= context.safe - _SLACK or "text-near-cut" in context.silenced:
        return None
    hint = f"keep text {context.safe:g} mm inside the cut: move or shrink the box at {text.element.place}"
    if gap < -_SLACK:
        message = f"has `{text.element.name}` running {-gap:.1f} mm off the piece"
        return Finding(error("text-off-piece", message, text.element.place, hint), of_item=True)
    message = f"`{text.element.name}` comes within {max(gap, 0):.1f} mm of the cut"
    return Finding(warning("text-near-cut", message, text.element.place, hint.partition(":")[0]))


def clearance(point: Point, size: Size, shape: str) -> float:
    """How far a point lies inside the cut."""
    (x, y), (width, height) = point, size
    if shape == "rect":
        return min(x, y, width - x, height - y)
    if shape == "circle":
        return (1 - math.hypot(2 * x / width - 1, 2 * y / height - 1)) * min(width, height) / 2
    return min([a * x + b * y + c for a, b, c in _sides(shape, size)])


@lru_cache(maxsize=64)
def _sides(shape: str, size: Size) -> list[tuple[float, float, float]]:
    return convex_sides(piece_outline(shape, Box(0, 0, *size)), IDENTITY)


def overlaps(
    texts: Sequence[Lettering], work: Budget, known: Cache[tuple[Text, Text], bool]
) -> Iterator[Finding]:
    """`known` keeps which pairs of marks collide."""
    near = SpatialIndex([text.rough for text in texts]) if len(texts) > FEW else None
    pairs = []
    for index, second in enumerate(texts):
        x, y, width, height = second.rough
        for first in map(texts.__getitem__, near.under(second.rough, index)) if near else texts[:index]:
            left, top, across, down = first.rough
            if top < y + height and y < top + down and left < x + width and x < left + across:
                charge_pairs(PAIR_STEPS + _parts(first) * _parts(second), second.element, work)
                pairs.append((first, second))
    told = set()
    for first, second in pairs:
        places = (first.element.place, second.element.place)
        if places not in told and known.remember((first.mark, second.mark), partial(_collide, first, second)):
            told.add(places)
            message = f"`{second.element.name}` prints over `{first.element.name}`"
            hint = f"move one of them, or put both in a `column`; `{first.element.name}` is at {places[0]}"
            yield Finding(warning("text-overlap", message, second.element.place, hint), group=places)


def _parts(text: Lettering) -> int:
    return len(text.mark.block.runs) + len(text.mark.block.icons)


def charge_pairs(steps: int, element: Element, work: Budget) -> None:
    """All pairs are paid for before any is looked into, so that a heap of marks is refused at once."""
    work.charge(
        steps, f"checking what lies under `{element.name}`", element.place, "let fewer elements overlap"
    )


def _collide(one: Lettering, other: Lettering) -> bool:
    if "text-overlap" in one.context.silenced or "text-overlap" in other.context.silenced:
        return False
    if one.mark.origin is other.mark.origin and (one.mark.x, one.mark.y) == (other.mark.x, other.mark.y):
        return False  # spans of one text
    if one.mark.block.text == other.mark.block.text and math.dist(one.rough[:2], other.rough[:2]) < SHADOW:
        return False  # a drop shadow
    if min(one.mark.color.alpha, other.mark.color.alpha) < WATERMARK:
        return False
    theirs = other.quads()
    return any(touches(quad, another) for quad in one.quads() for another in theirs)


def touches(one: Quad, other: Quad) -> bool:
    """Whether two rectangles, at any angle, overlap by more than the slack."""
    for (ax, ay), (bx, by) in (*pairwise(one[:3]), *pairwise(other[:3])):
        side = math.hypot(bx - ax, by - ay) or 1.0
        ours, theirs = ([(x * (bx - ax) + y * (by - ay)) / side for x, y in quad] for quad in (one, other))
        if min(max(ours), max(theirs)) - max(min(ours), min(theirs)) <= min(_SLACK, side / 2):
            return False
    return True
