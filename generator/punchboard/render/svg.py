"""Sheets and faces as SVG, in mm. Nothing outside this module touches svgwrite."""

import base64
import math
import re
import unicodedata
from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from svgwrite import Drawing

from punchboard.core.geometry import IDENTITY, Box, Outline, fitting, moved, rectangle, rotation
from punchboard.core.lengths import MM_PER_POINT, Size
from punchboard.core.patterns import regex
from punchboard.fonts.bundled import EMOJI_FAMILY
from punchboard.fonts.font import Font
from punchboard.impose.model import Sheet
from punchboard.layout.face import Face, Gradient, Image, Mark, Shape, Text
from punchboard.pictures.library import Picture
from punchboard.render.artwork import Artwork, Bitmap
from punchboard.render.bitmaps import PRINT, Detail, artworks
from punchboard.render.faces import face_sheet, named_faces
from punchboard.render.numbers import number, numbers
from punchboard.render.survey import Survey
from punchboard.render.svg_attributes import paint_of, path_data, style_of, transform_of
from punchboard.text.model import Run

if TYPE_CHECKING:
    from punchboard.render.formats import RenderJob

#: svgwrite has no types.
Element = Any
#: The pictures of the last few files, by digest and size drawn, since a back's picture is in many.
Recent = dict[tuple[str, Size], Artwork]
_RECENT = 32

