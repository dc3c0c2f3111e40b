"""Set text, ready to paint. Nothing after this stage measures or breaks a line."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from punchboard.core.colors import Color
from punchboard.core.diagnostics import Place
from punchboard.core.geometry import Box, Outline
from punchboard.fonts.font import Font
from punchboard.icons.model import Icon


class SpanStyle(NamedTuple):
    """How a span differs from the text around it, bold and italic aside."""

    color: Color | None = None
    #: As multiples of the text's size, and of an icon's usual size.
    scale: float = 1.0
    icon_size: float = 1.0
    icon_color: Color | None = None
    #: Tried before those of the text.
    fonts: tuple[str, ...] = ()
    underline: bool = False
    small_caps: bool = False
    #: Grounds behind it. A pill takes room, and no line breaks within it.
    highlight: Color | None = None
    pill: Color | None = None
    #: Tells a pill from the one beside it.
    pill_number: int = 0


PLAIN = SpanStyle()


class Span(NamedTuple):
    """Text in one style, in which a newline breaks the line; or an icon, whose text is one placeholder."""

    text: str
    place: Place = Place("")
    bold: bool = False
    italic: bool = False
    code: bool = False
    link: str = ""
    icon: Icon | None = None
    style: SpanStyle = PLAIN


class Glyph(NamedTuple):
    """Lengths are in em, and `dy` points down."""

    id: int
    advance: float
    dx: float
    dy: float
    #: The characters it stands for: two for a ligature, none for the later glyphs of a cluster.
    text: str


@dataclass(eq=False, slots=True)
class Word:
    """Glyphs from left to right. A word is shaped once and shared, so renderers can cache by identity.

    It is never changed, and is not `frozen` only because that triples the cost of making one.
    """

    text: str
    glyphs: tuple[Glyph, ...]
    #: The sum of the advances, in em.
    width: float


class Run(NamedTuple):
    """Words in one font on one baseline, each starting where the last ended. Spaces are glyphs too."""

    font: Font
    #: The left end of the baseline, in mm from the top left of the block's box.
    x: float
    y: float
    #: In mm, without any trailing space.
    width: float
    words: tuple[Word, ...]


class Style(NamedTuple):
    #: Family names in order of preference; the built-in fallbacks follow them.
    fonts: tuple[str, ...] = ()
    #: Points. Text shrinks from `size` to `min_size` until it fits.
    size: float = 9.0
    min_size: float = 6.0
    bold: bool = False
    italic: bool = False
    #: left, center, right or justify; start is left, or right in a right-to-left paragraph.
    align: str = "start"
    #: top, middle or bottom. Middle centres what the eye sees: from the first cap line to the last baseline.
    valign: str = "top"
    #: As multiples of the size.
    line_height: float = 1.2
    paragraph_gap: float = 0.0
    letter_spacing: float = 0.0
    wrap: bool = True
    #: Whether each paragraph's lines are made about equally long.
    balance: bool = False
    markup: bool = True
    #: Whose forms Chinese characters take: a key of `fonts.regions.REGIONS`. Blank leaves it to the text.
    region: str = ""
    #: No line breaks within what this matches.
    ties: re.Pattern[str] | None = None
    #: Whether HTML is read even if the game does not say so, and whether symbols are; None: as `markup`.
    html: bool = False
    symbols: bool | None = None
    #: What all its spans start from.
    base: SpanStyle = PLAIN
    #: The markup that stands before a list's entries. Without it, no line is an entry.
    bullet: str = ""
    #: The name of a dictionary, from `hyphenation.language`.
    hyphenate: str = ""


class Bar(NamedTuple):
    """A pill, a highlight or an underline. Without a colour it takes the text's."""

    outline: Outline
    color: Color | None
    #: For a line, in mm. Anything else is filled.
    width: float = 0.0


class Slip(NamedTuple):
    """Markup that was plainly meant, and prints as typed."""

    typed: str
    remedy: str
    html: bool = False


class Block(NamedTuple):
    """Text set in a box. Positions are mm from the top left of that box."""

    #: What it reads as, without markup.
    text: str
    #: The size that it came out at, in points.
    size: float
    runs: tuple[Run, ...]
    icons: tuple[tuple[Icon, Box], ...]
    #: The room that it takes, in mm. A box of this size would hold it at this size.
    width: float
    height: float
    fits: bool
    #: Characters that no font has, and `:names:` that are no icon (those stay as typed).
    missing: str = ""
    unknown_icons: tuple[str, ...] = ()
    #: On a curve, the degrees clockwise by which each run is turned about the left end of its baseline,
    #: and then each icon about its centre.
    turns: tuple[float, ...] = ()
    #: The style of each run and then of each icon, unless all are plain.
    styles: tuple[SpanStyle, ...] = ()
    bars: tuple[Bar, ...] = ()
    slips: tuple[Slip, ...] = ()

    @property
    def text_size(self) -> float:
        """For the block of a mark, which may be a larger or smaller stretch: the size of its whole text."""
        return round(self.size / self.styles[0].scale, 9) if self.styles and self.runs else self.size


class Halo(NamedTuple):
    """An outline around letters."""

    color: Color
    #: How far it reaches outside a letter, in mm.
    width: float
