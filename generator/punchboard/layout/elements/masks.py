"""The `mask` of an image: the area that the picture shows in, and the edge that a border follows."""

from typing import NamedTuple

from punchboard.core.diagnostics import Diagnostic
from punchboard.core.geometry import Box, Outline, fitting, moved, piece_outline, rectangle
from punchboard.core.route import extent_of
from punchboard.core.values import BadValueError
from punchboard.icons.model import Icon
from punchboard.layout import keys
from punchboard.layout.bleed import with_flaps
from punchboard.layout.context import Context
from punchboard.layout.element import Instance
from punchboard.layout.elements.picture_files import find_picture
from punchboard.layout.elements.shape import shape_outline
from punchboard.layout.outlines import clip_outline
from punchboard.layout.painter import Painter
from punchboard.pictures.model import Picture
from punchboard.pictures.trace import edge_of

_UNIT = Box(0, 0, 1, 1)


class MaskShape(NamedTuple):
    edge: Outline
    #: The same, run on into the bleed.
    area: Outline
    #: For a mask that is a picture, whose soft edges no outline can give: that, and where it lies.
    figure: Picture | None = None
    box: Box = _UNIT


def mask_shape(instance: Instance, box: Box, context: Context, painter: Painter) -> MaskShape:
    values = dict(instance.values["mask"])
    if "icon" in values:
        return _of_icon(painter.typesetter.icon(values["icon"]), box)
    if "image" in values:
        found = find_picture(values["image"], "mask", instance.element, context, painter)
        if isinstance(found, Diagnostic):
            raise BadValueError(
                f"its mask `{values['image'][:100]}` {found.message}", found.hint, "missing-file"
            )
        return _of_picture(found, box, context.trim)
    shape = context.shape if values["shape"] == "piece" else values["shape"]
    if shape == "line":
        raise BadValueError("a line cannot be a mask", "use `polygon`")
    if shape in ("rect", "circle", "hex"):
        radius = keys.resolve(instance.values.get("radius", (0.0, 0.0)), min(box[2:]))
        edge = rectangle(box, radius) if shape == "rect" else piece_outline(shape, box)
        return MaskShape(edge, clip_outline(shape, box, instance.values, context))
    edge = shape_outline(shape, box, values)
    return MaskShape(edge, with_flaps(edge, context.trim))


def _of_icon(icon: Icon, box: Box) -> MaskShape:
    """Its figure, without the margin that icons have, as large as the box holds it."""
    if icon.picture:
        return _of_picture(icon.picture, _within(box, icon.view), None)
    if len(icon.layers) > 1 or icon.layers[0].stroke_width or icon.layers[0].even_odd:
        raise BadValueError(f"the icon `{icon.name}` is not one plain shape", "give its file as the `mask`")
    outline = icon.layers[0].outline
    if min((ink := extent_of(outline))[2:]) <= 0:
        raise BadValueError(f"the icon `{icon.name}` has no area", "use another")
    edge = moved(outline, fitting(ink, _within(box, ink)))
    return MaskShape(edge, edge)


def _within(box: Box, shape: Box) -> Box:
    scale = min(box.width / shape.width, box.height / shape.height)
    return box.centered(shape.width * scale, shape.height * scale)


def _of_picture(figure: Picture, box: Box, trim: Box | None) -> MaskShape:
    if not (outline := edge_of(figure)):
        hint = "draw the mask's shape on a clear ground, or in white on black"
        raise BadValueError("its mask hides the whole picture", hint)
    edge = moved(outline, fitting(_UNIT, box))
    return MaskShape(edge, with_flaps(edge, trim), figure, box)
