"""An icon: layers of outlines, ready to paint at any size."""

from dataclasses import dataclass
from typing import NamedTuple

from punchboard.core.colors import Color
from punchboard.core.geometry import Box, Outline


class IconLayer(NamedTuple):
    outline: Outline
    #: None takes the colour of the text or element.
    color: Color | None
    even_odd: bool = False
    #: Above 0, the outline is stroked this wide, with round ends, and not filled.
    stroke_width: float = 0.0
    opacity: float = 1.0


@dataclass(frozen=True, eq=False)
class Icon:
    name: str
    #: The frame that its outlines are drawn in.
    view: Box
    layers: tuple[IconLayer, ...]
