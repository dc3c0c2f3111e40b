"""An SVG document to an icon's layers. What layers cannot show faithfully is refused."""

import math
from itertools import chain

from punchboard.core.colors import BLACK, WHITE
from punchboard.core.diagnostics import GameError, Place, error
from punchboard.core.edges import Edges
from punchboard.core.geometry import (
    Box,
    Matrix,
    Outline,
    bounds,
    box_around,
    flatten,
    moved,
)
from punchboard.core.values import BadValueError
from punchboard.icons import shapes
from punchboard.icons.document import SvgDocument
from punchboard.icons.model import Icon, IconLayer
from punchboard.icons.strokes import stroked
from punchboard.icons.walk import Walk, flat_color, share, unsupported, view_of

#: The frame of every file from game-icons.net.
_GAME_ICONS_VIEW = Box(0, 0, 512, 512)


def read_icon(name: str, data: bytes, place: Place) -> Icon:
    """`place` is the file. It has a line if the lines of `data` are the file's own."""
    document = SvgDocument()
    painter = None
    try:
        root = document.read(data)
        painter = _Painter(document, view_of(root))
        painter.draw(root)
        if not painter.layers:
            raise BadValueError("it is empty", "give its shapes a fill or a stroke")
    except BadValueError as fault:
        where = place._replace(line=place.line and (painter.line if painter else document.line))
        message = f"icon `{name}` cannot be drawn: {fault.message}"
        if fault.code:
            raise GameError(error("limit-exceeded", message, where, fault.remedy())) from None
        raise GameError(error("bad-icon", message, where, fault.remedy())) from None
    return Icon(name, painter.view, _without_backing(painter.layers, painter.view))


def _without_backing(layers: list[IconLayer], view: Box) -> tuple[IconLayer, ...]:
    """game-icons.net draws a white figure on a black square. The figure is the icon."""
    backed = layers[0].color is None and _covers(layers[0].outline, view)
    figure = layers[backed:]
    if view == _GAME_ICONS_VIEW and figure and all(layer.color == WHITE for layer in figure):
        return tuple(layer._replace(color=None) for layer in figure)
    return tuple(layers)


def _covers(outline: Outline, view: Box) -> bool:
    rings = flatten(outline)
    corners = view.grown(-min(view.width, view.height) / 100).corners
    return len(rings) == 1 and len(rings[0]) <= 5 and all(map(Edges(outline, 4).hold, corners))


def _holds(room: Box, ink: Box) -> bool:
    return room.x <= ink.x and room.y <= ink.y and ink.right <= room.right and ink.bottom <= room.bottom


class _Painter(Walk):
    def __init__(self, document: SvgDocument, view: Box) -> None:
        super().__init__(document, view)
        self.layers: list[IconLayer] = []

    def painted(self) -> int:
        return len(self.layers)

    def clip(self, outline: Outline) -> None:
        # Drawing programs often clip to the whole frame, which changes nothing.
        if not _covers(outline, self.view):
            raise unsupported("`clip-path`")

    def paint(self, part: str, outline: Outline, style: dict[str, str], matrix: Matrix) -> None:
        color = flat_color(style[part], style["color"])
        opacity = color.alpha * share(style[f"{part}-opacity"]) if color else 0.0
        if not (color and opacity):
            return
        solid = color._replace(alpha=1.0)
        layer = IconLayer((), None if solid == BLACK else solid, opacity=opacity)
        if part == "fill":
            self._add(
                layer._replace(outline=moved(outline, matrix), even_odd=style["fill-rule"] == "evenodd")
            )
        elif (width := shapes.length(style["stroke-width"], shapes.diagonal(self.view))) > 0:
            self._stroke(layer, outline, width, style, matrix)

    def _stroke(
        self, layer: IconLayer, outline: Outline, width: float, style: dict[str, str], matrix: Matrix
    ) -> None:
        if style["stroke-dasharray"] not in ("none", "0"):
            raise unsupported("a dashed stroke")
        cap, join = style["stroke-linecap"], style["stroke-linejoin"]
        a, b, c, d, _, _ = matrix
        scale = math.hypot(a, b)
        keeps_shape = math.isclose(scale, math.hypot(c, d)) and abs(a * c + b * d) < 1e-9
        if cap == join == "round" and keeps_shape and scale:
            self._add(layer._replace(outline=moved(outline, matrix), stroke_width=width * scale))
        else:
            self.spend(sum(130 if verb == "C" else 10 for verb, _ in outline))
            filled = stroked(outline, width, cap, join, shapes.length(style["stroke-miterlimit"], 1))
            self._add(layer._replace(outline=moved(filled, matrix)))

    def _add(self, layer: IconLayer) -> None:
        if not layer.outline:
            return
        # Icons are not clipped to their frame, so more than a slight overhang would show.
        room = self.view.grown(max(self.view[2:]) / 20)
        # A curve lies within its handles, so only one whose handles stick out needs following.
        if not (
            _holds(room, bounds(layer.outline)) or _holds(room, box_around(chain(*flatten(layer.outline))))
        ):
            raise BadValueError("a shape reaches outside its `viewBox`", "fit the page to the drawing")
        self.layers.append(layer)

    def fade(self, first: int, opacity: float) -> None:
        """Fade the layers of one element. Each by itself gives the same look only where none overlap."""
        layers = self.layers[first:]
        if opacity and len(layers) > 1:
            self.spend(sum(len(layer.outline) * (100 if layer.stroke_width else 10) for layer in layers))
            if _overlap(layers, self.view):
                raise unsupported("`opacity` on shapes that overlap")
        self.layers[first:] = [layer._replace(opacity=layer.opacity * opacity) for layer in layers if opacity]


def _overlap(layers: list[IconLayer], view: Box) -> bool:
    areas = [
        (Edges(stroked(outline, width, "round", "round", 4) if width else outline, 4), even_odd)
        for outline, _, even_odd, width, _ in layers
    ]
    shares = [(step + 0.5) / 16 for step in range(16)]
    grid = [(view.x + u * view.width, view.y + v * view.height) for u in shares for v in shares]
    return any(sum(edges.hold(point, even_odd) for edges, even_odd in areas) > 1 for point in grid)
