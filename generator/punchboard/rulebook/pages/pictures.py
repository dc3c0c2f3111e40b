"""Sets pictures in rows, with their captions."""

from collections.abc import Sequence

from punchboard.core.colors import Color
from punchboard.core.geometry import Box, Matrix, piece_outline, rectangle
from punchboard.impose.model import Placement
from punchboard.layout.face import Face, Image, Shape
from punchboard.rulebook.model import Figure, Span
from punchboard.rulebook.pages.lines import LineSetter
from punchboard.rulebook.pages.rows import ColumnRow, height_of
from punchboard.rulebook.pages.style import HAIRLINE, MUTED, TextStyle

GAP = 3.0
_OUTLINE = Color(110, 114, 122)
#: Pieces are shown at this scale if there is room. A row that would be under half of it goes wide or wraps.
_CARD_SCALE = 0.55
_LEAST_SHARE = 0.55
_CAPTION_MM = 17.0


def place_face(column_row: ColumnRow, face: Face, transform: Matrix) -> None:
    """The face, cut out and outlined. The outline is a face too, so that overlapping cards hide it."""
    box, scale = Box(0, 0, face.width, face.height), abs(complex(*transform[:2]))
    trim = piece_outline(face.shape, box)
    paper = Face(face.width, face.height, (Shape(trim, Color(255, 255, 255)),))
    edge = Face(face.width, face.height, (Shape(trim, None, _OUTLINE, 0.18 / scale),))
    column_row.placements += [
        Placement(paper, transform),
        Placement(face, transform, trim),
        Placement(edge, transform),
    ]


def natural_widths(figures: Sequence[Figure], room: float) -> list[float]:
    """Pieces in a row share one scale: life size for counters, less for cards, and what fits for a board."""
    sides = [max(f.art.width, f.art.height) for f in figures if isinstance(f.art, Face) and not f.width]
    largest = max(sides, default=1.0)
    scale = min(1.0, max(_CARD_SCALE, 24 / largest), room / largest)
    widths = []
    for figure in figures:
        if figure.width or figure.art is None:
            widths.append(figure.width or 40.0)
        elif isinstance(figure.art, Face):
            widths.append(figure.art.width * scale)
        else:
            widths.append(room if figure.art.vector else min(room, figure.art.width * 25.4 / 150))
    return widths


def needs_more_room(figures: Sequence[Figure], room: float) -> bool:
    """Whether a row asks to span the columns: by its given widths, or by being too small to read in one."""
    widths = natural_widths(figures, room)
    least = sum(
        width if f.width else min(width, 40) * _LEAST_SHARE for f, width in zip(figures, widths, strict=True)
    )
    return least + GAP * (len(figures) - 1) > room + 5


def figure_rows(
    figures: Sequence[Figure],
    setter: LineSetter,
    text_style: TextStyle,
    x: float,
    room: float,
    tallest: float,
) -> list[ColumnRow]:
    rows: list[list[tuple[Figure, float]]] = [[]]
    used = 0.0
    for figure, width in zip(figures, natural_widths(figures, room), strict=True):
        width = min(width, tallest / _ratio(figure))
        least = max(
            width * 0.9 if figure.width else min(width, 40) * _LEAST_SHARE, _CAPTION_MM * bool(figure.caption)
        )
        if rows[-1] and used + least > room + 5:
            rows.append([])
            used = 0.0
        rows[-1].append((figure, width))
        used += least + GAP
    # One scale for all rows, so that a short last row has no larger cards.
    scale = min(1.0, *((room - GAP * (len(row) - 1)) / sum(width for _, width in row) for row in rows))
    caption = text_style._replace(size=8, color=MUTED, italic=True, align="center", line_height=1.25)
    return [
        _row([(f, width * max(scale, 0.01)) for f, width in row], setter, caption, x, room) for row in rows
    ]


def _ratio(figure: Figure) -> float:
    return figure.art.height / figure.art.width if figure.art else 0.6


def _row(
    row: Sequence[tuple[Figure, float]], setter: LineSetter, text_style: TextStyle, x: float, room: float
) -> ColumnRow:
    spare = room - GAP * (len(row) - 1) - sum(width for _, width in row)
    # A caption that is wider than its picture takes a share of the spare room.
    wishes = [
        max(0.0, setter.measure(f.caption, text_style)[1] + 0.1 - width) if f.caption else 0.0
        for f, width in row
    ]
    share = min(1.0, max(spare, 0.0) / (sum(wishes) or 1.0))
    x += (spare - share * sum(wishes)) / 2
    bottom = max(width * _ratio(figure) for figure, width in row)
    column_row = ColumnRow(bottom, gap=GAP)
    for (figure, width), wish in zip(row, wishes, strict=True):
        cell, height, art = width + wish * share, width * _ratio(figure), figure.art
        box = Box(x + (cell - width) / 2, bottom - height, width, height)
        if isinstance(art, Face):
            place_face(column_row, art, (width / art.width, 0.0, 0.0, width / art.width, box.x, box.y))
        elif art:
            column_row.marks.append(Image(art, box))
        else:
            column_row.marks.append(Shape(rectangle(box, 1), None, HAIRLINE, 0.3, dash=(1.2, 0.8)))
            name = setter.lines(
                (Span(figure.name[-60:], figure.place),), text_style, box.x + 1, max(width - 2, 2)
            )
            column_row.add(name, box.y + (height - height_of(name)) / 2)
        if figure.caption:
            lines = setter.lines(figure.caption, text_style, x, cell)
            column_row.add(lines, bottom + 1.2)
            column_row.height = max(column_row.height, bottom + 1.2 + height_of(lines))
        x += cell + GAP
    return column_row
