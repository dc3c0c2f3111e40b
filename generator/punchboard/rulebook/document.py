"""What the printed rulebook and the site's share: the author's text, and a parts list made from the box."""

from collections.abc import Sequence

from punchboard.core.diagnostics import Place, Report
from punchboard.core.lengths import Size
from punchboard.core.words import Say, untranslated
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


def read_document(
    game: Game,
    source: RulebookSource,
    inventory: Inventory,
    laid_out: Sequence[LaidOutPiece],
    layout_run: LayoutRun,
    report: Report,
) -> Document:
    gallery = FigureFinder(game, source, laid_out, layout_run.pictures, report)
    say = layout_run.language(inventory) or untranslated
    title = (Span(say(game.title), Place(source.place(0).file)),)
    document = MarkdownReader(source, gallery, layout_run.typesetter, report).read(title)
    return document._replace(parts=document.parts + _parts_list(source, inventory, gallery, say))


def byline(game: Game, inventory: Inventory, say: Say = untranslated) -> list[str]:
    """The designers, the version, the player count and the time, as far as the game gives them."""
    facts = []
    if players := [variant["players"] for variant in inventory.variants if "players" in variant]:
        count = listed(players, f" {say('or')} ")
        facts.append(say("{{ count }} player" if count == "1" else "{{ count }} players", count=count))
    if game.minutes:
        guess = game.minutes_estimated
        facts.append(
            say("{{ count }} minutes (estimated)" if guess else "{{ count }} minutes", count=game.minutes)
        )
    if game.designers:
        facts.append(say("Designed by {{ names }}", names=listed(game.designers, f" {say('and')} ")))
    if game.version:
        facts.append(say("Version {{ version }}", version=game.version))
    return facts


def capitalised(title: str) -> str:
    return title[:1].upper() + title[1:]


def _parts_list(source: RulebookSource, inventory: Inventory, gallery: FigureFinder, say: Say) -> Parts:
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
        measures = f" {say('or')} ".join(map(_measures, sizes))
        facts = f"{measures} mm" if len(sizes) < 4 else say("{{ count }} sizes", count=len(sizes))
        if component.shape != "rect":
            facts += ", " + say("round" if component.shape == "circle" else "hexagonal")
        counts = [(variant, source.catalogue.stock(variant, name).total) for variant in inventory.variants]
        if varying(inventory.variants) and any(count != total for _, count in counts):
            facts += "\n" + say("Use {{ count }}", count=how_many(counts, say))
        picture: Parts = ()
        if name in gallery.laid_out:
            face = upright(gallery.laid_out[name][0].front)
            width = face.width * min(1, _THUMBNAIL_MM / max(face.width, face.height))
            picture = (Figures((Figure(face, say(component.title), place, width=width),)),)
        words = ParagraphBlock(
            (Span(capitalised(say(component.title)), place, bold=True), Span(f"\n{facts}", place))
        )
        rows.append((picture, (words,), (paragraph(f"**{total}**", place),)))
    head = ((), (paragraph(say("Component"), here),), (paragraph(say("Count"), here),))
    return Heading(1, (Span(say("Parts list"), here),)), TableBlock(
        ("center", "left", "right"), head, tuple(rows)
    )


def _measures(size: Size) -> str:
    return " × ".join(f"{round(side, 1):g}" for side in size)
