"""The printed rulebook: a title block, the text in columns, and a footer on each page."""

from collections.abc import Sequence

from punchboard.core.diagnostics import Place, Report
from punchboard.core.files import shown
from punchboard.core.geometry import Box, rotation, then, translation
from punchboard.core.lengths import PAPERS
from punchboard.impose.model import Imposition, Placement, Sheet
from punchboard.inventory.model import Inventory
from punchboard.layout.face import Face, Proof
from punchboard.layout.studio import Studio
from punchboard.rulebook.assembly import assembly_notes
from punchboard.rulebook.columns import Column, paginate
from punchboard.rulebook.document import byline, read_document
from punchboard.rulebook.galley import Galley
from punchboard.rulebook.lines import Liner, Proofreader
from punchboard.rulebook.look import HAIRLINE, MUTED, Look, read_look
from punchboard.rulebook.model import Span, Spans, plain
from punchboard.rulebook.pictures import place_face
from punchboard.rulebook.slabs import Slab, bar, height_of
from punchboard.rules.rulebook_text import RulebookSource
from punchboard.spec.model import Game

_GUTTER = 7.0
#: About 55 characters, which is an easy line to read.
_COLUMN_MM = 80.0
_FAN_WIDTH, _FAN_HEIGHT = 52.0, 34.0


def make_rulebook(
    game: Game,
    source: RulebookSource,
    inventory: Inventory,
    proofs: Sequence[Proof],
    imposition: Imposition,
    studio: Studio,
    report: Report,
    *,
    faults_only: bool = False,
) -> tuple[Sheet, ...]:
    """With `faults_only`, the report gets all that it would, but the pages hold no text."""
    width, height = PAPERS[imposition.paper]
    margin = 15.0 if width > 160 else 12.0
    area = Box(margin, margin, width - 2 * margin, height - 2 * margin - 4)
    columns = max(1, int((area.width + _GUTTER) // (_COLUMN_MM + _GUTTER)))
    column = (area.width - _GUTTER * (columns - 1)) / columns
    look = read_look(game, studio.typesetter, report)
    liner = (Proofreader if faults_only else Liner)(studio.typesetter, look, report)
    spec = Place(shown(game.path))
    document = read_document(game, source, inventory, proofs, studio, report)
    notes = assembly_notes(imposition.sheets, imposition.paper, imposition.sides, inventory, proofs, spec)
    galley = _title_block(document.title, game, inventory, proofs, liner, look, area.width)
    galley += Galley(liner, look, column, area).set(document.parts + notes)
    pages = paginate(galley, columns, area.height)
    name = Span(" · ".join(filter(None, [plain(document.title), game.version])), document.title[0].place)
    sheets = []
    for number, page in enumerate(pages, 1):
        footer = _footer(name, Span(f"{number} / {len(pages)}", spec), liner, look, area.width)
        placements = [
            placement
            for part in [*page, Column(0, area.height + 3, [footer])]
            for placement in _placed(part, area.x + part.position * (column + _GUTTER), area.y, width, height)
        ]
        bookmarks = tuple(slab.bookmark for part in page for slab in part.slabs if slab.bookmark)
        sheets.append(Sheet(width, height, tuple(placements), bookmarks=bookmarks))
    return tuple(sheets)


def _placed(column: Column, x: float, y: float, width: float, height: float) -> list[Placement]:
    whole, shift = Slab(0), translation(x, 0)
    whole.add(column.slabs, y + column.top)
    pieces = [
        placement._replace(transform=then(placement.transform, shift)) for placement in whole.placements
    ]
    return [Placement(Face(width, height, tuple(whole.marks)), shift), *pieces]


def _title_block(
    title: Spans,
    game: Game,
    inventory: Inventory,
    proofs: Sequence[Proof],
    liner: Liner,
    look: Look,
    width: float,
) -> list[Slab]:
    spec, cards = Place(shown(game.path)), _showpieces(proofs)
    room = width - (_FAN_WIDTH + 6) * bool(cards)
    natural = liner.measure(title, look.display)[1] + 0.5
    size = max(20.0, look.display.size * min(1.0, room / natural))
    slabs = liner.lines(title, look.display._replace(size=size), 0, room)
    for text, voice in (
        (game.description.strip(), look.body._replace(size=11.5, italic=True, line_height=1.3)),
        ("  ·  ".join(byline(game, inventory)), look.body._replace(size=9, color=MUTED)),
    ):
        if text:
            lines = liner.lines((Span(text, spec),), voice, 0, room)
            lines[0].gap = 1.8
            slabs += lines
    if cards and height_of(slabs) < 3 * _FAN_HEIGHT:
        block = Slab(max(height_of(slabs), _FAN_HEIGHT))
        block.add(slabs, (block.height - height_of(slabs)) / 2)
        _fan(block, cards, width - _FAN_WIDTH / 2)
        slabs = [block]
    slabs += [Slab(1.1, [bar(0, 0, width, 1.1, look.accent)], gap=3), Slab(2.5)]
    for slab in slabs:
        slab.wide = True
    return slabs


def _showpieces(proofs: Sequence[Proof]) -> list[Face]:
    """Up to three faces of the largest deck of cards: a back, and fronts from its middle and its start."""
    decks: dict[str, list[Proof]] = {}
    for proof in proofs:
        if 35 <= proof.front.width <= proof.front.height <= 130:
            decks.setdefault(proof.piece.component.name, []).append(proof)
    if not decks:
        return []
    deck = max(decks.values(), key=lambda found: sum(proof.copies for proof in found))
    faces = [deck[0].back or deck[-1].front, deck[len(deck) // 2].front, deck[0].front]
    return faces if sum(proof.copies for proof in deck) > 2 else []


def _fan(slab: Slab, faces: Sequence[Face], middle: float) -> None:
    for step, face in enumerate(faces, -1):
        scale = min(30 / face.height, 23 / face.width)
        x, y = middle + 11 * step, slab.height / 2 + 1.2 * abs(step) - 0.8
        upright = (scale, 0.0, 0.0, scale, x - scale * face.width / 2, y - scale * face.height / 2)
        place_face(slab, face, then(upright, rotation(11 * step, (x, y))))


def _footer(name: Span, number: Span, liner: Liner, look: Look, width: float) -> Slab:
    voice = look.body._replace(size=7.5, color=MUTED)
    footer = Slab(5, [bar(0, 0, width, 0.15, HAIRLINE)])
    footer.add(liner.lines((name,), voice, 0, width - 25)[:1], 1)
    footer.add(liner.lines((number,), voice._replace(align="right"), 0, width), 1)
    return footer
