"""SVG art as shapes, where they show it exactly. Any other SVG is embedded as pixels."""

from dataclasses import replace
from functools import lru_cache

from punchboard.core.colors import BLACK, Color
from punchboard.core.geometry import (
    Box,
    Matrix,
    Outline,
    bounds,
    fitting,
    inverse,
    moved,
    moved_box,
    rectangle,
    then,
)
from punchboard.core.route import extent_of
from punchboard.core.values import BadValueError
from punchboard.fonts.font import Font
from punchboard.icons import shapes
from punchboard.icons.document import SvgDocument, SvgElement
from punchboard.icons.walk import Style, Walk, flat_color, share, unsupported, view_of
from punchboard.layout.face import CAPS, JOINS, Gradient, Pen, Shape
from punchboard.pictures.model import Picture
from punchboard.render.artwork import VectorArt
from punchboard.render.vector_check import look_alike

#: A larger file holds pictures, or more shapes than a printer draws in good time.
_MOST_BYTES = 2**20
#: More shapes than this in one faded group are taken to overlap.
_MOST_FADED = 200
_UNIT = Box(0, 0, 1, 1)


def vector_art(picture: Picture, data: bytes) -> VectorArt | None:
    """`data` is the picture's file."""
    if len(data) > _MOST_BYTES or not all(change.by_color for change in picture.filters):
        return None
    art = _read(data, (picture.width, picture.height), picture.fonts)
    return _recolored(art, picture) if art and picture.filters else art


@lru_cache(maxsize=24)
def _read(data: bytes, size: tuple[int, int], fonts: tuple[Font, ...]) -> VectorArt | None:
    """Kept, since a site prints the same art in many editions and inks."""
    document = SvgDocument()
    try:
        root = document.read(data)
        walk = _ArtWalk(document, view_of(root))
        # A frame of this size suits the decimals that renderers write.
        frame, fit = Box(0, 0, size[0] / 10, size[1] / 10), root.values.get("preserveAspectRatio", "xMidYMid")
        walk.draw(root, matrix=fitting(walk.view if fit == "none" else _page(walk.view, size), frame))
        art = VectorArt(frame, tuple(walk.shapes))
        return art if look_alike(art, fit, data, fonts) else None
    except BadValueError:
        return None


def _page(view: Box, size: tuple[int, int]) -> Box:
    """The view, with any room that a page of other proportions leaves around it."""
    scale = max(view.width / size[0], view.height / size[1])
    return view.centered(size[0] * scale, size[1] * scale)


