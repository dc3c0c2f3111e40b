"""The printed rulebook: a title block, the text in columns, and a footer on each page."""

from collections.abc import Sequence

from punchboard.core.diagnostics import Place, Report
from punchboard.core.files import shown
from punchboard.core.geometry import Box, rotation, then, translation
from punchboard.core.lengths import PAPERS
from punchboard.core.words import Say, untranslated
from punchboard.impose.model import Imposition, Placement, Sheet
from punchboard.inventory.model import Inventory
from punchboard.layout.face import Face, LaidOutPiece
from punchboard.layout.run import LayoutRun
from punchboard.rulebook.assembly import assembly_notes
from punchboard.rulebook.document import byline, read_document
from punchboard.rulebook.model import Span, Spans, plain
from punchboard.rulebook.pages.columns import Column, paginate
from punchboard.rulebook.pages.flow import Flow
from punchboard.rulebook.pages.lines import FaultFinder, LineSetter
from punchboard.rulebook.pages.pictures import place_face
from punchboard.rulebook.pages.rows import ColumnRow, bar, height_of
from punchboard.rulebook.pages.style import HAIRLINE, MUTED, BookStyle, read_book_style
from punchboard.rulebook.template.fill import RulebookSource
from punchboard.spec.model import Game

_GUTTER = 7.0
#: About 55 characters, which is an easy line to read.
_COLUMN_MM = 80.0
_FAN_WIDTH, _FAN_HEIGHT = 52.0, 34.0


def make_rulebook(
    game: Game,
    source: RulebookSource,
    inventory: Inventory,
    laid_out: Sequence[LaidOutPiece],
    imposition: Imposition,
    layout_run: LayoutRun,
    report: Report,
    faults_only: bool = False,
) -> tuple[Sheet, ...]:
    """With `faults_only`, the report gets all that it would, but the pages hold no text."""
    width, height = PAPERS.get(imposition.paper) or PAPERS.get(game.print.paper or "", PAPERS["a4"])
    margin = 15.0 if width > 160 else 12.0
    area = Box(margin, margin, width - 2 * margin, height - 2 * margin - 4)
    columns = max(1, int((area.width + _GUTTER) // (_COLUMN_MM + _GUTTER)))
    column = (area.width - _GUTTER * (columns - 1)) / columns
    book_style = read_book_style(
        game, layout_run.typesetter, report, source.catalogue.scope(inventory.variants[0])
    )
    setter = (FaultFinder if faults_only else LineSetter)(layout_run.typesetter, book_style, report)
    spec = Place(shown(game.path))
    say = layout_run.language(inventory) or untranslated
    document = read_document(game, source, inventory, laid_out, layout_run, report)
    notes = assembly_notes(
        imposition.sheets, imposition.paper, imposition.sides, inventory, laid_out, spec, say
    )
    flow = _title_block(document.title, game, inventory, laid_out, setter, book_style, area.width, say)
    flow += Flow(setter, book_style, column, area).set(document.parts + notes)
    pages = paginate(flow, columns, area.height)
    name = Span(" · ".join(filter(None, [plain(document.title), game.version])), document.title[0].place)
    sheets = []
    for number, page in enumerate(pages, 1):
        footer = _footer(name, Span(f"{number} / {len(pages)}", spec), setter, book_style, area.width)
        placements = [
            placement
            for part in [*page, Column(0, area.height + 3, [footer])]
            for placement in _placed(part, area.x + part.position * (column + _GUTTER), area.y, width, height)
        ]
        bookmarks = tuple(
            column_row.bookmark for part in page for column_row in part.column_rows if column_row.bookmark
        )
        sheets.append(Sheet(width, height, tuple(placements), bookmarks=bookmarks))
    return tuple(sheets)


def _placed(column: Column, x: float, y: float, width: float, height: float) -> list[Placement]:
    whole, shift = ColumnRow(0), translation(x, 0)
    whole.add(column.column_rows, y + column.top)
    pieces = [
        placement._replace(transform=then(placement.transform, shift)) for placement in whole.placements
    ]
    return [Placement(Face(width, height, tuple(whole.marks)), shift), *pieces]


def _title_block(
    title: Spans,
    game: Game,
    inventory: Inventory,
    laid_out: Sequence[LaidOutPiece],
    setter: LineSetter,
    book_style: BookStyle,
    width: float,
    say: Say,
) -> list[ColumnRow]:
    spec, cards = Place(shown(game.path)), _showpieces(laid_out)
    room = width - (_FAN_WIDTH + 6) * bool(cards)
    natural = setter.measure(title, book_style.display)[1] + 0.5
    size = max(20.0, book_style.display.size * min(1.0, room / natural))
    column_rows = setter.lines(title, book_style.display._replace(size=size), 0, room)
    for text, text_style in (
        (say(game.description.strip()), book_style.body._replace(size=11.5, italic=True, line_height=1.3)),
        ("  ·  ".join(byline(game, inventory, say)), book_style.body._replace(size=9, color=MUTED)),
    ):
        if text:
            lines = setter.lines((Span(text, spec),), text_style, 0, room)
            lines[0].gap = 1.8
            column_rows += lines
    if cards and height_of(column_rows) < 3 * _FAN_HEIGHT:
        block = ColumnRow(max(height_of(column_rows), _FAN_HEIGHT))
        block.add(column_rows, (block.height - height_of(column_rows)) / 2)
        _fan(block, cards, width - _FAN_WIDTH / 2)
        column_rows = [block]
    column_rows += [ColumnRow(1.1, [bar(0, 0, width, 1.1, book_style.accent)], gap=3), ColumnRow(2.5)]
    for column_row in column_rows:
        column_row.wide = True
    return column_rows


def _showpieces(laid_out: Sequence[LaidOutPiece]) -> list[Face]:
    """Up to three faces of the largest deck of cards: a back, and fronts from its middle and its start."""
    decks: dict[str, list[LaidOutPiece]] = {}
    for laid in laid_out:
        if 35 <= laid.front.width <= laid.front.height <= 130:
            decks.setdefault(laid.piece.component.name, []).append(laid)
    if not decks:
        return []
    deck = max(decks.values(), key=lambda found: sum(laid.copies for laid in found))
    faces = [deck[0].back or deck[-1].front, deck[len(deck) // 2].front, deck[0].front]
    return faces if sum(laid.copies for laid in deck) > 2 else []


def _fan(column_row: ColumnRow, faces: Sequence[Face], middle: float) -> None:
    for step, face in enumerate(faces, -1):
        scale = min(30 / face.height, 23 / face.width)
        x, y = middle + 11 * step, column_row.height / 2 + 1.2 * abs(step) - 0.8
        upright = (scale, 0.0, 0.0, scale, x - scale * face.width / 2, y - scale * face.height / 2)
        place_face(column_row, face, then(upright, rotation(11 * step, (x, y))))


def _footer(name: Span, number: Span, setter: LineSetter, book_style: BookStyle, width: float) -> ColumnRow:
    text_style = book_style.body._replace(size=7.5, color=MUTED)
    footer = ColumnRow(5, [bar(0, 0, width, 0.15, HAIRLINE)])
    footer.add(setter.lines((name,), text_style, 0, width - 25)[:1], 1)
    footer.add(setter.lines((number,), text_style._replace(align="right"), 0, width), 1)
    return footer
