"""Users' SVG art, drawn by resvg.

resvg would open any file that an SVG links to, so it only ever sees a rewritten copy, in which entities
are expanded and every link is either within the document or embedded. It loads nothing that CSS names.
"""

import base64
import hashlib
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree import ElementTree

from PIL.Image import Image as Pixels

from punchboard.core import limits
from punchboard.core.geometry import Box, whole_pixels
from punchboard.core.patterns import regex
from punchboard.core.values import BadValueError, quote
from punchboard.fonts.bundled import DEFAULT_FAMILY
from punchboard.fonts.families import Families
from punchboard.fonts.font import Font
from punchboard.host.svg import rasterise
from punchboard.host.timed import CallFailedError, TooSlowError
from punchboard.pictures.raster import NOT_A_PICTURE, decode, encoded, format_of, size_of
from punchboard.pictures.svg_parts import isolate
from punchboard.pictures.svg_text import choose_fonts
from punchboard.pictures.svg_tree import SVG, Styles, tag_of

_NUMBER = r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
_PIXELS_PER = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "em": 16}
#: The long side that a vector picture claims, so that whole numbers give its proportions closely.
_NOMINAL_SIDE = 10_000
#: A drawing of more pixels than this is a board, and has more time in proportion.
_TIMED_PIXELS = 8_000_000
#: A part's edges are found in a drawing of this size.
_SEARCH_SIDE = 600
_STYLED_EFFECT = regex(r"(?:filter|mask) *: *url\(")
_EXPORT = "export it again as plain SVG, or as PNG"


class Prepared(NamedTuple):
    #: The SVG, with its linked pictures inside it.
    data: bytes
    digest: str
    size: tuple[int, int]
    fonts: tuple[Font, ...]
    #: About its text: see `Picture.text_faults`.
    faults: tuple[tuple[str, str], ...]


def prepare(
    data: bytes, read: Callable[[str], bytes], families: Families, part: tuple[str, bool | None] | None
) -> Prepared:
    """`read` fetches the pictures that it links to. `part` is an id, and whether to crop to it."""
    root = _parsed(data)
    for element in root.iter():
        if not element.tag.startswith("{"):
            element.tag = SVG + element.tag
    if root.tag != SVG + "svg":
        raise BadValueError(NOT_A_PICTURE, "export it as PNG or JPEG")
    crop = part and isolate(root, *part)
    styles = Styles(root)
    _embed_links(root, styles, read)
    size = _frame(root)
    # Taken here, so that neither a font nor a renderer's last pixel can change it.
    source = _source(root)
    digest = hashlib.sha256(source + b"cropped" * bool(crop)).hexdigest()
    fonts, faults = choose_fonts(root, styles, families)
    if crop:
        size = _crop(root, fonts)
    if crop or fonts:
        source = _source(root)
    return Prepared(source, digest, whole_pixels(size, _NOMINAL_SIDE), fonts, faults)


def _source(root: ElementTree.Element) -> bytes:
    source: bytes = ElementTree.tostring(root, encoding="utf-8")
    return source


def _embed_links(root: ElementTree.Element, styles: Styles, read: Callable[[str], bytes]) -> None:
    ids = {f"#{element.get('id')}" for element in root.iter()}
    room = limits.BINARY_FILE_BYTES
    for element in root.iter():
        tag = tag_of(element)
        for key in [key for key in element.attrib if key.rpartition("}")[2] == "href"]:
            link = element.attrib[key] = element.attrib[key].strip()
            try:
                if tag == "image" or (tag == "feImage" and link not in ids):
                    element.attrib[key] = _embedded(link, read)
                    room -= len(element.attrib[key])
                elif tag == "use" and not link.startswith("#"):
                    message = f"it uses a part of another file, {quote(link)}"
                    raise BadValueError(message, "copy that part into it")
            except BadValueError:
                if tag == "feImage" or element in styles.shown:
                    raise
                element.attrib[key] = "data:,"  # such as a tracing guide in a hidden layer
            if room < 0:
                raise _too_much(limits.BINARY_FILE_BYTES, "bytes of pictures")


def _crop(root: ElementTree.Element, fonts: Sequence[Font]) -> tuple[float, float]:
    """Fit the page to what is drawn, which may lie beside the page. Gives the new size."""
    page = Box(*map(float, re.findall(_NUMBER, root.attrib["viewBox"])))
    # An inner `<svg>` keeps lengths in percent as they were on the page.
    if any("%" in length for child in root for element in child.iter() for length in _geometry(element)):
        inner = ElementTree.Element(root.tag, viewBox=root.attrib["viewBox"], overflow="visible")
        inner.attrib.update(zip(("x", "y", "width", "height"), map(str, page), strict=True))
        inner[:], root[:] = root[:], [inner]
    root.set("preserveAspectRatio", "none")
    view = page.grown(max(page[2:]))
    for margin in (2, 0):  # roughly, then closely
        root.set("viewBox", " ".join(map(str, view)))
        width, height = whole_pixels(view[2:], _SEARCH_SIDE)
        ink = draw(_source(root), (width, height), fonts).convert("RGBA").getchannel("A").getbbox()
        if ink is None:
            raise BadValueError("that part draws nothing", "name one that has a fill or a stroke")
        across, down = view.width / width, view.height / height
        cells = Box(ink[0], ink[1], ink[2] - ink[0], ink[3] - ink[1]).grown(margin)
        view = Box(
            view.x + cells.x * across, view.y + cells.y * down, cells.width * across, cells.height * down
        )
    root.attrib.update(viewBox=" ".join(map(str, view)), width=str(view.width), height=str(view.height))
    return view.width, view.height


