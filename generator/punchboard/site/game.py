"""One game's pages: a page for each edition, with its PDFs and pictures."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple
from urllib.parse import quote

from punchboard.core.values import as_text
from punchboard.impose.model import Sheet
from punchboard.inventory.labels import how_many, listed
from punchboard.layout.face import Face, LaidOutPiece
from punchboard.pipeline.run import Kit, inked, paper_used
from punchboard.render.faces import by_component
from punchboard.render.html import render_page
from punchboard.rulebook.document import capitalised
from punchboard.rulebook.figures import upright
from punchboard.rulebook.html import rulebook_html
from punchboard.site.cover import HEIGHT, WIDTH, cover, fronts, spread
from punchboard.site.files import File, Folder, fitted
from punchboard.site.plan import BoxChoice, Edition

_SHOWN_FRONTS = 5
_SHAPES = {"circle": ", round", "hex": ", hexagonal"}


class Downloads(NamedTuple):
    """One box on one paper."""

    paper: str
    sheets: int
    full: File
    low: File
    rules: File | None


class Offer(NamedTuple):
    label: str
    pieces: int
    papers: list[Downloads]


class SitePicture(NamedTuple):
    url: str
    alt: str
    kind: str
    size: tuple[int, int]


class ComponentPictures(NamedTuple):
    title: str
    copies: int
    facts: str
    #: "8 (2 players), 12 (3)", where variants differ.
    used: str
    pictures: list[SitePicture]


class IndexEntry(NamedTuple):
    """A game as the index shows it."""

    folder: str
    title: str
    description: str
    players: str
    cover: SitePicture
    main: Downloads
    pieces: int


def write_game(
    editions: Sequence[Edition], folder: Folder, site_title: str, box_done: Callable[[], None]
) -> IndexEntry:
    pages = [
        f"{folder.claim(e.full.kit.name if index else 'index')}.html" for index, e in enumerate(editions)
    ]
    links = [
        (quote(page), ", ".join(f"{name} {as_text(value)}" for name, value in edition.options.items()))
        for page, edition in zip(pages, editions, strict=True)
    ]
    listings = []
    for page, edition in zip(pages, editions, strict=True):
        kit, game = edition.full.kit, edition.full.kit.game
        offers: list[Offer] = []
        boxes = (edition.full, *edition.smaller)
        # All at once, so that each face and picture is redrawn only once.
        pale = iter(inked([s for box in boxes for p in box.printings for s in p.imposition.sheets], "low"))
        for box in boxes:
            papers = list(_downloads(box, pale, folder)) or offers[0].papers
            offers.append(Offer(box.label, sum(laid.copies for laid in box.kit.laid_out), papers))
            box_done()
        picture = SitePicture(
            folder.image(cover(kit.laid_out)), f"Pieces of {game.title}", "cover", (WIDTH, HEIGHT)
        )
        listing = IndexEntry(
            quote(folder.name),
            game.title,
            game.description,
            _players(kit),
            picture,
            offers[0].papers[0],
            offers[0].pieces,
        )
        sheets = [sheet for printing in edition.full.printings for sheet in printing.imposition.sheets]
        html = render_page(
            "site_game.html",
            site_title=site_title,
            listing=listing,
            version=game.version,
            designers=listed(game.designers, " and ") if game.designers else "",
            editions=links if len(links) > 1 else [],
            here=quote(page),
            offers=offers,
            parts=list(_parts(kit, folder)),
            rules=_rules(kit, folder),
            language=_language(edition),
            edge=edition.full.printings[0].imposition.sides.replace("-", " "),
            sides={sheet.side for sheet in sheets},
            tiled=any(placement.tile for sheet in sheets for placement in sheet.placements),
            marked=any(any(piece.marks) for piece in kit.inventory.pieces),
            file_size=file_size,
        )
        folder.page(page, html)
        listings.append(listing)
    return listings[0]


def file_size(size: int) -> str:
    return f"{max(1, round(size / 1000))} kB" if size < 999_500 else f"{size / 1e6:.1f} MB"


def _downloads(box: BoxChoice, pale: Iterator[Sheet], folder: Folder) -> Iterator[Downloads]:
    """It takes its own sheets in low ink from the front of `pale`."""
    kit = box.kit
    for imposition, rulebook in box.printings:
        low = imposition._replace(sheets=tuple(islice(pale, len(imposition.sheets))))
        # Cut short here, so that the end of a long name still says what the file is.
        stem = "-".join(filter(None, [kit.name[:28], re.sub(r"\W+", "-", box.label)[:16], imposition.paper]))
        yield Downloads(
            paper=imposition.paper.capitalize(),
            sheets=paper_used(imposition.sheets),
            full=folder.pdf(stem, kit.pdf(imposition)),
            low=folder.pdf(f"{stem}-low-ink", kit.pdf(low)),
            rules=folder.pdf(f"{stem}-rules", kit.rulebook_pdf(rulebook)) if rulebook else None,
        )


def _players(kit: Kit) -> str:
    if "players" not in kit.game.options:
        return ""
    counts = listed((variant["players"] for variant in kit.inventory.variants), " or ")
    return f"{counts} player{'s' * (counts != '1')}"


def _language(edition: Edition) -> str:
    """The rules' language for a screen reader, where an option gives it."""
    code = as_text(edition.options.get("lang", edition.options.get("language", "")))
    return code if re.fullmatch(r"[a-z]{2,3}(-[A-Za-z]{2,4})?", code) else ""


def _rules(kit: Kit, folder: Folder) -> str:
    if (source := kit.rulebook_source) is None:
        return ""
    layout_run, report = kit.run.layout_run, kit.run.report
    return rulebook_html(
        kit.game, source, kit.inventory, kit.laid_out, layout_run, report, folder.picture_url
    )


def _parts(kit: Kit, folder: Folder) -> Iterator[ComponentPictures]:
    for _, group in by_component(kit.laid_out):
        component, count = group[0].piece.component, sum(laid.copies for laid in group)
        sizes = dict.fromkeys(" × ".join(f"{round(side, 1):g}" for side in p.piece.size) for p in group)
        facts = f"{' or '.join(sizes)} mm" if len(sizes) < 4 else f"{len(sizes)} sizes"
        stock = kit.run.catalogue.stock
        used = how_many([(v, stock(v, component.name).total) for v in kit.inventory.variants])
        yield ComponentPictures(
            title=capitalised(component.title),
            copies=count,
            facts=facts + _SHAPES.get(component.shape, ""),
            used=used if used != str(count) and len(used) < 240 else "",
            pictures=[_shown(upright(face), alt, folder) for face, alt in _samples(group)],
        )


def _samples(group: Sequence[LaidOutPiece]) -> Iterator[tuple[Face, str]]:
    for laid in spread(fronts(group), _SHOWN_FRONTS):
        yield laid.front, laid.piece.label
    if backed := next((laid for laid in group if laid.back and laid.back is not laid.front), None):
        yield backed.back or backed.front, f"The back of {backed.piece.label}"


def _shown(face: Face, alt: str, folder: Folder) -> SitePicture:
    size = fitted(face, min(max(1.9 * max(face.width, face.height), 72), 320))
    return SitePicture(folder.picture_url(face), alt, f"piece {face.shape}", size)
