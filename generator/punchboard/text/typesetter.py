"""The text stage's front door. One typesetter serves a run, and keeps every word that it has shaped."""

from pathlib import Path

from punchboard.core import limits
from punchboard.core.diagnostics import Place, Report
from punchboard.core.values import BadValueError, quote
from punchboard.fonts.families import Families
from punchboard.icons.library import IconLibrary
from punchboard.icons.model import Icon
from punchboard.spec.model import Game
from punchboard.text.characters import SOFT_HYPHEN, SPACES, tidy
from punchboard.text.fitting import fit
from punchboard.text.markup import parse, reading
from punchboard.text.model import Block, Style
from punchboard.text.paragraphs import Paragraph, marked_paragraphs, plain_paragraph
from punchboard.text.placing import place
from punchboard.text.plain import set_plain
from punchboard.text.shaping import Shaper

_BLANK = SPACES + "\n"


class Typesetter:
    def __init__(self, game: Game | None, report: Report) -> None:
        self._families = Families(game, report)
        self._icons = IconLibrary(game, report)
        self._shapers: dict[tuple[object, ...], Shaper] = {}

    def set(self, text: str, style: Style, width: float, height: float) -> Block:
        """Set text in a box, in mm. Either side may be `math.inf`, to measure the text."""
        if len(text) > limits.TEXT_CHARACTERS:
            message = f"the text {quote(text)} is over the limit of {limits.TEXT_CHARACTERS:,} characters"
            raise BadValueError(message, "shorten it, or share it among several pieces", "limit-exceeded")
        if not (style.size > 0 and style.min_size > 0):
            raise BadValueError("a font size must be above 0", "give it in points, such as 9")
        if region := self._families.region(text):
            style = style._replace(region=style.region or region)
        shaper = self._shaper(style, False, False)
        marked = style.markup and ("*" in text or "\\" in text or (":" in text and text.count(":") > 1))
        if not marked and (block := set_plain(text, style, shaper, width, height)):
            return block
        text, paragraphs, unknown = self._paragraphs(tidy(text), marked, style, shaper)
        if not text:
            return Block("", style.size, (), (), 0.0, 0.0, True)
        setting = fit(paragraphs, style, width, height, shaper)
        runs, icons = place(setting, style, shaper.font, width, height)
        missing = ""
        for paragraph in paragraphs:
            if not (paragraph.words and all(paragraph.words)):
                missing += "".join([chunk.missing for chunk in paragraph.chunks])
        return Block(
            text.replace(SOFT_HYPHEN, ""),
            setting.size,
            tuple(runs),
            tuple(icons),
            setting.width,
            setting.height,
            setting.fits,
            missing and "".join(dict.fromkeys(missing)),
            unknown,
        )

    def icon(self, name: str) -> Icon:
        if icon := self.find_icon(name):
            return icon
        raise BadValueError(f"there is no icon called {quote(name)}", self.icon_hint(name), "unknown-icon")

    def find_icon(self, name: str) -> Icon | None:
        """The game's own icon of this name, or else the built-in one. A faulty file goes to the report."""
        return self._icons.find(name)

    def icon_hint(self, name: str) -> str:
        """What to tell someone who asked for an icon that does not exist."""
        return self._icons.hint(name)

    def family(self, name: str, folder: Path, place: Place) -> str:
        """Check a `font:` value that was written in `folder`, and give the name for `Style.fonts`."""
        return self._families.check(name, folder, place)

    def _paragraphs(
        self, text: str, marked: bool, style: Style, shaper: Shaper
    ) -> tuple[str, list[Paragraph], tuple[str, ...]]:
        """The text as it reads, its paragraphs, and its unknown icons."""
        unknown: tuple[str, ...] = ()
        if marked:
            spans, unknown = parse(text, self._icons.find)
            text = reading(spans)
            if any(span.bold or span.italic or span.icon for span in spans):
                paragraphs = marked_paragraphs(spans, lambda bold, italic: self._shaper(style, bold, italic))
                filled = [index for index, paragraph in enumerate(paragraphs) if paragraph.chunks]
                paragraphs = paragraphs[filled[0] : filled[-1] + 1] if filled else []
                return text.rstrip(_BLANK).lstrip("\n"), paragraphs, unknown
        text = text.rstrip(_BLANK).lstrip("\n")
        return text, [plain_paragraph(line, shaper) for line in text.split("\n")], unknown

    def _shaper(self, style: Style, bold: bool, italic: bool) -> Shaper:
        key = (style.fonts, style.bold, style.italic, style.letter_spacing, style.region, bold, italic)
        if (shaper := self._shapers.get(key)) is None:
            # Emphasis within italic text is upright, as in books.
            wanted = (style.bold or bold, style.italic != italic)
            fonts = self._families.fonts(style.fonts, (style.bold, style.italic), wanted)
            fallbacks = self._families.fallbacks(style.fonts, wanted, style.region)
            shaper = self._shapers[key] = Shaper(fonts, fallbacks, style.letter_spacing)
        return shaper
