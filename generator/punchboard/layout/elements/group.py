"""`group`: elements that share a box, a turn, an opacity or a style."""

from punchboard.core.geometry import Box
from punchboard.layout.context import Context
from punchboard.layout.element import ElementType, Instance
from punchboard.layout.painter import Painter


def _paint(instance: Instance, box: Box, context: Context, painter: Painter) -> None:
    painter.draw(instance.element.children, instance.scope, box, context)


GROUP = ElementType({}, _paint, holds="group")