_NOT_XML = regex("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
#: Glyphs are defined in thousandths of an em, which keeps their numbers short.
_EM = 1000


def svg_files(job: "RenderJob") -> Iterator[tuple[str, bytes]]:
    digits = max(2, len(str(len(job.sheets))))
    pages = [
        (f"{job.name}-{page:0{digits}}", sheet, f"{job.title}, page {page}")
        for page, sheet in enumerate(job.sheets, 1)
    ]
    for path, face, piece, is_back in named_faces(job.laid_out):
        subject = f"back of {piece.component.title}" if is_back else piece.label
        pages.append((path, face_sheet(face, job.bleed, cut=True), f"{job.title}: {subject}"))
    recent: Recent = {}
    for done, (path, sheet, title) in enumerate(pages, 1):
        yield f"svg/{path}.svg", _Page(sheet, job.live_text, PRINT, recent).source(title).encode()
        if job.progress:
            job.progress(done, len(pages))


def sheet_svg(sheet: Sheet, *, title: str, live_text: bool = False, picture_dpi: float | None = None) -> str:
    return _Page(sheet, live_text, Detail(picture_dpi, picture_dpi) if picture_dpi else PRINT, {}).source(
        title
    )


class _Page:
    def __init__(self, sheet: Sheet, live_text: bool, detail: Detail, recent: Recent) -> None:
        self._sheet, self._live_text = sheet, live_text
        self._survey = Survey([sheet])
        self._artworks = _artworks(list(self._survey.pictures.values()), detail, recent)
        self._ids: dict[Hashable, str] = {}
        size = number(sheet.width), number(sheet.height)
        # svgwrite's validator rejects most real paths, and hangs on some.
        self._svg = Drawing(size=[f"{side}mm" for side in size], viewBox=f"0 0 {' '.join(size)}", debug=False)

    def source(self, title: str) -> str:
        svg = self._svg
        svg.set_desc(title=_xml_text(title))
        for placement in self._sheet.placements:
            group = svg.add(svg.g(**transform_of(placement.transform)))
            if placement.clip is not None:
                group["clip-path"] = self._clip(placement.clip)
            group.add(self._placed(placement.face))
        return str(svg.tostring())

    def _defined(self, key: Hashable, make: Callable[[], Element]) -> str:
        """A link to what `make` gives, which is put among the definitions the first time."""
        if key not in self._ids:
            element = make()
            self._ids[key] = element["id"] = f"d{len(self._ids)}"
            self._svg.defs.add(element)
        return f"#{self._ids[key]}"

    def _placed(self, face: Face) -> Element:
        # Editors lock the text inside a <use>, so with live text each copy stands alone.
        if self._survey.face_uses[face] == 1 or self._live_text:
            return self._face(face)
        return self._svg.use(self._defined(face, lambda: self._face(face)))

    def _face(self, face: Face) -> Element:
        group = self._svg.g()
        group.elements.extend(map(self._mark, face.marks))
        return group

    def _mark(self, mark: Mark) -> Element:
        if isinstance(mark, Text):
            element = self._text(mark)
        else:
            element = self._shape(mark) if isinstance(mark, Shape) else self._image(mark)
        if mark.transform != IDENTITY:
            element = self._wrapped(element, transform_of(mark.transform))
        for clip in mark.clips:
            element = self._wrapped(element, {"clip-path": self._clip(clip)})
        return element

    def _wrapped(self, element: Element, attributes: dict[str, str]) -> Element:
        group = self._svg.g(**attributes)
        group.add(element)
        return group

    def _clip(self, outline: Outline) -> str:
        def make() -> Element:
            clip = self._svg.clipPath()
            clip.add(self._svg.path(path_data(outline)))
            return clip

        return f"url({self._defined(('clip', outline), make)})"

    def _shape(self, shape: Shape) -> Element:
        paint = style_of(shape, lambda fill: self._defined(fill, lambda: self._gradient(fill)))
        if self._survey.outline_uses[id(shape.outline)] < 2:
            return self._svg.path(path_data(shape.outline), **paint)
        shared = self._defined(id(shape.outline), lambda: self._svg.path(path_data(shape.outline)))
        return self._svg.use(shared, **paint)

    def _gradient(self, gradient: Gradient) -> Element:
        start, end = ([number(value, 5) for value in point] for point in (gradient.start, gradient.end))
        if gradient.radial:
            element = self._svg.radialGradient(start, number(math.dist(gradient.start, gradient.end), 5))
        else:
            element = self._svg.linearGradient(start, end)
        element["gradientUnits"] = "userSpaceOnUse"
        for offset, color in gradient.stops:
            element.add_stop_color(number(offset, 5), color.hex, number(color.alpha))
        return element

    def _image(self, image: Image) -> Element:
        digest = image.picture.digest
        art = self._artworks[digest]
        if isinstance(art, Bitmap):
            view, link = Box(0, 0, *art.size), self._defined(digest, lambda: self._bitmap(art))
        else:
            view, link = art.view, self._defined(digest, lambda: self._shapes(art.shapes, art.view))
        opacity = number(image.opacity) if image.opacity < 1 else None
        return self._svg.use(link, opacity=opacity, **transform_of(fitting(view, image.box)))

    def _shapes(self, shapes: tuple[Shape, ...], view: Box) -> Element:
        group = self._svg.g(clip_path=self._clip(rectangle(view)))
        group.elements.extend(map(self._mark, shapes))
        return group

    def _bitmap(self, bitmap: Bitmap) -> Element:
        def image(kind: str, data: bytes) -> Element:
            uri = f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
            return self._svg.image(uri, size=bitmap.size, preserveAspectRatio="none")

        if not bitmap.alpha:
            return image(bitmap.format, bitmap.data)
        if bitmap.format == "png":  # more programs read this than a mask
            return image("png", bitmap.with_alpha())
        mask = self._svg.mask()
        mask.add(image("png", bitmap.alpha))
        link = self._defined(("mask", bitmap.alpha), lambda: mask)
        return self._wrapped(image(bitmap.format, bitmap.data), {"mask": f"url({link})"})

    def _text(self, text: Text) -> Element:
        em = text.block.size * MM_PER_POINT
        group = self._svg.g(**paint_of("fill", text.color))
        if not self._live_text:
            group.update({"role": "img", "aria-label": _xml_text(text.block.text)})
        for index, run in enumerate(text.block.runs):
            draw = self._live_run if self._live_text else self._outlined_run
            element = draw(run, *(start := (text.x + run.x, text.y + run.y)), em)
            if text.block.turns:
                element = self._wrapped(element, transform_of(rotation(text.block.turns[index], start)))
            group.add(element)
        return group

    def _outlined_run(self, run: Run, x: float, y: float, em: float) -> Element:
        line = self._svg.g(**transform_of((em / _EM, 0, 0, em / _EM, x, y)))
        pen = 0.0
        for word in run.words:
            for glyph in word.glyphs:
                if run.font.outline(glyph.id):
                    use = line.add(self._svg.use(self._glyph(run.font, glyph.id)))
                    use["x"] = number((pen + glyph.dx) * _EM, 1)
                    if glyph.dy:
                        use["y"] = number(glyph.dy * _EM, 1)
                pen += glyph.advance
        return line

    def _glyph(self, font: Font, glyph: int) -> str:
        return self._defined((font, glyph), lambda: self._svg.path(_glyph_path(font, glyph)))

    def _live_run(self, run: Run, x: float, y: float, em: float) -> Element:
        words = [word.text for word in run.words]
        if any(unicodedata.bidirectional(char) in ("R", "AL") for word in words for char in word):
            words.reverse()  # they stand in the order of the page, and a viewer wants that of reading
        content = "".join(words)
        family = re.sub(r"[^\w -]", "", run.font.family)
        return self._svg.text(
            _xml_text(content.rstrip()),
            insert=(number(x), number(y)),
            font_family=f"'{family}', sans-serif",
            font_size=number(em, 4),
            font_weight=round(run.font.weight),
            font_style="italic" if run.font.italic else "normal",
            # A viewer that lacks the font still keeps the line to its width.
            textLength=number(run.width),
            # An emoji is drawn as shapes, which the viewer's own must not cover.
            opacity=0 if run.font.family == EMOJI_FAMILY else None,
            **{"xml:space": "preserve"},
        )


def _xml_text(text: str) -> str:
    """XML cannot hold most control characters, even escaped."""
    return _NOT_XML.sub("\N{REPLACEMENT CHARACTER}", text)


@lru_cache(maxsize=2048)
def _glyph_path(font: Font, glyph: int) -> str:
    outline = moved(font.outline(glyph), (_EM, 0, 0, _EM, 0, 0))
    return "".join(verb + numbers(values, 1) for verb, values in outline)


def _artworks(uses: list[tuple[Picture, Size]], detail: Detail, recent: Recent) -> dict[str, Artwork]:
    keys = {picture.digest: (picture.digest, size) for picture, size in uses}
    found = {digest: recent.pop(key) for digest, key in keys.items() if key in recent}
    wanted = [use for use in uses if use[0].digest not in found]
    found |= {picture.digest: artwork for picture, artwork in artworks(wanted, detail)}
    recent |= {keys[digest]: artwork for digest, artwork in found.items()}
    for key in list(recent)[:-_RECENT]:
        del recent[key]
    return found
