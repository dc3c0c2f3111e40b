"""The text stage's front door. One typesetter serves a run, and keeps every word that it has shaped."""

import math
from collections.abc import Iterator
from pathlib import Path

from punchboard.core import limits
from punchboard.core.diagnostics import Place, Report
from punchboard.core.lengths import MM_PER_POINT
from punchboard.core.values import BadValueError, quote
from punchboard.fonts.families import Families
from punchboard.icons.library import IconLibrary
from punchboard.icons.model import Icon
from punchboard.spec.model import Game
from punchboard.text.characters import SOFT_HYPHEN, SPACES, tidy
from punchboard.text.fitting import FittedLines, fit
from punchboard.text.markup import parse, reading
from punchboard.text.model import PLAIN, Block, Span, SpanStyle, Style
from punchboard.text.paragraphs import Paragraph, marked_paragraphs, plain_paragraph
from punchboard.text.placing import place
from punchboard.text.shaping import Shaper

_BLANK = SPACES + "\n"


class Typesetter:
    def __init__(self, game: Game | None, report: Report) -> None:
        self._families = Families(game, report)
        self._icons = IconLibrary(game, report)
        self._shapers: dict[tuple[object, ...], Shaper] = {}

    def set(self, text: str, style: Style, width: float, height: float) -> Block:
        """Set text in a box, in mm. Either side may be `math.inf`, to measure the text."""
        _check_length(text)
        if not (style.size > 0 and style.min_size > 0):
            raise BadValueError("a font size must be above 0", "give it in points, such as 9")
        if region := self._families.region(text):
            style = style._replace(region=style.region or region)
        shaper, text = self._shaper(style), tidy(text)
        paragraphs: list[Paragraph] = []
        unknown: list[Span] = []
        if style.markup and ("*" in text or "\\" in text or (":" in text and text.count(":") > 1)):
            spans, unknown = parse([(Span(text), True)], self._icons.find)
            text = reading(spans)
            if any(span.bold or span.italic or span.icon for span in spans):
                paragraphs = self.paragraphs(spans, style)
                filled = [index for index, paragraph in enumerate(paragraphs) if paragraph.chunks]
                paragraphs = paragraphs[filled[0] : filled[-1] + 1] if filled else []
        if not (text := text.rstrip(_BLANK).lstrip("\n")):
            return Block("", style.size, (), (), 0.0, 0.0, True)
        paragraphs = paragraphs or [plain_paragraph(line, shaper) for line in text.split("\n")]
        setting = fit(paragraphs, style, width, height, shaper)
        block = place(text.replace(SOFT_HYPHEN, ""), setting, style, shaper.font, width, height)
        return block._replace(unknown_icons=tuple({span.text: 0 for span in unknown})) if unknown else block

    def paragraphs(self, spans: list[Span], style: Style) -> list[Paragraph]:
        """Shaped, and ready to be broken at any width."""
        for span in spans:
            _check_length(span.text)
        spans = [span._replace(text=text) for span in spans if (text := tidy(span.text))]
        if not style.region:
            style = style._replace(region=self._families.region("".join([span.text for span in spans])))
        return marked_paragraphs(spans, lambda s: self._shaper(style, s.bold, s.italic, s.style), style.ties)

    def lines(self, paragraphs: list[Paragraph], style: Style, width: float) -> Iterator[Block]:
        """A block for each line, for text that runs on through columns."""
        shaper = self._shaper(style)
        for line in fit(paragraphs, style, width, math.inf, shaper).lines:
            em, chunks = style.size * MM_PER_POINT, line[0].chunks[line[1] : line[2]]
            text = "".join([part.word.text for chunk in chunks for part in chunk.parts]).rstrip()
            setting = FittedLines(style.size, [line], line[3] * em, em, True)
            yield place(text, setting, style, shaper.font, width, math.inf)

    def icon(self, name: str) -> Icon:
        if icon := self.find_icon(name):
            return icon
        raise self.unknown_icon(name)

    def unknown_icon(self, name: str) -> BadValueError:
        return BadValueError(f"there is no icon called {quote(name)}", self.icon_hint(name), "unknown-icon")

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
            fonts = self._families.fonts(style.fonts, (style.bold, style.italic), wanted)
            fallbacks = self._families.fallbacks(style.fonts, wanted, style.region)
            shaper = self._shapers[key] = Shaper(fonts, fallbacks, style.letter_spacing, own)
        return shaper


def _check_length(text: str) -> None:
    if len(text) > limits.TEXT_CHARACTERS:
        message = f"the text {quote(text)} is over the limit of {limits.TEXT_CHARACTERS:,} characters"
        raise BadValueError(message, "shorten it, or share it among several pieces", "limit-exceeded")
