"""An SVG document to an icon's layers. What layers cannot show faithfully is refused."""

import math
import re

from punchboard.core import limits
from punchboard.core.colors import BLACK, WHITE, Color, parse_color
from punchboard.core.diagnostics import GameError, Place, error
from punchboard.core.geometry import (
    IDENTITY,
    Box,
    Matrix,
    Outline,
    box_around,
    encloses,
    fitting,
    flatten,
    moved,
    then,
    translation,
)
from punchboard.core.values import BadValueError, quote
from punchboard.icons import shapes
from punchboard.icons.document import REDRAW, SvgDocument, SvgElement, too_complex
from punchboard.icons.model import Icon, IconLayer
from punchboard.icons.strokes import stroked

_INHERITED = {
    "color": "black",
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "paint-order": "normal",
    "stroke": "none",
    "stroke-dasharray": "none",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "visibility": "visible",
}
#: Elements that draw nothing where they stand.
_SILENT = frozenset(
    ("defs", "title", "desc", "metadata", "style", "script", "symbol", "clipPath", "mask", "marker", "filter",
     "pattern", "linearGradient", "radialGradient")
)  # fmt: skip
_EFFECTS = (
    "mask", "filter", "marker", "marker-start", "marker-mid", "marker-end", "mix-blend-mode", "vector-effect",
    "transform-origin",
)  # fmt: skip
_SEGMENTS = 200_000
#: The frame of every file from game-icons.net.
_GAME_ICONS_VIEW = Box(0, 0, 512, 512)


def read_icon(name: str, data: bytes, place: Place) -> Icon:
    """`place` is the file. It has a line if the lines of `data` are the file's own."""
    document = SvgDocument()
    painter = None
    try:
        root = document.read(data)
        painter = _Painter(document, _view(root))
        painter.draw(root, _INHERITED, IDENTITY, 0)
        if not painter.layers:
            raise BadValueError("it is empty", "give its shapes a fill or a stroke")
    except BadValueError as fault:
        where = place._replace(line=place.line and (painter.line if painter else document.line))
        message = f"icon `{name}` cannot be drawn: {fault.message}"
        if fault.code:
            raise GameError(error("limit-exceeded", message, where, fault.remedy())) from None
        raise GameError(error("bad-icon", message, where, fault.remedy())) from None
    return Icon(name, painter.view, _without_backing(painter.layers, painter.view))


def _view(element: SvgElement) -> Box:
    values = element.values
    if "viewBox" in values:
        sides = shapes.numbers(values["viewBox"])
    else:
        sides = [0, 0, *(shapes.length(values.get(side, "0"), 0) for side in ("width", "height"))]
    if len(sides) != 4 or min(sides[2:]) < 1e-6:
        raise BadValueError("it has no size", 'give it a `viewBox`, such as "0 0 24 24"')
    return Box(*sides)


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
    return len(rings) == 1 and len(rings[0]) <= 5 and all(encloses(rings, corner) for corner in corners)


def _unsupported(what: str) -> BadValueError:
    return BadValueError(f"it uses {what}", REDRAW)


def _share(text: str) -> float:
    return min(max(shapes.length(text, 1), 0.0), 1.0)


