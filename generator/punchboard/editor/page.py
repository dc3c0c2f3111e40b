"""The preview's one page. Its address holds all that the user has chosen."""

import math
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple, TypeVar
from urllib.parse import urlencode

from punchboard.checks.run import CheckResult
from punchboard.core.diagnostics import GameError
from punchboard.core.lengths import PAPERS
from punchboard.core.values import Value, as_text
from punchboard.editor.pictures import SAFE, TRIM, PictureStore, PreviewPicture
from punchboard.editor.session import Session
from punchboard.impose.model import Sheet
from punchboard.inventory.variants import describe
from punchboard.layout.face import Face, LaidOutPiece
from punchboard.pipeline.run import Kit, paper_used
from punchboard.render.html import counted, render_page
from punchboard.spec.model import SIDES, Game, PrintSettings

VIEWS = {"faces": "Faces", "backs": "Backs", "sheets": "Sheets", "rules": "Rulebook"}
_FACES_A_PAGE, _SHEETS_A_PAGE = 240, 24
#: Starts the name of an option in the address, where it could else be taken for one of ours.
_OPTION = "set."
T = TypeVar("T")


class Menu(NamedTuple):
    name: str
    label: str
    #: Value to what it is called.
    choices: Mapping[str, str]
    chosen: str


class Thumbnail(NamedTuple):
    picture: PreviewPicture
    caption: str
    note: str = ""
    faulty: bool = False


class Gallery(NamedTuple):
    """One page of pictures, under their headings."""

    summary: str
    groups: Sequence[tuple[str, Sequence[Thumbnail]]] = ()
    page: int = 1
    pages: int = 1


class CheckLine(NamedTuple):
    name: str
    status: str
    #: The variants that have this status, where others have another.
    variants: str
    message: str


def preview_page(session: Session, query: Mapping[str, str]) -> str:
    """A choice that the game does not offer, as after an edit, falls back to its default."""
    draft = session.latest is not None and session.latest is not session.good
    drafting = draft and ("draft" in query or session.good is None)
    run = session.latest if drafting else session.good
    game = run.game if run else None
    views = {name: label for name, label in VIEWS.items() if name != "rules" or (game and game.rulebook)}
    view = query["view"] if query.get("view") in views else "faces"
    chosen = _chosen(game, query) if game else {}
    faults = session.report.diagnostics
    gallery = Gallery("")
    if run:
        try:
            gallery = _gallery(run.kit(chosen), view, query, session.album)
        except GameError as failure:
            faults = tuple(dict.fromkeys((*faults, *failure.diagnostics)))
            gallery = Gallery("An error keeps this from being drawn.")

    def link(**changes: object) -> str:
        return "/?" + urlencode({key: value for key, value in {**query, **changes}.items() if value})

    return render_page(
        "preview.html",
        title=game.title if game else session.source.id,
        version=session.version,
        query=query,
        link=link,
        views=views,
        view=view,
        menus=_menus(game, chosen, view, query) if game else [],
        gallery=gallery,
        errors=[fault for fault in faults if fault.severity == "error"],
        warnings=[fault for fault in faults if fault.severity == "warning"],
        checks=_check_lines(session.report.checks, chosen),
        stale=run is not None and run is not session.latest,
        draft=draft,
        drafting=drafting,
        has_good=session.good is not None,
        trim=TRIM.hex,
        safe=SAFE.hex,
    )


def _chosen(game: Game, query: Mapping[str, str]) -> dict[str, Value]:
    chosen = {}
    for name, option in game.options.items():
        wanted = query.get(_OPTION + name) or None
        value = next((value for value in option.values if as_text(value) == wanted), option.default)
        if value is not None:
            chosen[name] = value
    return chosen


def _menus(game: Game, chosen: Mapping[str, Value], view: str, query: Mapping[str, str]) -> list[Menu]:
    menus = []
    for name, option in game.options.items():
        choices = {"": "all"} if option.default is None else {}
        choices |= {text: text for text in map(as_text, option.values)}
        menus.append(Menu(_OPTION + name, name.replace("_", " "), choices, as_text(chosen.get(name, ""))))
    if view in ("sheets", "rules"):
        for name, values in (("paper", PAPERS), ("sides", SIDES)):
            choices = {"": "default"} | {value: value for value in values}
            menus.append(Menu(name, name, choices, query.get(name, "")))
    return menus


