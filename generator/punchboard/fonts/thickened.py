"""A bold made from a regular font, for the one family whose real bold would add 17 MB to every install."""

from collections.abc import Collection
from functools import cached_property
from io import BytesIO

from punchboard.fonts.font import Font

#: In em, how much wider a stroke gets. Level strokes lie closer together, so they gain less.
_ACROSS, _DOWN = 0.044, 0.03


class ThickenedFont(Font):
    """Its glyphs keep their advances, and grow about their middles. `data` is still the regular font."""

    def __init__(self, data: bytes, family: str, language: str) -> None:
        super().__init__(data, family, language)
        self.harfbuzz.synthetic_bold = (_ACROSS, _DOWN, True)
        self.weight, self.bold = 700, True
        self.name = f"{self.name.partition('-')[0]}-Thickened"

    @cached_property
    def digest(self) -> str:
        return f"{super().digest}-bold"

    def truetype(self, glyph_ids: Collection[int]) -> tuple[bytes, dict[int, int]]:
        """A font file that draws these glyphs, and each one's id in it."""
        from fontTools.fontBuilder import FontBuilder
        from fontTools.pens.cu2quPen import Cu2QuPen
        from fontTools.pens.ttGlyphPen import TTGlyphPen

        names = {glyph_id: f"glyph{glyph_id}" for glyph_id in sorted({0, *glyph_ids})}
        glyphs = {}
        for glyph_id, name in names.items():
            pen = TTGlyphPen(None)
            self.harfbuzz.draw_glyph_with_pen(glyph_id, Cu2QuPen(pen, max_err=1, reverse_direction=True))
            glyphs[name] = pen.glyph()
        builder = FontBuilder(self.upem)
        builder.updateHead(created=0, modified=0)
        builder.font.recalcTimestamp = False
        builder.setupGlyphOrder(list(glyphs))
        builder.setupGlyf(glyphs)
        builder.setupHorizontalMetrics(
            {
                name: (round(self.advance(glyph_id) * self.upem), glyphs[name].xMin)
                for glyph_id, name in names.items()
            }
        )
        builder.setupHorizontalHeader()
        builder.setupPost(keepGlyphNames=False)
        builder.save(file := BytesIO())
        return file.getvalue(), {glyph_id: index for index, glyph_id in enumerate(names)}
