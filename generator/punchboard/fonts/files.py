"""Font files of any kind to static fonts."""

import struct
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

import uharfbuzz as hb

from punchboard.core.values import BadValueError
from punchboard.fonts.font import Font

_SIGNATURES = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf")
_NEEDED = {"head", "hhea", "hmtx", "maxp", "cmap"}
_FAMILY_NAME = 1
_COLLECTION_FACES = 256


class Cut(NamedTuple):
    """One style that a family offers. Its font is made when it is first asked for."""

    bold: bool
    italic: bool
    font: Callable[[], Font]


def nearest(cuts: Sequence[Cut], bold: bool, italic: bool) -> Cut:
    return min(cuts, key=lambda cut: (cut.italic != italic, cut.bold != bold))


def read_cuts(data: bytes, family: str) -> list[Cut]:
    """The styles in a file: one for most, and several for a variable font or a collection."""
    if data[:4] in (b"wOFF", b"wOF2"):
        raise BadValueError("is a WOFF web font", "use the TTF or OTF file of the same font")
    if data[:4] not in _SIGNATURES:
        raise BadValueError("is not a font", "use a TTF, OTF or TTC file")
    try:
        return [cut for face in _faces(data) for cut in _cuts(data, face, family)]
    except UnicodeDecodeError:  # from a garbled tag or name
        raise _damaged() from None


def _faces(data: bytes) -> list[Any]:
    blob = hb.Blob(data)
    first = hb.Face(blob)
    faces = [first, *(hb.Face(blob, index) for index in range(1, min(first.count, _COLLECTION_FACES)))]
    # A collection may hold other families too. The first is the one that is meant.
    faces = [face for face in faces if face.get_name(_FAMILY_NAME) == first.get_name(_FAMILY_NAME)]
    for face in faces:
        _check(data, face)
    return faces


def _check(data: bytes, face: Any) -> None:
    tables = set(face.table_tags)
    if not tables >= _NEEDED or not face.glyph_count or _cut_short(data, face.index) or not face.unicodes:
        raise _damaged()
    if not (tables >= {"glyf", "loca"} or tables & {"CFF ", "CFF2"}):
        raise BadValueError("has no outlines", "use a font with outlines; bitmap fonts cannot be printed")
    # HarfBuzz reads a damaged table as an empty one, which would print as blank paper.
    font = hb.Font(face)
    characters = list(face.unicodes)
    sample = characters[:: len(characters) // 50 + 1]
    extents = (font.get_glyph_extents(font.get_nominal_glyph(code) or 0) for code in sample)
    if not any(extent and extent.width for extent in extents):
        raise _damaged()


def _cut_short(data: bytes, index: int) -> bool:
    try:
        (start,) = struct.unpack_from(">I", data, 12 + 4 * index) if data[:4] == b"ttcf" else (0,)
        (count,) = struct.unpack_from(">H", data, start + 4)
        spans = [struct.unpack_from(">II", data, start + 20 + 16 * table) for table in range(count)]
    except struct.error:
        return True
    return any(offset + length > len(data) for offset, length in spans)


def _damaged() -> BadValueError:
    return BadValueError("is damaged", "download or export the font again")


def _cuts(data: bytes, face: Any, family: str) -> list[Cut]:
    font = hb.Font(face)
    bold = font.get_style_value(hb.StyleTag.WEIGHT) >= 600
    italic = bool(font.get_style_value(hb.StyleTag.ITALIC))
    axes = {axis.tag: axis for axis in face.axis_infos}
    if not axes and data[:4] != b"ttcf":
        return [Cut(bold, italic, cache(lambda: Font(data, family)))]

    weights: dict[bool, dict[str, float]] = {bold: {}}
    if axis := axes.get("wght"):
        regular, heavy = (min(max(weight, axis.min_value), axis.max_value) for weight in (400, 700))
        weights = {False: {"wght": regular}, True: {"wght": heavy}} if heavy > regular else weights
    slopes: dict[bool, dict[str, float]] = {italic: {}}
    if "ital" in axes:
        slopes = {False: {"ital": 0}, True: {"ital": 1}}
    elif "slnt" in axes and axes["slnt"].min_value < 0:
        slopes = {False: {"slnt": 0}, True: {"slnt": max(axes["slnt"].min_value, -12)}}

    def cut(bold: bool, italic: bool) -> Cut:
        return Cut(bold, italic, cache(lambda: _instance(face, family, weights[bold] | slopes[italic])))

    return [cut(bold, italic) for bold in weights for italic in slopes]


def _instance(face: Any, family: str, location: dict[str, float]) -> Font:
    plan = hb.SubsetInput()
    plan.keep_everything()
    plan.flags |= hb.SubsetFlags.DOWNGRADE_CFF2
    if face.has_var_data:
        plan.pin_all_axes_to_default(face)
    for tag, value in location.items():
        plan.pin_axis_location(face, tag, value)
    plan.drop_table_tag_set.add(int.from_bytes(b"STAT"))
    try:
        font = Font(hb.subset(face, plan).blob.data, family)
    except RuntimeError:
        raise _damaged() from None
    # An instance keeps the names of the font that it came from.
    font.italic = font.italic or bool(location.get("ital") or location.get("slnt"))
    if location and (font.bold or font.italic):
        font.name = f"{font.name.partition('-')[0]}-{'Bold' * font.bold}{'Italic' * font.italic}"
    return font
