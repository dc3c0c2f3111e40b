"""Sheets as PDF content streams. What faces share is worked out once, and what repeats becomes a form."""

from functools import lru_cache

from punchboard.core import limits
from punchboard.core.cache import Cache
from punchboard.core.colors import Color
from punchboard.core.geometry import IDENTITY, Box, Matrix, Outline, bounds, fitting
from punchboard.core.lengths import MM_PER_POINT
from punchboard.impose.model import Placement, Sheet
from punchboard.layout.face import CAPS, JOINS, Face, Gradient, Image, Mark, Shape, Text
from punchboard.render.artwork import Artwork, Bitmap
from punchboard.render.bitmaps import Detail, artworks
from punchboard.render.numbers import matrix_numbers, number, numbers, places_for
from punchboard.render.pdf.objects import Objects
from punchboard.render.pdf.pictures import embed_bitmap
from punchboard.render.pdf.shadings import alpha_shading, color_shading, rgb
from punchboard.render.pdf.text import TextWriter
from punchboard.render.survey import Survey

_VERBS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
#: Caches start afresh at this size: shared entries soon return, and those of single cards do not pile up.
_CACHED = 4096
#: PDF draws a bitmap in the unit square, from the bottom up.
_BITMAP = Box(0, 1, 1, -1)


class ContentWriter:
    """Streams are text in which each character is one byte. Their space is ours: mm, with y down."""

    def __init__(self, objects: Objects, survey: Survey, detail: Detail) -> None:
        self._objects, self._survey = objects, survey
        self._artworks = artworks(survey.pictures.values(), detail)
        self.text = TextWriter(objects)
        self._marks: dict[Mark, str] = {}
        self._paths: Cache[int, str] = Cache()
        self._face_forms: dict[Face, str] = {}
        self._outline_forms: dict[tuple[int, str], str] = {}
        #: By digest: the operators that draw a picture, and the box that it then fills.
        self._pictures: dict[str, tuple[str, Box]] = {}
        self._groups: dict[str, str] = {}
        self._shadings: Cache[str, str] = Cache()
        self._soft_masks: dict[tuple[Gradient, Box], str] = {}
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

    def _form(self, content: str, box: Box, more: str = "") -> str:
        return f"{self._objects.resource('X', self._form_object(content, box, more))} Do "

    def _form_object(self, content: str, box: Box, more: str) -> str:
        entries = f"/Type/XObject/Subtype/Form/BBox[{numbers((box.x, box.y, box.right, box.bottom))}]{more}"
        return self._objects.stream(entries + self._objects.resources_of(content), content.encode("latin-1"))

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
            alpha, shading = self._gradient_alpha(fill, shape.outline), self._shading(color_shading(fill))
            parts.append(f"q {self._path(shape.outline)}W{rule} n {alpha}{shading} sh Q")
        elif fill and fill.alpha < 1:
            parts.append(f"q {self._alpha(fill.alpha)}{_color(fill)}{self._path(shape.outline)}f{rule} Q")
        elif fill:
            parts.append(_color(fill) + self._filled(shape.outline, f"f{rule}"))
        if shape.stroke and shape.stroke_width > 0:
            pen = f"{_color(shape.stroke).upper()}{number(shape.stroke_width, 5)} w "
            if shape.rounded:
                pen += "1 J 1 j "
            elif shape.pen:
                cap, join, miter_limit, _ = shape.pen
                pen += f"{CAPS.index(cap)} J {JOINS.index(join)} j {number(miter_limit)} M "
            if any(shape.dash):
                pen += f"[{numbers(shape.dash)}] {number(shape.pen.dash_offset if shape.pen else 0)} d "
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
        digest = image.picture.digest
        while digest not in self._pictures:
            picture, artwork = next(self._artworks)
            self._pictures[picture.digest] = self._embedded(artwork)
        operators, view = self._pictures[digest]
        if image.opacity < 1 and view is not _BITMAP:
            # As a group, it fades as a whole, and its shapes do not show through each other.
            if digest not in self._groups:
                self._groups[digest] = self._form(operators, view, "/Group<</S/Transparency>>")
            operators = self._groups[digest]
        return f"{self._alpha(image.opacity)}{_transform(fitting(view, image.box))}{operators}"

    def _embedded(self, artwork: Artwork) -> tuple[str, Box]:
        if isinstance(artwork, Bitmap):
            return f"{self._objects.resource('X', embed_bitmap(self._objects, artwork))} Do", _BITMAP
        content = "".join(map(self._mark, artwork.shapes))
        # The art is now let go, and others may get the ids of its outlines.
        self._marks.clear()
        self._paths.clear()
        return self._form(content, artwork.view), artwork.view

    def _path(self, outline: Outline) -> str:
        return self._paths.remember(id(outline), lambda: _path(outline))

    def _clip(self, outline: Outline) -> str:
        return f"{self._path(outline) or '0 0 0 0 re '}W n "

    def _alpha(self, alpha: float) -> str:
        if alpha >= 1:
            return ""
        level = number(alpha)
        if level not in self._alphas:
            self._alphas[level] = self._objects.resource("G", self._objects.put(f"/ca {level}/CA {level}"))
        return f"{self._alphas[level]} gs "

    def _gradient_alpha(self, gradient: Gradient, outline: Outline) -> str:
        if len({color.alpha for _, color in gradient.stops}) == 1:
            return self._alpha(gradient.stops[0][1].alpha)
        if (key := (gradient, bounds(outline).grown(1))) not in self._soft_masks:
            content = f"{self._shading(alpha_shading(gradient))} sh"
            mask = self._form_object(content, key[1], "/Group<</S/Transparency/CS/DeviceGray>>")
            state = self._objects.put(f"/SMask<</S/Luminosity/G {mask}>>")
            self._soft_masks[key] = f"{self._objects.resource('G', state)} gs "
        return self._soft_masks[key]

    def _shading(self, entries: str) -> str:
        return self._shadings.remember(
            entries, lambda: self._objects.resource("S", self._objects.put(entries))
        )


def _transform(matrix: Matrix) -> str:
    return "" if matrix == IDENTITY else f"{matrix_numbers(matrix)} cm "


@lru_cache(maxsize=1024)
def _color(color: Color) -> str:
    """The fill operator. A grey is given as one, so that printers use black ink alone for it."""
    if color.red == color.green == color.blue:
        return f"{number(color.red / 255, 4)} g "
    return f"{rgb(color)} rg "


@lru_cache(maxsize=256)
def _path(outline: Outline) -> str:
    places = places_for(outline)
    if "".join(verb for verb, _ in outline) == "MLLLZ":
        (left, top), second, (right, bottom), fourth = (point for _, point in outline[:4])
        if second == (right, top) and fourth == (left, bottom):
            return f"{numbers((left, top, right - left, bottom - top), places)} re "
    return "".join(f"{numbers(values, places)} {_VERBS[verb]} ".lstrip() for verb, values in outline)
