"""Sheets as PDF content streams. What faces share is worked out once, and what repeats becomes a form."""

import math
from functools import lru_cache
from itertools import pairwise

from punchboard.core import limits
from punchboard.core.colors import Color
from punchboard.core.geometry import IDENTITY, Box, Matrix, Outline, bounds
from punchboard.core.lengths import MM_PER_POINT
from punchboard.impose.model import Placement, Sheet
from punchboard.layout.face import Face, Gradient, Image, Mark, Shape, Text
from punchboard.render.bitmaps import pixel_size
from punchboard.render.numbers import matrix_numbers, number, numbers, places_for
from punchboard.render.pdf.objects import Objects
from punchboard.render.pdf.pictures import embed_picture
from punchboard.render.pdf.text import TextWriter
from punchboard.render.survey import Survey

_VERBS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
#: Caches start afresh at this size: shared entries soon return, and those of single cards do not pile up.
_CACHED = 4096


class ContentWriter:
    """Streams are text in which each character is one byte. Their space is ours: mm, with y down."""

    def __init__(self, objects: Objects, survey: Survey, dpi: float) -> None:
        self._objects, self._survey, self._dpi = objects, survey, dpi
        self.text = TextWriter(objects)
        self._marks: dict[Mark, str] = {}
        self._paths: dict[int, str] = {}
        self._face_forms: dict[Face, str] = {}
        self._outline_forms: dict[tuple[int, str], str] = {}
        self._pictures: dict[str, str] = {}
        self._shadings: dict[Gradient, str] = {}
        self._alphas: dict[str, str] = {}

    def page(self, sheet: Sheet) -> str:
        for cache in (self._marks, self._paths):
            if len(cache) > _CACHED:
                cache.clear()
        scale = 1 / MM_PER_POINT
        space = _transform((scale, 0, 0, -scale, 0, sheet.height * scale))
        # A mitre limit of 4 is SVG's default.
        return f"{space}4 M\n{''.join(map(self._placement, sheet.placements))}"

    def _placement(self, placement: Placement) -> str:
        face = placement.face
        if self._survey.face_uses[face] == 1:
            content = self._face(face)
        elif not (content := self._face_forms.get(face, "")):
            # A form must have a box, but only its placement may clip a face.
            room = Box(0, 0, face.width, face.height).grown(limits.SIDE_MM)
            content = self._face_forms[face] = self._form(self._face(face), room)
        clip = "" if placement.clip is None else self._clip(placement.clip)
        return f"q {_transform(placement.transform)}{clip}\n{content}Q\n"

    def _form(self, content: str, box: Box) -> str:
        entries = f"/Type/XObject/Subtype/Form/BBox[{numbers((box.x, box.y, box.right, box.bottom))}]"
        form = self._objects.stream(entries + self._objects.resources_of(content), content.encode("latin-1"))
        return f"{self._objects.resource('X', form)} Do "

    def _face(self, face: Face) -> str:
        known = self._marks.get
        return "".join([known(mark) or self._mark(mark) for mark in face.marks])

    def _mark(self, mark: Mark) -> str:
        if isinstance(mark, Text):
            body = f"{self._alpha(mark.color.alpha)}{_color(mark.color)}{self.text.operators(mark)}"
        else:
            body = self._shape(mark) if isinstance(mark, Shape) else self._image(mark)
        clips = "".join(map(self._clip, mark.clips)) if mark.clips else ""
        operators = self._marks[mark] = f"q {clips}{_transform(mark.transform)}{body} Q\n"
        return operators

    def _shape(self, shape: Shape) -> str:
        if not shape.outline:
            return ""
        fill, parts = shape.fill, []
        rule = "*" if shape.even_odd else ""
        if isinstance(fill, Gradient):
            alpha = self._alpha(fill.stops[0][1].alpha)
            parts.append(f"q {self._path(shape.outline)}W{rule} n {alpha}{self._shading(fill)} sh Q")
        elif fill and fill.alpha < 1:
            parts.append(f"q {self._alpha(fill.alpha)}{_color(fill)}{self._path(shape.outline)}f{rule} Q")
        elif fill:
            parts.append(_color(fill) + self._filled(shape.outline, f"f{rule}"))
        if shape.stroke and shape.stroke_width > 0:
            pen = f"{_color(shape.stroke).upper()}{number(shape.stroke_width, 5)} w "
            if shape.rounded:
                pen += "1 J 1 j "
            if any(shape.dash):
                pen += f"[{numbers(shape.dash)}] 0 d "
            parts.append(f"{self._alpha(shape.stroke.alpha)}{pen}{self._path(shape.outline)}S")
        return " ".join(parts)

    def _filled(self, outline: Outline, operator: str) -> str:
        if self._survey.outline_uses[id(outline)] < 2:
            return self._path(outline) + operator
        key = id(outline), operator
        if key not in self._outline_forms:
            box = bounds(outline)
            room = box.grown(max(box.width, box.height))
            self._outline_forms[key] = self._form(self._path(outline) + operator, room)
        return self._outline_forms[key]

    def _image(self, image: Image) -> str:
        picture, box = image.picture, image.box
        if picture.digest not in self._pictures:
            size = pixel_size(picture, self._survey.picture_sizes[picture.digest], self._dpi)
            embedded = embed_picture(self._objects, picture, size)
            self._pictures[picture.digest] = self._objects.resource("X", embedded)
        placed = _transform((box.width, 0, 0, -box.height, box.x, box.bottom))
        return f"{self._alpha(image.opacity)}{placed}{self._pictures[picture.digest]} Do"

    def _path(self, outline: Outline) -> str:
        path = self._paths.get(id(outline))
        if path is None:
            path = self._paths[id(outline)] = _path(outline)
        return path

    def _clip(self, outline: Outline) -> str:
        return f"{self._path(outline) or '0 0 0 0 re '}W n "

    def _alpha(self, alpha: float) -> str:
        if alpha >= 1:
            return ""
        level = number(alpha)
        if level not in self._alphas:
            self._alphas[level] = self._objects.resource("G", self._objects.put(f"/ca {level}/CA {level}"))
        return f"{self._alphas[level]} gs "

    def _shading(self, gradient: Gradient) -> str:
        if gradient not in self._shadings:
            self._shadings[gradient] = self._objects.resource("S", self._objects.put(_shading(gradient)))
        return self._shadings[gradient]


