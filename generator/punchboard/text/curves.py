"""Set text, bent along a route: each letter keeps its shape, and turns with the way."""

import math
from collections.abc import Iterator
from itertools import pairwise

from punchboard.core.geometry import Box, Point, flatten, polygon, polyline
from punchboard.core.lengths import MM_PER_POINT
from punchboard.core.route import Route
from punchboard.text.decoration import MIDDLE
from punchboard.text.model import PLAIN, Bar, Block, Run
from punchboard.text.shaping import letters_of

#: In mm: the longest straight piece of a bent pill or underline.
_CHORD = 0.5


def bent(block: Block, route: Route, start: float, level: float) -> Block:
    """The block's x = 0 goes `start` mm along the route, and its y = `level` lies on it."""

    def at(x: float, y: float) -> tuple[Point, float]:
        (across, down), heading = route.at(start + x)
        angle = math.radians(heading)
        return (across - (y - level) * math.sin(angle), down + (y - level) * math.cos(angle)), heading

    runs, turns, styles = [], [], []
    own = block.styles or [PLAIN] * (len(block.runs) + len(block.icons))
    for run, style in zip(block.runs, own, strict=False):
        em, x = block.size * style.scale * MM_PER_POINT, run.x
        for word in letters_of(glyph for whole in run.words for glyph in whole.glyphs):
            half = word.width * em / 2
            (middle, y), heading = at(x + half, run.y)
            angle = math.radians(heading)
            runs.append(
                Run(run.font, middle - half * math.cos(angle), y - half * math.sin(angle), 2 * half, (word,))
            )
            turns.append(heading)
            styles.append(style)
            x += 2 * half
    icons = []
    for icon, box in block.icons:
        (x, y), heading = at(*box.center)
        icons.append((icon, Box(x - box.width / 2, y - box.height / 2, box.width, box.height)))
        turns.append(heading)
    bars = [
        bar._replace(outline=(polyline if bar.width else polygon)([at(*p)[0] for p in _points(bar)]))
        for bar in block.bars
    ]
    return block._replace(
        runs=tuple(runs),
        icons=tuple(icons),
        turns=tuple(turns),
        styles=block.styles and (*styles, *own[len(block.runs) :]),
        bars=tuple(bars),
    )


def middle_of(block: Block) -> float:
    """Half way between the middle of its first line's capitals and that of its last's."""
    lines = [run.y for run in block.runs] or [
        box.center[1] + MIDDLE * block.size * MM_PER_POINT for _, box in block.icons
    ]
    return (min(lines) + max(lines)) / 2 - MIDDLE * block.size * MM_PER_POINT


def _points(bar: Bar) -> Iterator[Point]:
    corners = flatten(bar.outline)[0]
    for (x, y), (next_x, next_y) in pairwise([*corners, corners[-1 if bar.width else 0]]):
        steps = min(math.ceil(abs(next_x - x) / _CHORD), 2000) or 1
        yield from ((x + (next_x - x) * n / steps, y + (next_y - y) * n / steps) for n in range(steps))
