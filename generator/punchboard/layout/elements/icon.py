"""`icon`: a bundled icon, one of the game's own or a picture file, as large as its box holds it."""

import math

from punchboard.core.diagnostics import Diagnostic
from punchboard.core.geometry import Box, then
from punchboard.core.lengths import MM_PER_POINT, Size
from punchboard.core.values import BadValueError, as_text
from punchboard.icons.model import Icon
from punchboard.layout.context import Context
from punchboard.layout.draw import icon_marks
from punchboard.layout.element import Element, ElementType, Instance
from punchboard.layout.elements.picture_files import find_picture, names_a_file
from punchboard.layout.elements.picture_keys import flip, flipping
from punchboard.layout.painter import Painter


def _paint(instance: Instance, box: Box, context: Context, painter: Painter) -> None:
    values = instance.values
    if "icon" in values:
        icon = _icon(values["icon"], instance.element, context, painter)
        if box.width > 0 and box.height > 0:
            placed = (
                then(flipping(values["flip"], box), context.transform)
                if "flip" in values
                else context.transform
            )
            painter.marks += icon_marks(
                icon, box, context.color.faded(context.opacity), placed, context.clips
            )


def _icon(name: str, element: Element, context: Context, painter: Painter) -> Icon:
    if not names_a_file(name) or painter.typesetter.find_icon(name):
        return painter.typesetter.icon(name)
    found = find_picture(name, "icon", element, context, painter)
    if isinstance(found, Diagnostic):
        raise BadValueError(f"its icon `{name[:100]}` {found.message}", found.hint, "unknown-icon")
    from punchboard.icons.files import icon_from_picture

    return painter.remember(found, lambda: icon_from_picture(name, found))


def measure_square(instance: Instance, room: Size, context: Context, painter: Painter) -> Size | None:
    """In a row it is square, and as high as the row or else the text. In a column it takes what is left."""
    if room[0] < math.inf:
        return None
    side = room[1] if room[1] < math.inf else 1.4 * context.font_size * MM_PER_POINT
    return side, side


ICON = ElementType(
    {"icon": lambda value: as_text(value).strip().strip(":"), "flip": flip},
    _paint,
    measure_square,
    cached=True,
)
