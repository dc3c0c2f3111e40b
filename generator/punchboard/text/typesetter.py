"""The text stage's front door. One typesetter serves a run, and keeps every word that it has shaped."""

import math
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from punchboard.core import limits
from punchboard.core.diagnostics import Place, Report, suggest
from punchboard.core.lengths import MM_PER_POINT
from punchboard.core.values import BadValueError, quote
from punchboard.fonts.families import Families
from punchboard.icons.library import IconLibrary
from punchboard.icons.model import Icon
from punchboard.spec.model import Game
from punchboard.spec.nodes import Node
from punchboard.text.characters import SOFT_HYPHEN, SPACES, tidy
from punchboard.text.fitting import FittedLines, fit, more_room
from punchboard.text.hyphenation import hyphenator
from punchboard.text.lists import hanging
from punchboard.text.markup import Typed, parse, reading
from punchboard.text.model import PLAIN, Block, Span, SpanStyle, Style
from punchboard.text.paragraphs import Paragraph, lines_of, marked_paragraph, plain_paragraph
from punchboard.text.placing import place
from punchboard.text.shaping import Shaper
from punchboard.text.slips import slips
from punchboard.text.styles import read_style

if TYPE_CHECKING:
    from punchboard.text.symbols import SymbolReader

_REGIONS = {"ja": "JP", "ko": "KR", "zh-hk": "HK", "zh-tw": "TC", "zh-hant": "TC", "zh": "SC"}
_BLANK = SPACES + "\n"


