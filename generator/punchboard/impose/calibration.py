"""The test sheet from which a user reads how far a printer moves the backs.

The front has two long lines. The back has two ladders of short ones, each drawn its own number of mm
right of, or below, where a long line should show through. A printer that moves the back by d puts the
rung marked -d on the line, and -d is the correction, whichever edge the sheet flips on.
"""

import math

from punchboard.core.colors import BLACK
from punchboard.core.geometry import Box, Matrix, moved, moved_box, then, translation
from punchboard.core.lengths import PAPERS
from punchboard.core.values import BadValueError
from punchboard.impose.labels import ruler_marks
from punchboard.impose.marks import Line, joined, stroked
from punchboard.impose.model import Placement, Sheet
from punchboard.impose.paper import flip
from punchboard.impose.settings import DUPLEX, Settings
from punchboard.impose.small_print import SmallPrint
from punchboard.layout.draw import text_marks
from punchboard.layout.face import Face, Mark
from punchboard.text.model import Style
from punchboard.text.typesetter import Typesetter

_STEP = 0.25
_STEPS = 20
_PITCH = 2.6
_HALF = (_STEPS + 1) * _PITCH
_BODY = Style(size=9, min_size=7, paragraph_gap=0.3)


def calibration_sheets(paper: str, sides: str, typesetter: Typesetter) -> tuple[Sheet, ...]:
    """The front and the back of one sheet."""
    if sides not in DUPLEX:
        message = f"`{sides}` prints on one side of the paper, so there is nothing to calibrate"
        raise BadValueError(message, "use long-edge or short-edge")
    width, height = PAPERS[paper]
    # Both ladders are drawn running down; the second is then turned, so that its right is the page's down.
    ladders: dict[str, Matrix] = {
        "X (right)": translation(width / 2, height / 2 + 10),
        "Y (down)": (0.0, 1.0, -1.0, 0.0, width / 2, height / 2 + 10 + _HALF + 16),
    }
    through = flip(paper, sides)
    notes = Box(0.0, height / 2 - 93, width, 42).centered(min(width - 24, 150), 42)
    printing = (
        f"Print both pages on one sheet of {paper.capitalize()}: two-sided, flipped on the "
        f"**{sides.replace('-', ' ')}**, at actual size."
    )
    # A profile keeps an offset for each edge, so the command has to name any but the default.
    edge = "" if sides == Settings().sides else f" --sides {sides}"
    reading = (
        f"**Printer test: back**\n1. {printing}\n"
        "2. Hold it up to a light, with this side towards you and this text upright.\n"
        "3. On each ladder, find the short line that lies on the long line from the front. "
        "Its number, with its sign, is X or Y in mm.\n"
        f"4. Save them under a name for this printer:\n"
        f"**punchboard calibrate{edge} --save NAME --right X --down Y**"
    )
    turning = f"**Printer test: front**\n{printing}\nCheck the ruler, then follow the steps on the back."

    front_notes = moved_box(notes, through)
    front = _notes(turning, front_notes, typesetter)
    back = _notes(reading, notes, typesetter)
    for name, place in ladders.items():
        line = moved(joined([((0.0, -_HALF), (0.0, _HALF))]), then(place, through))
        front += stroked(line, BLACK, 0.3)
        back += _ladder(name, place, typesetter)
    ruler = Face(width, height, tuple(ruler_marks(0.0, SmallPrint(typesetter))))
    at_ruler = translation(width / 2 - 25, front_notes.y + 28)
    return (
        Sheet(width, height, (Placement(Face(width, height, tuple(front))), Placement(ruler, at_ruler))),
        Sheet(width, height, (Placement(Face(width, height, tuple(back)), side="back"),), "back"),
    )


def _notes(text: str, box: Box, typesetter: Typesetter) -> list[Mark]:
    return text_marks(typesetter.set(text, _BODY, box.width, box.height), box.x, box.y, BLACK)


def _ladder(name: str, place: Matrix, typesetter: Typesetter) -> list[Mark]:
    marks: list[Mark] = []
    rungs: list[Line] = []
    for step in range(-_STEPS, _STEPS + 1):
        mm, y = step * _STEP, step * _PITCH
        rungs.append(((mm, y - 1.1), (mm, y + 1.1)))
        style = Style(size=6, bold=mm.is_integer(), valign="middle", markup=False)
        marks += text_marks(typesetter.set(f"{mm:g}", style, 10, 4), mm + 1.5, y - 2, BLACK, place)
    marks += stroked(moved(joined(rungs), place), BLACK, 0.2)
    title = typesetter.set(name, Style(size=11, bold=True, markup=False), math.inf, math.inf)
    x, y = place[4:]
    left, top = (x - 8 - title.width, y - 2) if place[0] else (x - _HALF, y - 8)
    return marks + text_marks(title, left, top, BLACK)