def _geometry(element: ElementTree.Element) -> list[str]:
    """Its lengths that could be a share of the page."""
    if tag_of(element).endswith(("Gradient", "filter", "mask", "pattern")):
        return []
    return [element.get(name, "") for name in ("x", "y", "width", "height", "cx", "cy", "r", "rx", "ry")]


def _too_much(limit: int, unit: str) -> BadValueError:
    return BadValueError(f"it is over the limit of {limit:,} {unit}", "export it as PNG", "limit-exceeded")


class _BoundedTree(ElementTree.TreeBuilder):
    """Stops at a limit as the tree grows, since merely freeing a very deep one ends Python in a browser."""

    depth = elements = 0

    def start(self, tag: str, attributes: dict[str, str], /) -> ElementTree.Element:
        self.depth, self.elements = self.depth + 1, self.elements + 1
        if self.depth > limits.SVG_NESTING:
            raise _too_much(limits.SVG_NESTING, "levels of nesting")
        if self.elements > limits.SVG_ELEMENTS:
            raise _too_much(limits.SVG_ELEMENTS, "elements")
        return super().start(tag, attributes)

    def end(self, tag: str, /) -> ElementTree.Element:
        self.depth -= 1
        return super().end(tag)


def _parsed(data: bytes) -> ElementTree.Element:
    if data.count(b"<") > 3 * limits.SVG_ELEMENTS:  # far too many to be worth parsing
        raise _too_much(limits.SVG_ELEMENTS, "elements")
    try:
        # Expat never opens an external entity, and refuses internal ones that multiply.
        root = ElementTree.fromstring(data, ElementTree.XMLParser(target=_BoundedTree()))
    except (ElementTree.ParseError, ValueError, LookupError) as fault:
        raise BadValueError(f"it is not well-formed SVG ({fault})", _EXPORT) from None
    if sum(map(_has_effect, root.iter())) > limits.SVG_EFFECTS:
        raise _too_much(limits.SVG_EFFECTS, "filters and masks")
    return root


def _has_effect(element: ElementTree.Element) -> bool:
    """Whether it is drawn on a layer of its own, which costs as much as hundreds of shapes."""
    named = element.get("filter", "") + element.get("mask", "")
    return "url(" in named or bool(_STYLED_EFFECT.search(element.get("style", "")))


def _embedded(link: str, read: Callable[[str], bytes]) -> str:
    """A link to a picture as a checked data URI. An empty one draws nothing, and stays empty."""
    if not link:
        return "data:,"
    if inline := re.match(r"data:[^,#]*?(;base64)?,", link):
        if not inline[1] or "svg" in inline[0]:
            return link  # resvg follows no link from an SVG inside an SVG
        try:
            data = base64.b64decode(unquote(link[inline.end() :]) + "==")
        except ValueError:
            raise BadValueError("a picture inside it is damaged", _EXPORT) from None
    elif re.match(r"(?!file:)[a-zA-Z][-+.a-zA-Z0-9]+:|//", link):
        raise BadValueError(f"it links to {quote(link)}", "embed that picture in it; nothing is downloaded")
    else:
        data = read(unquote(link.removeprefix("file://")))
    try:
        # resvg would leave a picture out without a word if it were damaged, or of a kind that it lacks.
        if (kind := format_of(data)) in ("bmp", "tiff"):
            kind, data = "png", encoded(decode(data, max(size_of(data))).pixels, "PNG", compress_level=1)
        elif kind != "svg":
            decode(data, 1)
    except BadValueError as fault:
        raise BadValueError(f"a picture inside it: {fault.message}", fault.remedy(), fault.code) from None
    return f"data:image/{'svg+xml' if kind == 'svg' else kind};base64,{base64.b64encode(data).decode()}"


def _frame(root: ElementTree.Element) -> tuple[float, float]:
    """Its size in CSS pixels. It gains a `viewBox` if it has none, so that it scales."""
    width, height = (_length(root.get(name, "")) for name in ("width", "height"))
    view = [float(number) for number in re.findall(_NUMBER, root.get("viewBox", ""))]
    if len(view) == 4 and min(view[2:]) > 0:
        width = width or (height * view[2] / view[3] if height else view[2])
        height = height or width * view[3] / view[2]
    else:
        root.set("viewBox", f"0 0 {width} {height}")
    if not (1e-6 < width < 1e9 and 1e-6 < height < 1e9):
        raise BadValueError("it has no size", "give its `<svg>` a `viewBox`, or a `width` and a `height`")
    return width, height


def _length(text: str) -> float:
    match = re.fullmatch(f"({_NUMBER}) *([a-z]*)", text.strip()[:100])
    return float(match[1]) * _PIXELS_PER.get(match[2], 0) if match else 0.0


def draw(data: bytes, size: tuple[int, int], fonts: Sequence[Font]) -> Pixels:
    """A prepared SVG. Its text is in `fonts` alone, so every machine draws the same."""
    root = ElementTree.fromstring(data)
    root.attrib.update(width=str(size[0]), height=str(size[1]))
    seconds = limits.PICTURE_SECONDS * max(1, size[0] * size[1] / _TIMED_PIXELS)
    source = ElementTree.tostring(root, encoding="unicode")
    try:
        return decode(rasterise(source, [font.data for font in fonts], DEFAULT_FAMILY, seconds), size).pixels
    except TooSlowError:
        message = f"drawing it was stopped at the limit of {seconds:.3g} seconds"
        raise BadValueError(message, "export it as PNG, or take out its filters", "limit-exceeded") from None
    except CallFailedError as fault:
        raise BadValueError(f"it cannot be drawn ({fault})", _EXPORT) from None
