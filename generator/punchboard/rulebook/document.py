"""What the printed rulebook and the site's share: the author's text, and a parts list made from the box."""

from collections.abc import Sequence

from punchboard.core.diagnostics import Place, Report
from punchboard.core.lengths import Size
from punchboard.inventory.labels import how_many, listed, varying
from punchboard.inventory.model import Inventory, Piece
from punchboard.layout.face import LaidOutPiece
from punchboard.layout.run import LayoutRun
from punchboard.rulebook.figures import FigureFinder, upright
from punchboard.rulebook.markdown import MarkdownReader
from punchboard.rulebook.model import (
    Document,
    Figure,
    Figures,
    Heading,
    ParagraphBlock,
    Parts,
    Span,
    TableBlock,
    paragraph,
)
from punchboard.rulebook.template.fill import RulebookSource
from punchboard.spec.model import Game

_THUMBNAIL_MM = 12.0
_SHAPES = {"circle": ", round", "hex": ", hexagonal"}


def read_document(
    game: Game,
    source: RulebookSource,
    inventory: Inventory,
    laid_out: Sequence[LaidOutPiece],
    layout_run: LayoutRun,
    report: Report,
) -> Document:
    gallery = FigureFinder(game, source, laid_out, layout_run.pictures, report)
    title = (Span(game.title, Place(source.place(0).file)),)
    document = MarkdownReader(source, gallery, layout_run.typesetter, report).read(title)
    return document._replace(parts=document.parts + _parts_list(source, inventory, gallery))


def byline(game: Game, inventory: Inventory) -> list[str]:
    """The designers, the version, the player count and the time, as far as the game gives them."""
    players = listed((variant["players"] for variant in inventory.variants if "players" in variant), " or ")
    facts = [
        f"{players} player{'s' * (players != '1')}" if players else "",
        f"{game.minutes} minutes{' (estimated)' * game.minutes_estimated}" if game.minutes else "",
        f"Designed by {listed(game.designers, ' and ')}" if game.designers else "",
        f"Version {game.version}" if game.version else "",
    ]
    return [fact for fact in facts if fact]


def capitalised(title: str) -> str:
    return title[:1].upper() + title[1:]


def _parts_list(source: RulebookSource, inventory: Inventory, gallery: FigureFinder) -> Parts:
    groups: dict[str, list[Piece]] = {}
    for piece in inventory.pieces:
        groups.setdefault(piece.component.name, []).append(piece)
    if not groups:
        return ()
    here = source.place(0)
    rows = []
    for name, pieces in groups.items():
        component, total = pieces[0].component, sum(piece.copies for piece in pieces)
        place = component.place
        sizes = list(dict.fromkeys(piece.size for piece in pieces))
        facts = " or ".join(map(_measures, sizes)) + " mm" if len(sizes) < 4 else f"{len(sizes)} sizes"
        facts += _SHAPES.get(component.shape, "")
        counts = [(variant, source.catalogue.stock(variant, name).total) for variant in inventory.variants]
        if varying(inventory.variants) and any(count != total for _, count in counts):
            facts += f"\nUse {how_many(counts)}"
        picture: Parts = ()
        if name in gallery.laid_out:
            face = upright(gallery.laid_out[name][0].front)
            width = face.width * min(1, _THUMBNAIL_MM / max(face.width, face.height))
            picture = (Figures((Figure(face, component.title, place, width=width),)),)
        words = ParagraphBlock(
            (Span(capitalised(component.title), place, bold=True), Span(f"\n{facts}", place))
        )
        rows.append((picture, (words,), (paragraph(f"**{total}**", place),)))
    head = ((), (paragraph("Component", here),), (paragraph("Count", here),))
    return Heading(1, (Span("Parts list", here),)), TableBlock(("center", "left", "right"), head, tuple(rows))


def _measures(size: Size) -> str:
    return " × ".join(f"{round(side, 1):g}" for side in size)
