"""Whether text can be read: against what lies under it, and for what is painted over it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from punchboard.core.budget import Budget
from punchboard.core.colors import WHITE, Color, contrast
from punchboard.core.diagnostics import warning
from punchboard.core.geometry import Point, apply
from punchboard.core.lengths import MM_PER_POINT
from punchboard.core.spatial_index import FEW, SpatialIndex
from punchboard.fonts.bundled import EMOJI_FAMILY
from punchboard.layout.face import Mark, Text
from punchboard.layout.findings import Finding
from punchboard.layout.preflight.backdrop import coverage, ground, opaque
from punchboard.layout.preflight.lettering import PAIR_STEPS, WATERMARK, Lettering, charge_pairs
from punchboard.text.model import Run

#: WCAG asks 4.5 and 3 of screens. These are where print stops being legible, not where it is best.
_CONTRAST, _LARGE_CONTRAST, _LARGE_POINTS = 2.8, 2.0, 14


def illegible(texts: Sequence[Lettering], marks: Sequence[Mark], work: Budget) -> Iterator[Finding]:
    grounds = [(mark, reach) for mark in marks if (reach := coverage(mark))]
    order = {mark: index for index, mark in enumerate(marks)} if grounds else {}
    near = SpatialIndex([reach for _, reach in grounds]) if len(grounds) > FEW else None
    stacks = []
    for text in texts:
        mark = text.mark
        if not mark.block.runs or mark.color.alpha < WATERMARK:
            continue
        x, y, width, height = text.rough
        some = [grounds[index] for index in near.under(text.rough, len(grounds))] if near else grounds
        touching = [
            other
            for other, (left, top, across, down) in some
            if top < y + height and y < top + down and left < x + width and x < left + across
        ]
        if near:
            charge_pairs(PAIR_STEPS * len(touching) + len(some), text, work)
        stacks.append((text, touching))
    for text, touching in stacks:
        mark, silenced = text.mark, text.context.silenced
        below = [other for other in touching if order[other] < order[mark]]
        above = [other for other in touching if order[other] > order[mark]]
        wanted = _LARGE_CONTRAST if mark.block.size >= _LARGE_POINTS else _CONTRAST
        if above and "text-hidden" not in silenced and _mostly(mark, partial(opaque, above)):
            hint = "elements are painted in order: move it after whatever covers it"
            yield Finding(warning("text-hidden", f"`{text.name}` is painted over", text.place, hint))
        elif "low-contrast" not in silenced and (under := _poor_ground(mark, below, wanted)):
            ratio = contrast(mark.color.over(under), under)
            pair = f"{mark.color.hex} on {under.hex}"
            message = f"`{text.name}` is hard to read: {pair} has a contrast of {ratio:.1f}"
            hint = f"darken one colour or lighten the other, to reach {wanted:g}"
            yield Finding(warning("low-contrast", message, text.place, hint))


def _poor_ground(text: Text, below: Sequence[Mark], wanted: float) -> Color | None:
    if not below:
        return WHITE if contrast(text.color.over(WHITE), WHITE) < wanted else None

    def poor(point: Point) -> Color | None:
        under = ground(below, len(below), point)
        return under if contrast(text.color.over(under), under) < wanted else None

    return _mostly(text, poor)


def _mostly(text: Text, find: Callable[[Point], Color | None]) -> Color | None:
    """What is found along most of the first or last run. One spot alone may be a line through a letter."""
    # An emoji's run is blank, and lies under its drawing.
    runs = [run for run in text.block.runs if run.font.family != EMOJI_FAMILY]
    lift = 0.3 * text.block.size * MM_PER_POINT

    def at(run: Run, share: float) -> Color | None:
        return find(apply(text.transform, (text.x + run.x + share * run.width, text.y + run.y - lift)))

    for run in runs if len(runs) < 2 else (runs[0], runs[-1]):
        if (found := at(run, 0.5)) and (at(run, 0.2) or at(run, 0.8)):
            return found
    return None
