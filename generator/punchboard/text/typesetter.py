"""The text stage's front door. One typesetter serves a run, and keeps every word that it has shaped."""

import math
import re
from collections.abc import Iterator
from pathlib import Path

from punchboard.core.diagnostics import Place, Report
from punchboard.core.lengths import MM_PER_POINT
from punchboard.core.values import BadValueError
from punchboard.fonts.families import Families
from punchboard.icons.library import IconLibrary
from punchboard.icons.model import Icon
from punchboard.spec.model import Game
from punchboard.text.characters import SOFT_HYPHEN, SPACES, check_text_length, tidy
from punchboard.text.fitting import FittedLines, fit, more_room
from punchboard.text.markup import reading
from punchboard.text.model import PLAIN, Block, Span, SpanStyle, Style
from punchboard.text.paragraphs import Paragraph, lines_of, marked_paragraph, plain_paragraph
from punchboard.text.placing import place
from punchboard.text.shaping import Shaper
from punchboard.text.slips import slips
from punchboard.text.vocabulary import Vocabulary

_REGIONS = {"ja": "JP", "ko": "KR", "zh-hk": "HK", "zh-tw": "TC", "zh-hant": "TC", "zh": "SC"}
_BLANK = SPACES + "\n"


class Typesetter:
    def __init__(self, game: Game | None, report: Report) -> None:
        self._families = Families(game, report)
        self._icons = IconLibrary(game, report)
        self._shapers: dict[tuple[object, ...], Shaper] = {}
        self.vocabulary = Vocabulary(game, self._families, self._icons, report)
        self._region = ""
        self._own_fonts = bool(game and game.fonts)

    def set(self, text: str, style: Style, width: float, height: float) -> Block:
        """Set text in a box, in mm. Either side may be `math.inf`, to measure the text."""
        check_text_length(text)
        if not (style.size > 0 and style.min_size > 0):
            raise BadValueError("a font size must be above 0", "give it in points, such as 9")
        if not text.isascii():
            style = self._for_script(text, style)
        shaper, text = self._shaper(style), tidy(text)
        spanned = style.html or style.bullet or style.hyphenate or style.ties or style.base is not PLAIN
        marked = "*" in text or "\\" in text or (":" in text and text.count(":") > 1)
        marked = style.markup and (marked or "<" in text or ("&" in text and ";" in text))
        if marked or spanned or (self.vocabulary.special and self.vocabulary.is_used(text, style)):
            return self._set_spans(text, style, shaper, width, height)
        return _block(text, [], style, shaper, width, height)

    def _set_spans(self, typed: str, style: Style, shaper: Shaper, width: float, height: float) -> Block:
        if not style.bullet and self.vocabulary.reads_html(style) and "<li" in typed.lower():
            style = style._replace(bullet="•")
        spans, unknown = self.vocabulary.read([(Span(typed, style=style.base), True)], style)
        text, paragraphs = tidy(reading(spans)), []
        plain = not any(span.bold or span.italic or span.icon or span.style is not PLAIN for span in spans)
        if not plain or style.bullet or style.hyphenate or style.ties:
            paragraphs = self.paragraphs(spans, style)
            filled = [index for index, paragraph in enumerate(paragraphs) if paragraph.chunks]
            paragraphs = paragraphs[filled[0] : filled[-1] + 1] if filled else []
        block = _block(text, paragraphs, style, shaper, width, height)
        html = self.vocabulary.reads_html(style)
        found = (
            tuple(slips(typed, text, self._icons.find, self.vocabulary.styles, html)) if style.markup else ()
        )
        if unknown or found:
            return block._replace(unknown_icons=tuple({span.text: 0 for span in unknown}), slips=found)
        return block

    def _for_script(self, text: str, style: Style) -> Style:
        if not (region := self._families.region(text)):
            return style
        style = style._replace(region=style.region or self._region or region)
        # Korean is better broken at its spaces. But a text in the game's own font may be on paper already.
        own = self._own_fonts or any("." in name for name in style.fonts)
        if style.region == "KR" and not style.ties and (self._region or not own):
            return style._replace(ties=re.compile("[\uac00-\ud7a3]{2,}"))
        return style

    def use_language(self, name: str, symbols: dict[str, str] | None) -> None:
        """Take a translation's symbols and forms of Chinese characters. None returns to the game's own."""
        self.vocabulary.use_symbols(symbols)
        code = name.lower().replace("_", "-") + "-"
        self._region = next((found for start, found in _REGIONS.items() if code.startswith(f"{start}-")), "")

    def paragraphs(self, spans: list[Span], style: Style) -> list[Paragraph]:
        """Shaped, and ready to be broken at any width."""
        for span in spans:
            check_text_length(span.text)
        spans = [s if text is s.text else s._replace(text=text) for s in spans if (text := tidy(s.text))]
        style = self._for_script("".join([span.text for span in spans]), style)
        if style.hyphenate:
            from punchboard.text.hyphenation import hyphenator

            hyphenated = hyphenator(style.hyphenate)
            spans = [s if s.code or s.style.pill else s._replace(text=hyphenated(s.text)) for s in spans]

        def shaped(line: list[Span]) -> Paragraph:
            return marked_paragraph(
                line, lambda s: self._shaper(style, s.bold, s.italic, s.style), style.ties
            )

        if not style.bullet:
            return list(map(shaped, lines_of(spans)))
        bullet, unknown = self.vocabulary.read(
            [(Span(style.bullet, style=style.base), True)], style._replace(markup=True)
        )
        if unknown:
            raise self.vocabulary.unknown_icon(unknown[0].text)
        from punchboard.text.lists import hanging

        return hanging(lines_of(spans), bullet, shaped)

    def lines(self, paragraphs: list[Paragraph], style: Style, width: float) -> Iterator[Block]:
        """A block for each line, for text that runs on through columns."""
        shaper = self._shaper(style)
        for line in fit(paragraphs, style, width, math.inf, shaper).lines:
            em, chunks = style.size * MM_PER_POINT, line[0].chunks[line[1] : line[2]]
            text = "".join([part.word.text for chunk in chunks for part in chunk.parts]).rstrip()
            high = (1 + sum(more_room(line)) if line[0].tall else 1) * em
            setting = FittedLines(style.size, [line], line[3] * em, high, True)
            yield place(text, setting, style, shaper.font, width, math.inf)

    def icon(self, name: str) -> Icon:
        if icon := self.find_icon(name):
            return icon
        raise self.vocabulary.unknown_icon(name)

    def find_icon(self, name: str) -> Icon | None:
        """The game's own icon of this name, or else the built-in one. A faulty file goes to the report."""
        return self._icons.find(name)

    def icon_hint(self, name: str) -> str:
        """What to tell someone who asked for an icon that does not exist."""
        return self._icons.hint(name)

    def family(self, name: str, folder: Path, place: Place) -> str:
        """Check a `font:` value that was written in `folder`, and give the name for `Style.fonts`."""
        return self._families.check(name, folder, place)

    def _shaper(
        self, style: Style, bold: bool = False, italic: bool = False, own: SpanStyle = PLAIN
    ) -> Shaper:
        key = (style.fonts, style.bold, style.italic, style.letter_spacing, style.region, bold, italic, own)
        if (shaper := self._shapers.get(key)) is None:
            # Emphasis within italic text is upright, as in books.
            wanted = (style.bold or bold, style.italic != italic)
            # A span's own font shows that it is special, and so need not look bold as well.
            around = wanted if own.fonts else (style.bold, style.italic)
            fonts = self._families.fonts(own.fonts + style.fonts, around, wanted)
            fallbacks = self._families.fallbacks(style.fonts, wanted, style.region)
            shaper = self._shapers[key] = Shaper(fonts, fallbacks, style.letter_spacing, own)
        return shaper


def _block(
    text: str, paragraphs: list[Paragraph], style: Style, shaper: Shaper, width: float, height: float
) -> Block:
    """Without `paragraphs`, the text is plain."""
    if not (text := text.rstrip(_BLANK).lstrip("\n")):
        return Block("", style.size, (), (), 0.0, 0.0, True)
    paragraphs = paragraphs or [plain_paragraph(line, shaper) for line in text.split("\n")]
    setting = fit(paragraphs, style, width, height, shaper)
    return place(text.replace(SOFT_HYPHEN, ""), setting, style, shaper.font, width, height)
