"""An icon: layers of outlines, ready to paint at any size."""

from dataclasses import dataclass
from typing import NamedTuple

from punchboard.core.colors import Color
from punchboard.core.geometry import Box, Outline
from punchboard.pictures.model import Picture

#: No channel of a black is above this.
_BLACK = 8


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
    #: In place of layers, for what they cannot show: pixels, gradients or clips.
    picture: Picture | None = None

    def picture_in(self, color: Color) -> Picture | None:
        """A black silhouette takes the colour, as a black layer does."""
        own = self.picture and self.picture.single_color
        if not (self.picture and own and max(own[:3]) <= _BLACK):
            return self.picture
        from punchboard.pictures.filters import Tint

        return self.picture.filtered(Tint.flat(color))
