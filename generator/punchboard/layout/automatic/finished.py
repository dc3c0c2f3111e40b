"""A picture that is a whole face."""

from punchboard.core.diagnostics import GameError
from punchboard.core.values import Value
from punchboard.inventory.model import Piece
from punchboard.pictures.library import Pictures


def finished_values(name: str, piece: Piece, way: int, pictures: Pictures) -> dict[str, Value]:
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