class _Painter:
    def __init__(self, document: SvgDocument, view: Box) -> None:
        self._by_id, self.view = document.by_id, view
        self.layers: list[IconLayer] = []
        self.line = 1
        self._elements = self._segments = 0

    def draw(self, element: SvgElement, inherited: dict[str, str], matrix: Matrix, depth: int) -> None:
        tag, values, children, self.line = element
        self._elements += 1
        if depth > limits.NESTING or self._elements > limits.FACE_ELEMENTS:
            raise too_complex()
        # A prefix marks an editor's own notes.
        if tag in _SILENT or ":" in tag or values.get("display") == "none":
            return
        style = inherited | {key: values[key] for key in inherited if values.get(key, "inherit") != "inherit"}
        matrix = then(shapes.transform(values.get("transform", "")), matrix)
        self._refuse_effects(values, matrix)
        first = len(self.layers)
        if tag in shapes.SHAPES:
            self._paint(shapes.outline(tag, values, self.view), style, matrix)
        elif tag == "use":
            self._use(values, style, matrix, depth)
        elif tag in ("g", "a") or depth == 0:
            for child in children:
                self.draw(child, style, matrix, depth + 1)
        else:
            raise _unsupported(f"a <{tag}> element")
        if (opacity := _share(values.get("opacity", "1"))) < 1:
            self.line = element.line
            self._fade(first, opacity)

    def _refuse_effects(self, values: dict[str, str], matrix: Matrix) -> None:
        for effect in _EFFECTS:
            if values.get(effect, "none") not in ("none", "normal"):
                raise _unsupported(f"`{effect}`")
        if values.get("clip-path", "none") != "none":
            # Drawing programs often clip to the whole frame, which changes nothing.
            clip = self._target(values["clip-path"])
            if len(clip.children) == 1 and clip.children[0].tag in shapes.SHAPES:
                tag, shape, _, _ = clip.children[0]
                for owner in (clip.values, shape):
                    matrix = then(shapes.transform(owner.get("transform", "")), matrix)
                if _covers(moved(shapes.outline(tag, shape, self.view), matrix), self.view):
                    return
            raise _unsupported("`clip-path`")

    def _target(self, link: str) -> SvgElement:
        name = re.sub(r"^url\(['\"]?|['\"]?\)$", "", link)
        if not name.startswith("#") or name[1:] not in self._by_id:
            raise BadValueError(f"it refers to {quote(link)}, which is not in the file", REDRAW)
        return self._by_id[name[1:]]

    def _use(self, values: dict[str, str], style: dict[str, str], matrix: Matrix, depth: int) -> None:
        target = self._target(values.get("href", ""))
        frame = {"x": "0", "y": "0", "width": "100%", "height": "100%"}
        wholes = self.view[2:] * 2
        box = Box(*map(shapes.length, (values.get(key, frame[key]) for key in frame), wholes))
        inner = translation(box.x, box.y)
        if target.tag == "symbol":
            if "preserveAspectRatio" in target.values:
                raise _unsupported("`preserveAspectRatio` on a <symbol>")
            if "viewBox" in target.values:
                view = _view(target)
                scale = min(box.width / view.width, box.height / view.height)
                inner = fitting(view, box.centered(view.width * scale, view.height * scale))
            target = target._replace(tag="g")
        self.draw(target, style, then(inner, matrix), depth + 1)

    def _paint(self, outline: Outline, style: dict[str, str], matrix: Matrix) -> None:
        self._spend(len(outline))
        if len(outline) < 2 or style["visibility"] != "visible":
            return
        order = [kind for kind in style["paint-order"].split() if kind in ("fill", "stroke")]
        for kind in dict.fromkeys([*order, "fill", "stroke"]):
            color = _color(style[kind], style["color"])
            opacity = color.alpha * _share(style[f"{kind}-opacity"]) if color else 0.0
            if not (color and opacity):
                continue
            solid = color._replace(alpha=1.0)
            layer = IconLayer((), None if solid == BLACK else solid, opacity=opacity)
            if kind == "fill":
                self._add(
                    layer._replace(outline=moved(outline, matrix), even_odd=style["fill-rule"] == "evenodd")
                )
            elif (width := shapes.length(style["stroke-width"], shapes.diagonal(self.view))) > 0:
                self._stroke(layer, outline, width, style, matrix)

    def _stroke(
        self, layer: IconLayer, outline: Outline, width: float, style: dict[str, str], matrix: Matrix
    ) -> None:
        if style["stroke-dasharray"] not in ("none", "0"):
            raise _unsupported("a dashed stroke")
        cap, join = style["stroke-linecap"], style["stroke-linejoin"]
        a, b, c, d, _, _ = matrix
        scale = math.hypot(a, b)
        keeps_shape = math.isclose(scale, math.hypot(c, d)) and abs(a * c + b * d) < 1e-9
        if cap == join == "round" and keeps_shape and scale:
            self._add(layer._replace(outline=moved(outline, matrix), stroke_width=width * scale))
        else:
            self._spend(sum(130 if verb == "C" else 10 for verb, _ in outline))
            filled = stroked(outline, width, cap, join, shapes.length(style["stroke-miterlimit"], 1))
            self._add(layer._replace(outline=moved(filled, matrix)))

    def _spend(self, segments: int) -> None:
        self._segments += segments
        if self._segments > _SEGMENTS:
            raise too_complex()

    def _add(self, layer: IconLayer) -> None:
        points = [point for ring in flatten(layer.outline) for point in ring]
        if not points:
            return
        # Icons are not clipped to their frame, so more than a slight overhang would show.
        ink, room = box_around(points), self.view.grown(max(self.view[2:]) / 20)
        if not (
            room.x <= ink.x and room.y <= ink.y and ink.right <= room.right and ink.bottom <= room.bottom
        ):
            raise BadValueError("a shape reaches outside its `viewBox`", "fit the page to the drawing")
        self.layers.append(layer)

    def _fade(self, first: int, opacity: float) -> None:
        """Fade the layers of one element. Each by itself gives the same look only where none overlap."""
        layers = self.layers[first:]
        if opacity and len(layers) > 1:
            self._spend(sum(len(layer.outline) * (100 if layer.stroke_width else 10) for layer in layers))
            if _overlap(layers, self.view):
                raise _unsupported("`opacity` on shapes that overlap")
        self.layers[first:] = [layer._replace(opacity=layer.opacity * opacity) for layer in layers if opacity]


def _color(paint: str, current: str) -> Color | None:
    name = paint.lower()
    if name.startswith("url("):
        raise _unsupported("a gradient or a pattern")
    if name == "currentcolor":
        return _color(current, "black")
    return None if name in ("none", "transparent") else parse_color(name)


def _overlap(layers: list[IconLayer], view: Box) -> bool:
    areas = [
        (flatten(stroked(outline, width, "round", "round", 4) if width else outline), even_odd)
        for outline, _, even_odd, width, _ in layers
    ]
    shares = [(step + 0.5) / 16 for step in range(16)]
    grid = [(view.x + u * view.width, view.y + v * view.height) for u in shares for v in shares]
    return any(sum(encloses(rings, point, even_odd) for rings, even_odd in areas) > 1 for point in grid)
