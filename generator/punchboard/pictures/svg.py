"""Users' SVG art, drawn by resvg.

resvg would open any file that an SVG links to, so it only ever sees a rewritten copy, in which entities
are expanded and every link is either within the document or embedded. It loads nothing that CSS names.
"""

import base64
import re
from collections.abc import Callable
from importlib.resources import files
from urllib.parse import unquote
from xml.etree import ElementTree

import resvg_py

from punchboard.core import limits
from punchboard.core.values import BadValueError, quote
from punchboard.pictures.raster import decode, format_of

_SVG = "{http://www.w3.org/2000/svg}"
_NUMBER = r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
_PIXELS_PER = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "em": 16}
#: The long side that a vector picture claims, so that whole numbers give its proportions closely.
_NOMINAL_SIDE = 10_000
_STYLED_EFFECT = re.compile(r"(?:filter|mask) *: *url\(")
_EXPORT = "export it again as plain SVG, or as PNG"


def self_contained(data: bytes, read: Callable[[str], bytes]) -> tuple[bytes, tuple[int, int]]:
    """The SVG with its linked pictures, which `read` fetches, inside it; and its proportions."""
    root = _parsed(data)
    ids = {f"#{element.get('id')}" for element in root.iter()}
    room = limits.BINARY_FILE_BYTES
    for element in root.iter():
        if not element.tag.startswith("{"):
            element.tag = _SVG + element.tag
        tag = element.tag.rpartition("}")[2]
        for key in [key for key in element.attrib if key.rpartition("}")[2] == "href"]:
            link = element.attrib[key] = element.attrib[key].strip()
            if tag == "image" or (tag == "feImage" and link not in ids):
                element.attrib[key] = _embedded(link, read)
                if (room := room - len(element.attrib[key])) < 0:
                    raise _too_much(limits.BINARY_FILE_BYTES, "bytes of pictures")
            elif tag == "use" and not link.startswith("#"):
                raise BadValueError(
                    f"it uses a part of another file, {quote(link)}", "copy that part into it"
                )
    if root.tag != _SVG + "svg":
        raise BadValueError("it is not a JPEG, PNG, WebP or SVG picture", "export it as PNG or JPEG")
    width, height = _frame(root)
    scale = _NOMINAL_SIDE / max(width, height)
    size = max(1, round(width * scale)), max(1, round(height * scale))
    return ElementTree.tostring(root, encoding="utf-8"), size


def _too_much(limit: int, unit: str) -> BadValueError:
    return BadValueError(f"it is over the limit of {limit:,} {unit}", "export it as PNG", "limit-exceeded")


def _parsed(data: bytes) -> ElementTree.Element:
    if data.count(b"<") > 3 * limits.SVG_ELEMENTS:  # far too many to be worth parsing
        raise _too_much(limits.SVG_ELEMENTS, "elements")
    try:
        # Expat never opens an external entity, and refuses internal ones that multiply.
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as fault:
        raise BadValueError(f"it is not well-formed SVG ({fault})", _EXPORT) from None
    level, elements = [root], 1
    for _ in range(limits.SVG_NESTING):
        level = [child for parent in level for child in parent]
        if (elements := elements + len(level)) > limits.SVG_ELEMENTS:
            raise _too_much(limits.SVG_ELEMENTS, "elements")
    if level:
        raise _too_much(limits.SVG_NESTING, "levels of nesting")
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
        if (kind := format_of(data)) != "svg":
            decode(data, (1, 1))  # resvg would leave a damaged picture out without a word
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


def rasterise(data: bytes, size: tuple[int, int]) -> bytes:
    """A self-contained SVG as a PNG. Its text is in Fira Sans, so every machine draws the same."""
    folder = files("fontpkg_fira_sans") / "files"
    # Loading the fonts takes longer than drawing most pictures. Text may also hide in a nested SVG.
    styles = ("Regular", "Bold", "Italic", "BoldItalic") if b"text" in data or b"data:" in data else ()
    root = ElementTree.fromstring(data)
    root.attrib.update(width=str(size[0]), height=str(size[1]))
    try:
        return resvg_py.svg_to_bytes(
            ElementTree.tostring(root, encoding="unicode"),
            dpi=96,
            skip_system_fonts=True,
            font_files=[str(folder / f"FiraSans-{style}.ttf") for style in styles],
            font_family="Fira Sans",
            serif_family="Fira Sans",
            sans_serif_family="Fira Sans",
            cursive_family="Fira Sans",
            fantasy_family="Fira Sans",
            monospace_family="Fira Sans",
        )
    except BaseException as fault:
        # A panic in resvg arrives as a class that cannot be imported, and that is no `Exception`.
        if not isinstance(fault, ValueError) and type(fault).__name__ != "PanicException":
            raise
        raise BadValueError(f"it cannot be drawn ({fault})", _EXPORT) from None
