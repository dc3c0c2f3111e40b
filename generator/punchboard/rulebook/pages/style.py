"""A rulebook's fonts, sizes and colours."""

import math
from typing import NamedTuple

from punchboard.core.colors import BLACK, WHITE, Color, contrast, parse_color
from punchboard.core.diagnostics import GameError, Report
from punchboard.core.expression import Scope
from punchboard.core.geometry import bounds
from punchboard.core.values import BadValueError
from punchboard.spec.model import Game
from punchboard.spec.nodes import compile_setting
from punchboard.text.hyphenation import language
from punchboard.text.model import Style
from punchboard.text.typesetter import Typesetter

INK = Color(29, 31, 35)
MUTED = Color(92, 97, 106)
HAIRLINE = Color(190, 193, 199)
_BODY_PT, _LEADING_PT = 9.5, 13.0
#: The height of the default font's small letters, in em.
_X_HEIGHT = 0.527
_DEFAULT_COLOR = Color(31, 74, 110)


class TextStyle(NamedTuple):
    """How a stretch of text is set."""

    fonts: tuple[str, ...]
    #: In points.
    size: float
    color: Color = INK
    bold: bool = False
    italic: bool = False
    line_height: float = 1.36
    align: str = "left"
    hyphenate: str = ""


class BookStyle(NamedTuple):
    body: TextStyle
    #: The title's. Headings are smaller copies of it.
    display: TextStyle
    #: Dark enough to read on white, and to carry white.
    accent: Color
    tint: Color


def read_book_style(game: Game, typesetter: Typesetter, report: Report, scope: Scope) -> BookStyle:
    """`scope` is for `hyphenate`, which may go by the edition's language."""
    fonts: dict[str, tuple[str, ...]] = {"font": (), "title_font": ()}
    color, hyphenate = _DEFAULT_COLOR, ""
    for key, node in game.rulebook_style.items():
        try:
            if key == "color":
                color = parse_color(node.text("`color`")).over(WHITE)
            elif key == "hyphenate":
                hyphenate = language(compile_setting(node).evaluate(scope))
            else:
                fonts[key] = (typesetter.family(node.text(f"`{key}`"), node.folder, node.place),)
        except BadValueError as fault:
            report.extend(fault.at(node.place, context=f"`{key}`").diagnostics)
        except GameError as fault:
            report.extend(fault.diagnostics)
    accent = color
    while contrast(accent, WHITE) < 4.5:
        accent = accent.mixed(BLACK, 0.08)
    display = TextStyle(fonts["title_font"] + fonts["font"], 32, accent, bold=True, line_height=1.15)
    size = _body_size(fonts["font"], typesetter)
    return BookStyle(
        TextStyle(fonts["font"], size, line_height=_LEADING_PT / size, hyphenate=hyphenate),
        display,
        accent,
        color.mixed(WHITE, 0.91),
    )


def _body_size(fonts: tuple[str, ...], typesetter: Typesetter) -> float:
    """A book face with low small letters is set larger, so that it reads as easily as the default."""
    (run,) = typesetter.set("x", Style(fonts), math.inf, math.inf).runs
    height = bounds(run.font.outline(run.words[0].glyphs[0].id)).height or _X_HEIGHT
    return round(_BODY_PT * min(max(math.sqrt(_X_HEIGHT / height), 1.0), 1.15), 1)
