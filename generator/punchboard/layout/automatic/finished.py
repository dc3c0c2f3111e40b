"""A picture that is a whole face."""

from punchboard.core.diagnostics import GameError
from punchboard.core.values import Value, as_text
from punchboard.inventory.model import Piece
from punchboard.pictures.library import Pictures


def finished_front(piece: Piece, pictures: Pictures) -> dict[str, Value] | None:
    name = _named(piece, "front")
    return _values(name, piece, 1, pictures) if name else None


def finished_back(piece: Piece, pictures: Pictures) -> dict[str, Value] | None:
    """Its own, or else the one for all."""
    name = _named(piece, "back") or piece.component.table.back
    return _values(name, piece, -1, pictures) if name else None


def _named(piece: Piece, side: str) -> str:
    component = piece.component
    if not (component.guess or component.table.pictures or component.roles):
        return ""
    given = next((name for name, role in component.roles.items() if role == side), "")
    return as_text(piece.fields.get(given or component.reading.field(side), ""))


def _values(name: str, piece: Piece, way: int, pictures: Pictures) -> dict[str, Value]:
    """The values of the `picture` layout. One that lies the other way from the piece is turned.

    `way` is 1 for a front and -1 for a back.
    """
    component = piece.component
    try:
        picture = pictures.load(component.table.folder / name, piece.place)
        turned = (picture.width - picture.height) * (piece.size[0] - piece.size[1]) < 0
    except GameError:
        turned = False  # drawing it reports the fault
    return {"image": name, "image_bleed": component.image_bleed, "turn": -90 * way * turned}