def _transform(matrix: Matrix) -> str:
    return "" if matrix == IDENTITY else f"{matrix_numbers(matrix)} cm "


@lru_cache(maxsize=1024)
def _color(color: Color) -> str:
    """The fill operator. A grey is given as one, so that printers use black ink alone for it."""
    if color.red == color.green == color.blue:
        return f"{number(color.red / 255, 4)} g "
    return f"{_rgb(color)} rg "


def _rgb(color: Color) -> str:
    return numbers((part / 255 for part in color[:3]), 4)


@lru_cache(maxsize=256)
def _path(outline: Outline) -> str:
    places = places_for(outline)
    if "".join(verb for verb, _ in outline) == "MLLLZ":
        (left, top), second, (right, bottom), fourth = (point for _, point in outline[:4])
        if second == (right, top) and fourth == (left, bottom):
            return f"{numbers((left, top, right - left, bottom - top), places)} re "
    return "".join(f"{numbers(values, places)} {_VERBS[verb]} ".lstrip() for verb, values in outline)


def _shading(gradient: Gradient) -> str:
    stops = [(0.0, gradient.stops[0][1]), *gradient.stops, (1.0, gradient.stops[-1][1])]
    spans = [(start, end) for start, end in pairwise(stops) if end[0] > start[0]]
    blends = "".join(
        f"<</FunctionType 2/Domain[0 1]/N 1/C0[{_rgb(start[1])}]/C1[{_rgb(end[1])}]>>" for start, end in spans
    )
    joints = numbers((end[0] for _, end in spans[:-1]), 5)
    function = (
        f"/FunctionType 3/Domain[0 1]/Functions[{blends}]/Bounds[{joints}]/Encode[{'0 1 ' * len(spans)}]"
    )
    start, end = gradient.start, gradient.end
    coordinates = (*start, 0, *start, math.dist(start, end)) if gradient.radial else (*start, *end)
    return (
        f"/ShadingType {3 if gradient.radial else 2}/ColorSpace/DeviceRGB/Coords[{numbers(coordinates, 5)}]"
        f"/Extend[true true]/Function<<{function}>>"
    )
