"""Faults that only show once a face is drawn: text near the cut, and text over text."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from punchboard.core.budget import Budget
from punchboard.core.diagnostics import Place, error, warning
from punchboard.core.geometry import Box, Point, apply, flatten, moved_box, piece_outline
from punchboard.core.lengths import MM_PER_POINT
from punchboard.core.spatial_index import FEW, SpatialIndex
from punchboard.layout.context import Context
from punchboard.layout.face import Text
from punchboard.layout.findings import Finding
from punchboard.text.model import Run

#: Less than this is rounding, or the overshoot of a round letter.
_SLACK = 0.2
#: Text that is less opaque than this is meant to be faint.
WATERMARK = 0.35
#: What comparing two marks takes from the budget of work.
PAIR_STEPS = 10

Quad = list[Point]


class Lettering(NamedTuple):
    """Text on a face, with the element that it came from."""

    mark: Text
    name: str
    place: Place
    context: Context
    #: A box on the face that is sure to hold it. `quads` is exact, and costs far more.
    rough: Box

    def quads(self) -> list[Quad]:
        """The ink of each run and inline icon."""
        mark = self.mark
        boxes = [_ink(run, mark.block.size * MM_PER_POINT) for run in mark.block.runs]
        return [
            [apply(mark.transform, (mark.x + x, mark.y + y)) for x, y in box.corners]
            for box in (*boxes, *(box for _, box in mark.block.icons))
            if box.width and box.height
        ]


def lettering(mark: Text, name: str, place: Place, context: Context) -> Lettering:
    block = mark.block
    em = block.size * MM_PER_POINT
    left = top = math.inf
    right = bottom = -math.inf
    for _, x, y, width, *_ in block.runs:
        left, right = (x if x < left else left), (x + width if x + width > right else right)
        top, bottom = (y if y < top else top), (y if y > bottom else bottom)
    top, bottom = top - em, bottom + 0.3 * em
    for _, box in block.icons:
        left, top, right, bottom = (
            min(left, box.x),
            min(top, box.y),
            max(right, box.right),
            max(bottom, box.bottom),
        )
    rough = Box(mark.x + left, mark.y + top, right - left, bottom - top)
    return Lettering(mark, name, place, context, moved_box(rough, mark.transform))


def _ink(run: Run, em: float) -> Box:
    glyphs = {glyph.id: glyph for word in run.words for glyph in word.glyphs}.values()
    heights = [y + glyph.dy for glyph in glyphs for y in run.font.reach(glyph.id) or ()]
    top, bottom = min(heights, default=0.0), max(heights, default=0.0)
    return Box(run.x, run.y + top * em, run.width, (bottom - top) * em)


def near_cut(text: Lettering) -> Finding | None:
    context = text.context
    (x, y, width, height), (across, down) = text.rough, context.size
    if context.shape == "rect" and min(x, y, across - x - width, down - y - height) >= context.safe:
        return None
    gap = min((_clearance(point, context) for quad in text.quads() for point in quad), default=math.inf)
    if gap >= context.safe - _SLACK:
        return None
    hint = f"keep text {context.safe:g} mm inside the cut: move or shrink the box at {text.place}"
    if gap < -_SLACK and "text-near-cut" not in context.silenced:
        message = f"has `{text.name}` running {-gap:.1f} mm off the piece"
        return Finding(error("text-off-piece", message, text.place, hint), of_item=True)
    message = f"`{text.name}` comes within {max(gap, 0):.1f} mm of the cut"
    return Finding(warning("text-near-cut", message, text.place, hint.partition(":")[0]))


def _clearance(point: Point, context: Context) -> float:
    """How far a point lies inside the cut."""
    (x, y), (width, height) = point, context.size
    if context.shape == "rect":
        return min(x, y, width - x, height - y)
    if context.shape == "circle":
        return (1 - math.hypot(2 * x / width - 1, 2 * y / height - 1)) * min(width, height) / 2
    ring = flatten(piece_outline(context.shape, Box(0, 0, width, height)))[0]
    return min(
        ((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / math.hypot(bx - ax, by - ay)
        for (ax, ay), (bx, by) in pairwise([*ring, ring[0]])
    )


def overlaps(texts: Sequence[Lettering], work: Budget) -> Iterator[Finding]:
    near = SpatialIndex([text.rough for text in texts]) if len(texts) > FEW else None
    pairs = []
    for index, second in enumerate(texts):
        x, y, width, height = second.rough
        for first in map(texts.__getitem__, near.under(second.rough, index)) if near else texts[:index]:
            left, top, across, down = first.rough
            if top < y + height and y < top + down and left < x + width and x < left + across:
                charge_pairs(PAIR_STEPS + _parts(first) * _parts(second), second, work)
                pairs.append((first, second))
    told = set()
    for first, second in pairs:
        if (places := (first.place, second.place)) not in told and _collide(first, second):
            told.add(places)
            message = f"`{second.name}` prints over `{first.name}`"
            hint = f"move one of them, or put both in a `column`; `{first.name}` is at {first.place}"
            yield Finding(warning("text-overlap", message, second.place, hint), group=places)


def _parts(text: Lettering) -> int:
    return len(text.mark.block.runs) + len(text.mark.block.icons)


def charge_pairs(steps: int, text: Lettering, work: Budget) -> None:
    """All pairs are paid for before any is looked into, so that a heap of marks is refused at once."""
    work.charge(steps, f"checking what lies under `{text.name}`", text.place, "let fewer elements overlap")


def _collide(one: Lettering, other: Lettering) -> bool:
    if "text-overlap" in one.context.silenced or "text-overlap" in other.context.silenced:
        return False
    if one.mark.block.text == other.mark.block.text and math.dist(one.rough[:2], other.rough[:2]) < 1.5:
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
