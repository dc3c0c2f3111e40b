"""One style of one family, as a static font that renderers can embed."""

from functools import cached_property

import uharfbuzz as hb

from punchboard.core.geometry import Outline, moved
from punchboard.core.svg_path import OutlinePen

_POSTSCRIPT_NAME = 6


class Font:
    """Compared by identity. Two fonts may share a `name`, but never a `digest`."""

    def __init__(self, data: bytes, family: str, language: str = "und") -> None:
        #: A whole sfnt file, with TrueType or CFF outlines and no variations.
        self.data = data
        self.family = family
        #: What it is shaped in. Without "und", the machine's locale would choose letter forms.
        self.language = language
        self._face = hb.Face(data)
        self.harfbuzz = hb.Font(self._face)
        self.upem: int = self._face.upem
        self.weight: float = self.harfbuzz.get_style_value(hb.StyleTag.WEIGHT)
        self.bold = self.weight >= 600
        self.italic = bool(self.harfbuzz.get_style_value(hb.StyleTag.ITALIC))
        name = self._face.get_name(_POSTSCRIPT_NAME) or family
        self.name = "".join(c for c in name if c.isascii() and (c.isalnum() or c == "-"))[:63] or "Font"
        extents = self.harfbuzz.get_font_extents("ltr")
        #: In em. Both are distances from the baseline, and so positive.
        self.ascent: float = extents.ascender / self.upem
        self.descent: float = abs(extents.descender) / self.upem
        self.cap_height = self._measure_capitals()
        self._outlines: dict[int, Outline] = {}

    def __repr__(self) -> str:
        return f"Font({self.name})"

    @cached_property
    def digest(self) -> str:
        import hashlib

        content = hashlib.sha256(self.data)
        if self.language != "und":
            content.update(self.language.encode())
        return content.hexdigest()

    @cached_property
    def characters(self) -> frozenset[str]:
        return frozenset(map(chr, self._face.unicodes))

    def advance(self, glyph_id: int) -> float:
        """In em, before kerning."""
        return float(self.harfbuzz.get_glyph_h_advance(glyph_id) / self.upem)

    def outline(self, glyph_id: int) -> Outline:
        """In em from the glyph's origin, with y down. It is filled by the non-zero rule."""
        if glyph_id not in self._outlines:
            pen = OutlinePen()
            self.harfbuzz.draw_glyph_with_pen(glyph_id, pen)
            em = 1 / self.upem
            self._outlines[glyph_id] = moved(tuple(pen.segments), (em, 0.0, 0.0, -em, 0.0, 0.0))
        return self._outlines[glyph_id]

    def reach(self, glyph_id: int) -> tuple[float, float] | None:
        """The top and bottom of a glyph's ink, in em from the baseline with y down. None for a space."""
        extents = self.harfbuzz.get_glyph_extents(glyph_id)
        if not (extents and extents.height):
            return None
        return -extents.y_bearing / self.upem, -(extents.y_bearing + extents.height) / self.upem

    def _measure_capitals(self) -> float:
        # Many fonts state a wrong cap height or none, so the H is measured.
        glyph = self.harfbuzz.get_nominal_glyph(ord("H"))
        extents = self.harfbuzz.get_glyph_extents(glyph) if glyph else None
        return float(extents.y_bearing / self.upem) if extents and extents.y_bearing > 0 else 0.7
