"""`use`: another layout, drawn in this element's box as a part."""

from punchboard.core.geometry import Box
from punchboard.core.lengths import Size
from punchboard.core.values import as_text
from punchboard.layout.easel import Easel
from punchboard.layout.element import Instance, Kind
from punchboard.layout.frame import Frame


def _bound(instance: Instance, easel: Easel) -> Instance | None:
    element = instance.element
    assert element.part is not None
    root = easel.compiler.root(element.part)
    return easel.evaluate(root, element.part.bind(instance.scope, element.given))


def _paint(instance: Instance, box: Box, frame: Frame, easel: Easel) -> None:
    if part := _bound(instance, easel):
        easel.place(part, box, frame)


def _measure(instance: Instance, room: Size, frame: Frame, easel: Easel) -> Size | None:
    """A part whose only element fills it is as large as that element."""
    part = _bound(instance, easel)
    if part is None or len(part.element.children) != 1:
        return None
    only = easel.instances(part.element.children[0], part.scope)
    if len(only) != 1 or only[0].placed:
        return None
    return easel.measure(only[0], room, easel.inside(part, None, frame))


USE = Kind({"use": as_text}, _paint, _measure)
