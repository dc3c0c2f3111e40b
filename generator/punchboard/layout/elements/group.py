"""`group`: elements that share a box, a turn, an opacity or a style."""

from punchboard.core.geometry import Box
from punchboard.layout.easel import Easel
from punchboard.layout.element import Instance, Kind
from punchboard.layout.frame import Frame


def _paint(instance: Instance, box: Box, frame: Frame, easel: Easel) -> None:
    easel.draw(instance.element.children, instance.scope, box, frame)


GROUP = Kind({}, _paint, holds="group")
