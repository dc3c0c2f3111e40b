"""What is not there to be read: watermarks, patterns and shadows. Asked only of what has a fault."""

import math
from collections.abc import Sequence

from punchboard.core.colors import contrast
from punchboard.layout.preflight.edges import Bounds, around, common, middle
from punchboard.layout.preflight.figures import Figure, IconFigure, TextFigure
from punchboard.layout.preflight.visibility import View

#: An icon that is less opaque than this, or anything with less contrast than this, is meant to be faint.
ICON_WATERMARK, _FAINT = 0.5, 1.7
#: A pattern comes at least this near to the edges.
_EDGE = 1.5
#: A copy of a text that is moved less than this is its shadow, or part of its outline.
_SHADOW = 1.5
#: An icon that is this large, as a share of the piece's shorter side, can be a backdrop.
_BACKDROP = 0.45


def is_pattern(boxes: Sequence[Bounds], window: Bounds) -> bool:
    """Whether the copies of an element fill rows and columns, or run from one edge to the other."""
    if len(boxes) < 2:
        return False
    left, top, right, bottom = around(list(boxes))
    across, down = ({round(middle(box)[axis]) for box in boxes} for axis in (0, 1))
    return (
        (len(across) > 2 and len(down) > 2 and len(boxes) > 8)
        or (len(across) > 1 and left < window[0] + _EDGE and right > window[2] - _EDGE)
        or (len(down) > 1 and top < window[1] + _EDGE and bottom > window[3] - _EDGE)
    )


def is_faint(figure: Figure, view: View, window: Bounds) -> bool:
    """Whether it barely stands out where it shows, so that nobody will miss a part of it."""
    seen = common(figure.bounds, window)
    point = middle(seen) if seen[0] < seen[2] and seen[1] < seen[3] else middle(window)
    ground = view.ground(point)[0]
    return all(contrast(ink.over(ground), ground) < _FAINT for ink in figure.colors)


def is_backdrop(icon: IconFigure, later: Sequence[Figure]) -> bool:
    """Whether its colour may be close to its ground's: it is very large, or is printed over."""
    left, top, right, bottom = icon.bounds
    if min(right - left, bottom - top) >= _BACKDROP * min(icon.origin.context.size):
        return icon.colors[0] != type(icon.origin.context).color  # unless it was never given a colour
    return any(
        left < other.bounds[2]
        and other.bounds[0] < right
        and top < other.bounds[3]
        and other.bounds[1] < bottom
        for other in later
    )


def copies_of(text: TextFigure, others: Sequence[Figure]) -> list[TextFigure]:
    """The texts that say the same in about the same place."""
    return [
        other
        for other in others
        if isinstance(other, TextFigure)
        and other.mark.block.text == text.mark.block.text
        and math.dist(other.bounds[:2], text.bounds[:2]) < _SHADOW
    ]
