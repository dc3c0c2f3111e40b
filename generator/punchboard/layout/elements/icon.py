"""`icon`: a bundled icon or one of the game's own, as large as its box holds it."""

import math

from punchboard.core.geometry import Box
from punchboard.core.lengths import MM_PER_POINT, Size
from punchboard.core.values import as_text
from punchboard.layout.context import Context
from punchboard.layout.draw import icon_marks
from punchboard.layout.element import ElementType, Instance
from punchboard.layout.painter import Painter


def _paint(instance: Instance, box: Box, context: Context, painter: Painter) -> None:
    if "icon" in instance.values:
        icon = painter.typesetter.icon(instance.values["icon"])
        if box.width > 0 and box.height > 0:
            painter.marks += icon_marks(
                icon, box, context.color.faded(context.opacity), context.transform, context.clips
            )


def _measure(instance: Instance, room: Size, context: Context, painter: Painter) -> Size | None:
    """In a row it is square, and as high as the row or else the text. In a column it takes what is left."""
    if room[0] < math.inf:
        return None
    side = room[1] if room[1] < math.inf else 1.4 * context.font_size * MM_PER_POINT
    return side, side


ICON = ElementType({"icon": lambda value: as_text(value).strip().strip(":")}, _paint, _measure, cached=True)
