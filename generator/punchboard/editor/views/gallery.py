"""Every distinct face or back, a page at a time."""

import math
from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar

from punchboard.core.values import as_text
from punchboard.editor.drawn import pieces_of
from punchboard.editor.messages import Json, Message
from punchboard.editor.session import Session
from punchboard.editor.wording import matches
from punchboard.inventory.model import Piece
from punchboard.layout.face import Face, LaidOutPiece
from punchboard.render.html import counted

_FACES_A_PAGE = 240
T = TypeVar("T")


def gallery(session: Session, message: Message) -> Json | None:
    """None until the game is checked, since that lays it out."""
    if session.checking:
        return None
    revision, backs, find = session.revision(message), message.flag("back"), message.text("find").strip()
    kit = revision.kit(message)
    laid_out = kit.laid_out
    faults = {id(piece): finding.diagnostic.severity for piece, finding in revision.findings()}
    alike: dict[tuple[str, Face], list[LaidOutPiece]] = {}
    for laid in laid_out:
        face = laid.back if backs else laid.front
        wanted = not message.flag("faulty") or laid.faulty or id(laid.piece) in faults
        if face and wanted and (not find or matches(_words(laid.piece), find)):
            alike.setdefault((laid.piece.component.name, face), []).append(laid)
    indexes = {
        id(piece): index
        for component in revision.game.components.values()
        for index, piece in enumerate(pieces_of(kit.inventory, component))
    }

    def figure(face: Face, users: list[LaidOutPiece]) -> Json:
        piece = users[0].piece
        warned = any(id(laid.piece) in faults for laid in users)
        fault = "error" if any(laid.faulty for laid in users) else "warning" * warned
        return {
            "picture": session.pictures.face(face, message.flag("guides"))._asdict(),
            "caption": piece.label
            if all(laid.piece is piece for laid in users)
            else f"{piece.label} and others",
            "note": f"× {sum(laid.copies for laid in users):,}",
            "fault": "" if backs else fault,
            "index": indexes[id(piece)],
        }

    some, page, pages = paged(list(alike.items()), _FACES_A_PAGE, message)
    groups = [
        {
            "component": part.name,
            "title": part.title,
            "figures": [figure(key[1], users) for key, users in entries],
        }
        for part, entries in groupby(some, key=lambda entry: entry[1][0].piece.component)
    ]
    pieces = sum(laid.copies for users in alike.values() for laid in users)
    summary = f"{counted(len(alike), 'back' if backs else 'face')} on {counted(pieces, 'piece')}."
    if not alike:
        summary = "No piece matches." if find else "No piece has a fault." if message.flag("faulty") else ""
        summary = summary or ("No piece has a back." if laid_out else "There are no pieces.")
    return {"summary": summary, "groups": groups, "page": page, "pages": pages}


def paged(entries: Sequence[T], size: int, message: Message) -> tuple[Sequence[T], int, int]:
    pages = max(1, math.ceil(len(entries) / size))
    page = min(max(message.whole("page", 1), 1), pages)
    return entries[(page - 1) * size : page * size], page, pages


def _words(piece: Piece) -> str:
    return " ".join([piece.component.title, piece.label, *map(as_text, piece.fields.values())])