def _gallery(kit: Kit, view: str, query: Mapping[str, str], album: PictureStore) -> Gallery:
    if not kit.laid_out:
        return Gallery("There are no pieces.")
    if view in ("faces", "backs"):
        return _faces(kit.laid_out, view == "backs", query, album)
    paper, sides = query.get("paper"), query.get("sides")
    imposition = kit.impose(
        PrintSettings(paper if paper in PAPERS else None, sides if sides in SIDES else None)
    )
    sheets = imposition.sheets if view == "sheets" else kit.rulebook(imposition)
    summary = counted(len(sheets), "page")
    if view == "sheets":
        papers = " and ".join(name.capitalize() for name in imposition.papers or [imposition.paper])
        summary += f" on {counted(paper_used(sheets), 'sheet')} of {papers} paper"
    some, page, pages = _paged(list(enumerate(sheets, 1)), _SHEETS_A_PAGE, query)
    guides = "guides" in query and view == "sheets"
    figures = [
        Thumbnail(album.sheet(sheet, guides), f"Page {number}", _note(sheet) if view == "sheets" else "")
        for number, sheet in some
    ]
    return Gallery(f"{summary}.", [("", figures)], page, pages)


def _note(sheet: Sheet) -> str:
    return {"front": "fronts", "back": "backs", "fold": "to fold"}[sheet.side]


def _faces(
    laid_out: Sequence[LaidOutPiece], backs: bool, query: Mapping[str, str], album: PictureStore
) -> Gallery:
    """Each distinct face of each component once, with the number of pieces that have it."""
    wanted = query.get("find", "").casefold().split()
    alike: dict[tuple[str, Face], list[LaidOutPiece]] = {}
    for laid in laid_out:
        face = laid.back if backs else laid.front
        if face and (not wanted or _mentions(laid, wanted)):
            alike.setdefault((laid.piece.component.name, face), []).append(laid)
    if not alike:
        return Gallery("No piece matches." if wanted else "No piece has a back.")

    def figure(face: Face, users: list[LaidOutPiece]) -> Thumbnail:
        piece, copies = users[0].piece, sum(laid.copies for laid in users)
        caption = piece.label if all(laid.piece is piece for laid in users) else f"{piece.label} and others"
        faulty = not backs and any(laid.faulty for laid in users)
        return Thumbnail(album.face(face, "guides" in query), caption, f"× {copies:,}", faulty)

    some, page, pages = _paged(list(alike.items()), _FACES_A_PAGE, query)
    groups = [
        (component.title, [figure(face, users) for (_, face), users in entries])
        for component, entries in groupby(some, key=lambda entry: entry[1][0].piece.component)
    ]
    pieces = sum(laid.copies for users in alike.values() for laid in users)
    summary = f"{counted(len(alike), 'back' if backs else 'face')} on {counted(pieces, 'piece')}."
    return Gallery(summary, groups, page, pages)


def _mentions(laid: LaidOutPiece, words: Sequence[str]) -> bool:
    piece = laid.piece
    text = " ".join([piece.component.title, piece.label, *map(as_text, piece.fields.values())]).casefold()
    return all(word in text for word in words)


def _paged(entries: Sequence[T], size: int, query: Mapping[str, str]) -> tuple[Sequence[T], int, int]:
    pages, typed = max(1, math.ceil(len(entries) / size)), query.get("page", "")[:9]
    page = min(max(int(typed), 1), pages) if typed.isdecimal() else 1
    return entries[(page - 1) * size : page * size], page, pages


def _check_lines(results: Sequence[CheckResult], chosen: Mapping[str, Value]) -> list[CheckLine]:
    """One line for each check, with its worst result among the variants shown. The worst come first."""
    order = ("failed", "waived", "passed")
    by_name: dict[str, list[CheckResult]] = {}
    for result in results:
        if all(result.options.get(name, value) == value for name, value in chosen.items()):
            by_name.setdefault(result.name, []).append(result)
    lines = []
    for name, runs in by_name.items():
        worst = min(runs, key=lambda run: order.index(run.status))
        some = [run.options for run in runs if run.status == worst.status]
        variants = describe(some, [run.options for run in runs]) if len(some) < len(runs) else ""
        # A failure's own message is among the errors already.
        lines.append(CheckLine(name, worst.status, variants, worst.message * (worst.status == "waived")))
    return sorted(lines, key=lambda line: order.index(line.status))
