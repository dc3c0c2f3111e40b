"""A rulebook's fonts, sizes and colours."""

from typing import NamedTuple

from punchboard.core.colors import BLACK, WHITE, Color, contrast, parse_color
from punchboard.core.diagnostics import GameError, Report
from punchboard.core.values import BadValueError
from punchboard.spec.model import Game
from punchboard.text.typesetter import Typesetter

INK = Color(29, 31, 35)
MUTED = Color(92, 97, 106)
HAIRLINE = Color(190, 193, 199)
_DEFAULT_COLOR = Color(31, 74, 110)


class Voice(NamedTuple):
    """How a stretch of text is set."""

    fonts: tuple[str, ...]
    #: In points.
    size: float
    color: Color = INK
    bold: bool = False
    italic: bool = False
    line_height: float = 1.36
    align: str = "left"


class Look(NamedTuple):
    body: Voice
    #: The title's. Headings are smaller copies of it.
    display: Voice
    #: Dark enough to read on white, and to carry white.
    accent: Color
    tint: Color


def read_look(game: Game, typesetter: Typesetter, report: Report) -> Look:
    fonts: dict[str, tuple[str, ...]] = {"font": (), "title_font": ()}
    color = _DEFAULT_COLOR
    for key, node in game.rulebook_style.items():
        try:
            if key == "color":
                color = parse_color(node.text("`color`")).over(WHITE)
            else:
                fonts[key] = (typesetter.family(node.text(f"`{key}`"), node.folder, node.place),)
        except BadValueError as fault:
            report.extend(fault.at(node.place, context=f"`{key}`").diagnostics)
        except GameError as fault:
            report.extend(fault.diagnostics)
    accent = color
    while contrast(accent, WHITE) < 4.5:
        accent = accent.mixed(BLACK, 0.08)
    display = Voice(fonts["title_font"] + fonts["font"], 32, accent, bold=True, line_height=1.15)
    return Look(Voice(fonts["font"], 9.5), display, accent, color.mixed(WHITE, 0.91))