class _ArtWalk(Walk):
    def __init__(self, document: SvgDocument, view: Box) -> None:
        super().__init__(document, view)
        self.shapes: list[Shape] = []

    def painted(self) -> int:
        return len(self.shapes)

    def clip(self, outline: Outline) -> None:
        self.clips += (outline,)

    def enter_symbol(self, symbol: SvgElement, box: Box, matrix: Matrix) -> None:
        if symbol.values.get("overflow") not in ("visible", "auto"):
            self.clip(moved(rectangle(box), matrix))

    def outline(self, element: SvgElement) -> Outline:
        outline = super().outline(element)
        if element.tag not in ("circle", "ellipse") or not outline:
            return outline
        # In SVG they begin at the right, where ours begin at the top. That shows in their dashes.
        first, *curves = outline[1:-1]
        return (("M", first[1][-2:]), *curves, first, outline[-1])

    def paint(self, part: str, outline: Outline, style: Style, matrix: Matrix) -> None:
        opacity = share(style[f"{part}-opacity"])
        shape = Shape(outline, even_odd=style["fill-rule"] == "evenodd", transform=matrix, clips=self.clips)
        if part == "fill" and style["fill"].startswith("url("):
            shape.fill, space = self._gradient(self.target(style["fill"]), outline, style["color"])
            shape.outline, shape.transform = moved(outline, inverse(space)), then(space, matrix)
        elif (color := flat_color(style[part], style["color"])) is None:
            return
        elif part == "fill":
            shape.fill = color
        elif (width := self._length(style["stroke-width"])) > 0:
            shape.stroke, shape.stroke_width = color, width
            shape.dash, shape.pen = self._dash(style["stroke-dasharray"]), self._pen(style)
        if opacity and (shape.fill or shape.stroke) and _area(shape.transform):
            self.shapes.append(_faded(shape, opacity))

    def _length(self, text: str) -> float:
        return shapes.length(text, shapes.diagonal(self.view))

    def _dash(self, text: str) -> tuple[float, ...]:
        steps = () if text == "none" else tuple(map(self._length, text.replace(",", " ").split()))
        if any(steps) and (min(steps) < 0 or sum(steps) < 0.01):
            raise unsupported("so fine a dash")
        # A dash of no length is a dot, but PDF viewers lengthen it as they see fit.
        return tuple(max(step, 0.001) for step in steps) if any(steps) else ()

    def _pen(self, style: Style) -> Pen:
        pen = Pen(
            style["stroke-linecap"],
            style["stroke-linejoin"],
            max(shapes.length(style["stroke-miterlimit"], 1), 1.0),
            self._length(style["stroke-dashoffset"]),
        )
        if pen.cap not in CAPS or pen.join not in JOINS or pen.dash_offset < 0:
            raise unsupported("that kind of stroke")
        return pen

    def _gradient(self, element: SvgElement, outline: Outline, current: str) -> tuple[Gradient, Matrix]:
        """The gradient in coordinates of its own, and the matrix from those to the shape's."""
        values, stops, radial = dict(element.values), element.children, element.tag == "radialGradient"
        for _ in range(8):  # one gradient often lends its stops to another, which places them
            if not element.tag.endswith("Gradient"):
                raise unsupported("a pattern")
            if "href" not in element.values:
                break
            element = self.target(element.values["href"])
            values, stops = element.values | values, stops or element.children
        room, space = self.view, shapes.transform(values.get("gradientTransform", ""))
        if values.get("gradientUnits") != "userSpaceOnUse":
            room, space = _UNIT, then(space, fitting(_UNIT, extent_of(outline)))

        def length(name: str, otherwise: str) -> float:
            whole = shapes.diagonal(room) if name == "r" else room.width if "x" in name else room.height
            return shapes.length(values.get(name, otherwise), whole)

        if radial:
            start = length("cx", "50%"), length("cy", "50%")
            end = start[0] + length("r", "50%"), start[1]
            focus = length("fx", str(start[0])), length("fy", str(start[1]))
            plain = abs(complex(*focus) - complex(*start)) < 1e-3 * (end[0] - start[0]) and not length(
                "fr", "0"
            )
        else:
            start, end = (length("x1", "0"), length("y1", "0")), (length("x2", "100%"), length("y2", "0"))
            plain = start != end
        if not (plain and _area(space)) or values.get("spreadMethod", "pad") != "pad":
            raise unsupported("that kind of gradient")
        # Its numbers are written with few decimals, so they are scaled to suit.
        unit = abs(complex(*end) - complex(*start)) / 100
        scaled = [((x - start[0]) / unit, (y - start[1]) / unit) for x, y in (start, end)]
        gradient = Gradient(radial, scaled[0], scaled[1], _stops(stops, current))
        return gradient, then((unit, 0.0, 0.0, unit, *start), space)

    def fade(self, first: int, opacity: float) -> None:
        faded = self.shapes[first:] if opacity else []
        boxes = [moved_box(bounds(each.outline).grown(each.stroke_width), each.transform) for each in faded]
        if len(boxes) > _MOST_FADED or any(not a.misses(b) for n, a in enumerate(boxes) for b in boxes[:n]):
            raise unsupported("`opacity` on shapes that overlap")
        self.shapes[first:] = [_faded(shape, opacity) for shape in faded]


def _area(matrix: Matrix) -> bool:
    """Whether it leaves a shape any area."""
    return abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]) > 1e-12


def _stops(elements: list[SvgElement], current: str) -> tuple[tuple[float, Color], ...]:
    stops: list[tuple[float, Color]] = []
    for values in (element.values for element in elements if element.tag == "stop"):
        color = flat_color(values.get("stop-color", "black"), values.get("color", current)) or BLACK.faded(0)
        offset = max(share(values.get("offset", "0")), stops[-1][0] if stops else 0.0)
        stops.append((offset, color.faded(share(values.get("stop-opacity", "1")))))
    if not stops:
        raise unsupported("a gradient without colours")
    return tuple(stops)


def _colors(shape: Shape) -> list[Color]:
    paint = shape.fill or shape.stroke
    return [color for _, color in paint.stops] if isinstance(paint, Gradient) else [paint] if paint else []


def _with_colors(shape: Shape, colors: list[Color]) -> Shape:
    """Each shape of the art has either a fill or a stroke."""
    if isinstance(shape.fill, Gradient):
        stops = tuple((offset, color) for (offset, _), color in zip(shape.fill.stops, colors, strict=True))
        return replace(shape, fill=shape.fill._replace(stops=stops))
    return replace(shape, fill=colors[0]) if shape.fill else replace(shape, stroke=colors[0])


def _faded(shape: Shape, opacity: float) -> Shape:
    return shape if opacity == 1 else _with_colors(shape, [color.faded(opacity) for color in _colors(shape)])


def _recolored(art: VectorArt, picture: Picture) -> VectorArt:
    """Its colours go through the picture's filters as a row of pixels, so they come out as pixels would."""
    from PIL import Image

    colors = list({color[:3]: None for shape in art.shapes for color in _colors(shape)})
    if not colors:
        return art
    row = Image.frombytes("RGB", (len(colors), 1), b"".join(map(bytes, colors)))
    changed = picture.with_filters(row).convert("RGB").tobytes()
    new = {color: changed[3 * index : 3 * index + 3] for index, color in enumerate(colors)}

    def recolored(color: Color) -> Color:
        red, green, blue = new[color[:3]]
        return Color(red, green, blue, color.alpha)

    return art._replace(shapes=tuple(_with_colors(s, [*map(recolored, _colors(s))]) for s in art.shapes))