class Typesetter:
    def __init__(self, game: Game | None, report: Report) -> None:
        self._families = Families(game, report)
        self._icons = IconLibrary(game, report)
        self._shapers: dict[tuple[object, ...], Shaper] = {}
        self._readers: dict[tuple[object, ...], SymbolReader] = {}
        styles, symbols = (game.styles, game.symbols) if game else ({}, {})
        self._styles = {name: read_style(name, keys, self._families, report) for name, keys in styles.items()}
        self._symbols = self._own_symbols = {key: str(node.value) for key, node in symbols.items()}
        self._region = ""
        self._html = bool(game and game.markup == "html")
        self._special = bool(styles or symbols or self._html)
        for key, node in symbols.items():
            self._check_symbol(key, node, report)

    def set(self, text: str, style: Style, width: float, height: float) -> Block:
        """Set text in a box, in mm. Either side may be `math.inf`, to measure the text."""
        _check_length(text)
        if not (style.size > 0 and style.min_size > 0):
            raise BadValueError("a font size must be above 0", "give it in points, such as 9")
        if region := self._families.region(text):
            style = style._replace(region=style.region or self._region or region)
        shaper, text = self._shaper(style), tidy(text)
        paragraphs: list[Paragraph] = []
        unknown: list[Span] = []
        raw: tuple[tuple[str, str], ...] = ()
        special = self._special or style.html or style.bullet or style.hyphenate or style.base is not PLAIN
        if special or (
            style.markup and ("*" in text or "\\" in text or (":" in text and text.count(":") > 1))
        ):
            if not style.bullet and "<li" in text.lower() and style.markup and (style.html or self._html):
                style = style._replace(bullet="•")
            spans, unknown = self.read([(Span(text, style=style.base), True)], style)
            typed, text = text, reading(spans)
            raw = tuple(slips(typed, text, self._icons.find, self._styles)) if style.markup else ()
            if (
                style.bullet
                or style.hyphenate
                or any(s.bold or s.italic or s.icon or s.style is not PLAIN for s in spans)
            ):
                paragraphs = self.paragraphs(spans, style)
                filled = [index for index, paragraph in enumerate(paragraphs) if paragraph.chunks]
                paragraphs = paragraphs[filled[0] : filled[-1] + 1] if filled else []
            else:
                text = tidy(text)
        if not (text := text.rstrip(_BLANK).lstrip("\n")):
            return Block("", style.size, (), (), 0.0, 0.0, True)
        paragraphs = paragraphs or [plain_paragraph(line, shaper) for line in text.split("\n")]
        setting = fit(paragraphs, style, width, height, shaper)
        block = place(text.replace(SOFT_HYPHEN, ""), setting, style, shaper.font, width, height)
        if unknown or raw:
            return block._replace(unknown_icons=tuple({span.text: 0 for span in unknown}), slips=raw)
        return block

    def use_language(self, name: str, symbols: dict[str, str] | None) -> None:
        """Take a translation's symbols and forms of Chinese characters. None returns to the game's own."""
        self._symbols, self._readers = self._own_symbols if symbols is None else symbols, {}
        code = name.lower().replace("_", "-")
        self._region = next(
            (region for start, region in _REGIONS.items() if f"{code}-".startswith(f"{start}-")), ""
        )

    def read(self, typed: Sequence[Typed], style: Style) -> tuple[list[Span], list[Span]]:
        """The spans with their markup and symbols read, and the `:names:` in them that are no icon."""
        symbols = bool(self._symbols) and (style.markup if style.symbols is None else style.symbols)
        html = style.markup and (style.html or self._html)
        if symbols or html or (self._styles and style.markup):
            return self._reader(symbols, html, style.markup).read(typed, style.size, style.markup)
        return (
            parse(typed, self._icons.find) if style.markup else ([span for span, _ in typed if span.text], [])
        )

    def _reader(self, symbols: bool, html: bool, markup: bool) -> "SymbolReader":
        from punchboard.text.symbols import SymbolReader

        if (key := (symbols, html, markup)) not in self._readers:
            self._readers[key] = SymbolReader(
                self._styles, self._symbols if symbols else {}, html, self._icons.find
            )
        return self._readers[key]

    def _check_symbol(self, key: str, node: Node, report: Report) -> None:
        spans, unknown = self.read([(Span(str(node.value)), True)], Style(symbols=False))
        faults = [self.unknown_icon(name.text) for name in unknown]
        for name in re.findall(r"\]\{([^{}]+)\}", reading(spans)) if "\\[" not in node.value else ():
            hint = suggest(name, self._styles, "define it under `styles`")
            faults.append(BadValueError(f"there is no style called {quote(name)}", hint))
        for fault in faults:
            report.extend(fault.at(node.place, context=f"the symbol `{key}`").diagnostics)

    def paragraphs(self, spans: list[Span], style: Style) -> list[Paragraph]:
        """Shaped, and ready to be broken at any width."""
        for span in spans:
            _check_length(span.text)
        spans = [span._replace(text=text) for span in spans if (text := tidy(span.text))]
        if not style.region and (region := self._families.region("".join([span.text for span in spans]))):
            style = style._replace(region=self._region or region)
        if style.hyphenate:
            hyphenated = hyphenator(style.hyphenate)
            spans = [s if s.code or s.style.pill else s._replace(text=hyphenated(s.text)) for s in spans]

        def shaped(line: list[Span]) -> Paragraph:
            return marked_paragraph(
                line, lambda s: self._shaper(style, s.bold, s.italic, s.style), style.ties
            )

        if not style.bullet:
            return list(map(shaped, lines_of(spans)))
        bullet, unknown = self.read(
            [(Span(style.bullet, style=style.base), True)], style._replace(markup=True)
        )
        if unknown:
            raise self.unknown_icon(unknown[0].text)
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
            # A span's own font shows that it is special, and so need not look bold as well.
            around = wanted if own.fonts else (style.bold, style.italic)
            fonts = self._families.fonts(own.fonts + style.fonts, around, wanted)
            fallbacks = self._families.fallbacks(style.fonts, wanted, style.region)
            shaper = self._shapers[key] = Shaper(fonts, fallbacks, style.letter_spacing, own)
        return shaper


def _check_length(text: str) -> None:
    if len(text) > limits.TEXT_CHARACTERS:
        message = f"the text {quote(text)} is over the limit of {limits.TEXT_CHARACTERS:,} characters"
        raise BadValueError(message, "shorten it, or share it among several pieces", "limit-exceeded")
