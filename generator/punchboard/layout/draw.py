"""Set text and icons as marks."""

from punchboard.core.colors import Color
from punchboard.core.geometry import IDENTITY, Box, Matrix, Outline, fitting, moved_box, then
from punchboard.icons.model import Icon
from punchboard.layout.face import Mark, Shape, Text
from punchboard.text.model import Block


def icon_marks(
    icon: Icon, box: Box, color: Color, transform: Matrix = IDENTITY, clips: tuple[Outline, ...] = ()
) -> list[Shape]:
    """The icon as large as the box holds it, centred."""
    view = icon.view
    scale = min(box.width / view.width, box.height / view.height)
    placed = then(fitting(view, box.centered(view.width * scale, view.height * scale)), transform)
    shapes, extent = [], moved_box(view, placed)
    for layer in icon.layers:
        paint = (layer.color.faded(color.alpha) if layer.color else color).faded(layer.opacity)
        fill, stroke = (None, paint) if layer.stroke_width else (paint, None)
        shapes.append(
            Shape(
                layer.outline, fill, stroke, layer.stroke_width, (), True, layer.even_odd, placed, clips, True
            )
        )
        shapes[-1].known_extent = extent  # far cheaper than the bounds of each outline, and as good
    return shapes


def text_marks(
    block: Block,
    x: float,
    y: float,
    color: Color,
    transform: Matrix = IDENTITY,
    clips: tuple[Outline, ...] = (),
) -> list[Mark]:
    """The text, then the icons that stand in it."""
    marks: list[Mark] = [Text(block, x, y, color, transform, clips)]
    for icon, box in block.icons:
        marks += icon_marks(icon, Box(x + box.x, y + box.y, box.width, box.height), color, transform, clips)
    return marks
