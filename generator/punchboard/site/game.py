"""One game's pages: a page for each edition, with its PDFs and pictures."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple
from urllib.parse import quote

from punchboard.core.geometry import whole_pixels
from punchboard.core.values import Value, as_text
from punchboard.core.words import untranslated
from punchboard.inventory.labels import how_many, listed
from punchboard.layout.face import Face, LaidOutPiece
from punchboard.pipeline.run import Kit
from punchboard.render.faces import by_component
from punchboard.render.html import render_page
from punchboard.rulebook.document import capitalised
from punchboard.rulebook.figures import upright
from punchboard.rulebook.html import rulebook_html
from punchboard.site.cover import HEIGHT, WIDTH, cover, fronts, spread
from punchboard.site.downloads import Offer, sheet_range, write_offers, write_table
from punchboard.site.editions import edition_names, language, page_words, players
from punchboard.site.files import Folder
from punchboard.site.plan import Edition
from punchboard.site.rules import Rules, page_rules
from punchboard.spec.minutes import Minutes

_SHOWN_FRONTS = 5
_SHAPES = {"circle": ", round", "hex": ", hexagonal"}


class Masthead(NamedTuple):
    """What every page of a site shows."""

    title: str
    #: Where games can be made, if the site says.
    editor_url: str

    def editor_link(self, depth: int) -> str:
        """From a page this many folders down."""
        absolute = self.editor_url.lower().startswith(("/", "http://", "https://"))
        return self.editor_url and ("" if absolute else "../" * depth) + self.editor_url


class SitePicture(NamedTuple):
    url: str
    alt: str
    kind: str
    size: tuple[int, int]
    #: What it opens as.
    large: str = ""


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
    #: Each count that any edition serves.
    player_counts: tuple[Value, ...]
    minutes: Minutes | None
    estimated: bool
    cover: SitePicture
    sheets: str

    @property
    def players(self) -> str:
        return players(listed(self.player_counts, " or ")) if self.player_counts else ""

    @property
    def time(self) -> str:
        return f"{self.minutes} minutes{' (estimated)' * self.estimated}" if self.minutes else ""


def write_game(
    editions: Sequence[Edition], folder: Folder, masthead: Masthead, box_done: Callable[[], None]
) -> IndexEntry:
    pages = [
        f"{folder.claim(e.full.kit.name if index else 'index')}.html" for index, e in enumerate(editions)
    ]
    links = list(zip(map(quote, pages), edition_names([e.options for e in editions]), strict=True))
    listings: list[IndexEntry] = []
    every_offer: list[Offer] = []
    for page, edition in zip(pages, editions, strict=True):
        kit, game = edition.full.kit, edition.full.kit.game
        offers = write_offers(edition, folder, box_done)
        listing = IndexEntry(
            folder=quote(folder.name),
            title=kit.say(game.title),
            description=game.description and page_words(kit)(game.description),
            player_counts=_player_counts([edition]),
            minutes=game.minutes,
            estimated=game.minutes_estimated,
            cover=SitePicture(
                folder.image(cover(kit.laid_out)), f"Pieces of {game.title}", "cover", (WIDTH, HEIGHT)
            ),
            sheets=sheet_range(offers),
        )
        html = render_page(
            "site_game.html",
            site_title=masthead.title,
            editor_url=masthead.editor_link(1),
            listing=listing,
            version=game.version,
            designers=listed(game.designers, " and ") if game.designers else "",
            editions=links if len(links) > 1 else [],
            player_pages=_player_pages(edition, editions, pages),
            here=quote(page),
            offers=offers,
            table=write_table(edition, folder),
            parts=list(_parts(kit, folder)),
            rules=_rules(kit, folder),
            language=language(edition.options),
            translated=page_words(kit) is not untranslated,
            file_size=file_size,
        )
        folder.page(page, html)
        listings.append(listing)
        every_offer += offers
    return listings[0]._replace(player_counts=_player_counts(editions), sheets=sheet_range(every_offer))


def file_size(size: int) -> str:
    return f"{max(1, round(size / 1000))} kB" if size < 999_500 else f"{size / 1e6:.1f} MB"


def _player_counts(editions: Sequence[Edition]) -> tuple[Value, ...]:
    variants = (variant for edition in editions for variant in edition.full.kit.inventory.variants)
    return tuple(variant["players"] for variant in variants if "players" in variant)


def _player_pages(here: Edition, editions: Sequence[Edition], pages: Sequence[str]) -> list[tuple[str, str]]:
    """Where `players` has a default, each count is an edition: the page of each, with all else as here."""
    if "players" not in here.options:
        return []
    wanted = [{**here.options, "players": count} for count in here.full.kit.game.options["players"].values]
    return [
        (quote(page), as_text(options["players"]))
        for options in wanted
        for page, edition in zip(pages, editions, strict=True)
        if dict(edition.options) == options
    ]


def _rules(kit: Kit, folder: Folder) -> Rules | None:
    if (source := kit.rulebook_source) is None:
        return None
    layout_run, report = kit.run.layout_run, kit.run.report
    html = rulebook_html(
        kit.game, source, kit.inventory, kit.laid_out, layout_run, report, folder.picture_url
    )
    return page_rules(html, folder.large_url)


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
    size = whole_pixels((face.width, face.height), min(max(1.9 * max(face.width, face.height), 72), 320))
    url = folder.picture_url(face)
    return SitePicture(url, alt, f"piece {face.shape}", size, folder.large_url(url))
