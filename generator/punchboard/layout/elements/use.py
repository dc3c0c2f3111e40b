"""`use`: another layout, drawn in this element's box as a part."""

from punchboard.core.geometry import Box
from punchboard.core.lengths import Size
from punchboard.core.values import as_text
from punchboard.layout.context import Context
from punchboard.layout.element import ElementType, Instance
from punchboard.layout.painter import Painter


def _bound(instance: Instance, painter: Painter) -> Instance | None:
    element = instance.element
    assert element.part is not None
    root = painter.compiler.root(element.part)
    return painter.evaluate(root, element.part.bind(instance.scope, element.given))


def _paint(instance: Instance, box: Box, context: Context, painter: Painter) -> None:
    if part := _bound(instance, painter):
        painter.place(part, box, context)


def _measure(instance: Instance, room: Size, context: Context, painter: Painter) -> Size | None:
    """A part whose only element fills it is as large as that element."""
    part = _bound(instance, painter)
    if part is None or len(part.element.children) != 1:
        return None
    only = painter.instances(part.element.children[0], part.scope)
    if len(only) != 1 or only[0].placed:
        return None
    return painter.measure(only[0], room, painter.inside(part, None, context))


USE = ElementType({"use": as_text}, _paint, _measure)
