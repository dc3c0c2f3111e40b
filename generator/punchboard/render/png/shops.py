"""The card sizes and bleed of print shops."""

from typing import TYPE_CHECKING, NamedTuple

from punchboard.core.diagnostics import GameError, error
from punchboard.core.geometry import rotation, then, translation
from punchboard.core.lengths import MM_PER_INCH
from punchboard.impose.model import Placement, Sheet
from punchboard.render.faces import NamedFace

if TYPE_CHECKING:
    from punchboard.render.png.raster import View

DPI = 300
_MM_PER_PIXEL = MM_PER_INCH / DPI
#: A piece this near a shop's size is centred on it unscaled, and its bleed makes up the difference.
_TOLERANCE_MM = 1.0
#: Once cut, in pixels.
_CARDS = {
    "poker": (750, 1050),
    "bridge": (675, 1050),
    "tarot": (825, 1425),
    "mini": (525, 750),
    "square": (1050, 1050),
}


class Shop(NamedTuple):
    title: str
    #: On each side, in pixels.
    bleed: float


SHOPS = {"game-crafter": Shop("The Game Crafter", 37.5), "mpc": Shop("MakePlayingCards", 36)}


def shop_view(name: str, named: NamedFace) -> "View":
    """The face upright at the shop's pixel size. Raises GameError if the shop has no such card."""
    from punchboard.render.png.raster import View

    shop, face = SHOPS[name], named.face
    width, height = (round(side + 2 * shop.bleed) for side in _card(shop, named))
    page = width * _MM_PER_PIXEL, height * _MM_PER_PIXEL
    placed = translation((page[0] - face.width) / 2, (page[1] - face.height) / 2)
    if face.width > face.height and width != height:
        # The shop flips a card about its long axis, so a back turns the other way to share the front's top.
        placed = then(placed, rotation(-90 if named.is_back else 90, (page[0] / 2, page[1] / 2)))
    return View(Sheet(*page, (Placement(face, placed),)), (width, height))


def _card(shop: Shop, named: NamedFace) -> tuple[int, int]:
    face, component = named.face, named.piece.component
    sides = sorted((face.width, face.height))
    for card in _CARDS.values():
        apart = max(abs(side - pixels * _MM_PER_PIXEL) for side, pixels in zip(sides, card, strict=True))
        if face.shape == "rect" and apart <= _TOLERANCE_MM:
            return card
    sizes = ", ".join(
        f"{name} `{width / DPI:g}x{height / DPI:g}in`" for name, (width, height) in _CARDS.items()
    )
    shape = "" if face.shape == "rect" else f" {face.shape}"
    raise GameError(
        error(
            "shop-size",
            f"`{component.name}` is a {face.width:g} × {face.height:g} mm{shape} piece, "
            f"which is not among the card sizes of {shop.title}",
            component.place,
            f"give it one of these sizes: {sizes}; or pick the other components with `--only`",
        )
    )
