"""A walk over the shapes of an SVG document, in the order of painting. Whatever else draws is refused."""

import re
from abc import ABC, abstractmethod

from punchboard.core import limits
from punchboard.core.cache import Cache
from punchboard.core.colors import Color, parse_color
from punchboard.core.geometry import IDENTITY, Box, Matrix, Outline, fitting, moved, then, translation
from punchboard.core.values import BadValueError, quote
from punchboard.icons import shapes
from punchboard.icons.document import REDRAW, WORDS, SvgDocument, SvgElement, too_complex

Style = dict[str, str]

_INHERITED = {
    "color": "black",
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "paint-order": "normal",
    "stroke": "none",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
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


def view_of(element: SvgElement) -> Box:
    values = element.values
    if "viewBox" in values:
        sides = shapes.numbers(values["viewBox"])
    else:
        sides = [0, 0, *(shapes.length(values.get(side, "0"), 0) for side in ("width", "height"))]
    if len(sides) != 4 or min(sides[2:]) < 1e-6:
        raise BadValueError("it has no size", 'give it a `viewBox`, such as "0 0 24 24"')
    return Box(*sides)


def unsupported(what: str) -> BadValueError:
    return BadValueError(f"it uses {what}", REDRAW)


def share(text: str) -> float:
    return min(max(shapes.length(text, 1), 0.0), 1.0)


def flat_color(paint: str, current: str) -> Color | None:
    name = paint.lower()
    if name.startswith("url("):
        raise unsupported("a gradient or a pattern")
    if name == "currentcolor":
        return flat_color(current, "black")
    return None if name in ("none", "transparent") else parse_color(name)


class Walk(ABC):
    def __init__(self, document: SvgDocument, view: Box) -> None:
        self._by_id, self.view = document.by_id, view
        #: How far it has got.
        self.line = 1
        #: Those that hold for the element in hand, in the coordinates of the view.
        self.clips: tuple[Outline, ...] = ()
        self._elements = self._segments = 0
        self._outlines: Cache[int, Outline] = Cache()

    @abstractmethod
    def paint(self, part: str, outline: Outline, style: Style, matrix: Matrix) -> None:
        """`part` is fill or stroke."""

    @abstractmethod
    def painted(self) -> int:
        """How many things it has painted."""

    @abstractmethod
    def fade(self, first: int, opacity: float) -> None:
        """Fade, as one, all that it has painted from `first` on."""

    @abstractmethod
    def clip(self, outline: Outline) -> None:
        """The element in hand shows only inside this."""

    def draw(
        self, element: SvgElement, inherited: Style = _INHERITED, matrix: Matrix = IDENTITY, depth: int = 0
    ) -> None:
        tag, values, children, self.line = element
        self._elements += 1
        if depth > limits.NESTING or self._elements > limits.FACE_ELEMENTS:
            raise too_complex()
        # A prefix marks an editor's own notes. A click with its text tool leaves an empty text.
        leftover = tag in ("text", "flowRoot") and WORDS not in values
        if tag in _SILENT or ":" in tag or leftover or values.get("display") == "none":
            return
        style = inherited | {key: values[key] for key in inherited if values.get(key, "inherit") != "inherit"}
        matrix = then(shapes.transform(values.get("transform", "")), matrix)
        first, clips = self.painted(), self.clips
        self._effects(values, matrix)
        if tag in shapes.SHAPES:
            self._shape(self.outline(element), style, matrix)
        elif tag == "use":
            self._use(values, style, matrix, depth)
        elif tag in ("g", "a") or depth == 0:
            for child in children:
                self.draw(child, style, matrix, depth + 1)
        else:
            raise unsupported(f"a <{tag}> element")
        self.clips = clips
        if (opacity := share(values.get("opacity", "1"))) < 1:
            self.line = element.line
            self.fade(first, opacity)

    def outline(self, element: SvgElement) -> Outline:
        # One shape may be used thousands of times. The document keeps the element, and so its id, alive.
        return self._outlines.remember(
            id(element), lambda: shapes.outline(element.tag, element.values, self.view)
        )

    def _effects(self, values: dict[str, str], matrix: Matrix) -> None:
        for effect in _EFFECTS:
            if values.get(effect, "none") not in ("none", "normal"):
                raise unsupported(f"`{effect}`")
        if values.get("clip-path", "none") != "none":
            self.clip(self._clip_outline(self.target(values["clip-path"]), matrix))

    def _clip_outline(self, clip: SvgElement, matrix: Matrix) -> Outline:
        owners = [clip, *clip.children]
        if len(owners) == 2 and owners[1].tag == "use" and not {"x", "y"} & owners[1].values.keys():
            owners.append(self.target(owners[1].values.get("href", "")))
        if len(clip.children) != 1 or owners[-1].tag not in shapes.SHAPES:
            raise unsupported("`clip-path`")
        for owner in owners:
            matrix = then(shapes.transform(owner.values.get("transform", "")), matrix)
        return moved(self.outline(owners[-1]), matrix)

    def target(self, link: str) -> SvgElement:
        name = re.sub(r"^url\(['\"]?|['\"]?\)$", "", link)
        if not name.startswith("#") or name[1:] not in self._by_id:
            raise BadValueError(f"it refers to {quote(link)}, which is not in the file", REDRAW)
        return self._by_id[name[1:]]

    def _use(self, values: dict[str, str], style: Style, matrix: Matrix, depth: int) -> None:
        target = self.target(values.get("href", ""))
        frame = {"x": "0", "y": "0", "width": "100%", "height": "100%"}
        wholes = self.view[2:] * 2
        box = Box(*map(shapes.length, (values.get(key, frame[key]) for key in frame), wholes))
        inner = translation(box.x, box.y)
        if target.tag == "symbol":
            if "preserveAspectRatio" in target.values:
                raise unsupported("`preserveAspectRatio` on a <symbol>")
            if "viewBox" in target.values:
                view = view_of(target)
                scale = min(box.width / view.width, box.height / view.height)
                inner = fitting(view, box.centered(view.width * scale, view.height * scale))
            self.enter_symbol(target, box, matrix)
            target = target._replace(tag="g")
        self.draw(target, style, then(inner, matrix), depth + 1)

    def enter_symbol(self, symbol: SvgElement, box: Box, matrix: Matrix) -> None:  # noqa: B027
        """A symbol is about to be drawn in this box."""

    def _shape(self, outline: Outline, style: Style, matrix: Matrix) -> None:
        self.spend(len(outline))
        if len(outline) >= 2 and style["visibility"] == "visible":
            order = [part for part in style["paint-order"].split() if part in ("fill", "stroke")]
            for part in dict.fromkeys([*order, "fill", "stroke"]):
                self.paint(part, outline, style, matrix)

    def spend(self, segments: int) -> None:
        self._segments += segments
        if self._segments > _SEGMENTS:
            raise too_complex()
