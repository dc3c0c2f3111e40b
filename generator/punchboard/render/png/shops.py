"""The card sizes, bleed and safe zone of print shops."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from punchboard.core.diagnostics import GameError, Report, error, warning
from punchboard.core.lengths import MM_PER_INCH, Size
from punchboard.layout.face import Face, LaidOutPiece, Text
from punchboard.layout.findings import Finding
from punchboard.layout.preflight.lettering import clearance, lettering
from punchboard.render.faces import NamedFace, Turned
from punchboard.render.png.raster import View

DPI = 300
_MM_PER_PIXEL = MM_PER_INCH / DPI
#: A piece this near a shop's size is centred on it unscaled, and its bleed makes up the difference.
_TOLERANCE_MM = 1.0
#: A letter's box is wider than its ink by about this much.
_SLACK_MM = 0.2


class Card(NamedTuple):
    name: str
    #: Once cut, in pixels, lying as the shop wants it.
    width: int
    height: int
    shape: str = "rect"

    @property
    def size(self) -> Size:
        return self.width * _MM_PER_PIXEL, self.height * _MM_PER_PIXEL


class Shop(NamedTuple):
    title: str
    #: On each side, in pixels: past the cut, and inside it where text is not safe.
    bleed: float
    safe: float
    cards: tuple[Card, ...]


_USUAL = (
    Card("poker", 750, 1050),
    Card("bridge", 675, 1050),
    Card("tarot", 825, 1425),
    Card("mini", 525, 750),
    Card("square", 1050, 1050),
)
_GAME_CRAFTERS_OWN = (
    Card("Euro square", 825, 825),
    Card("small square", 750, 750),
    Card("jumbo", 1050, 1650),
    Card("domino", 525, 1050),
    Card("business", 600, 1050),
    Card("micro", 375, 525),
    Card("circle", 1050, 1050, "circle"),
    Card("hex", 1125, 975, "hex"),
)
SHOPS = {
    "game-crafter": Shop("The Game Crafter", 37.5, 37.5, _USUAL + _GAME_CRAFTERS_OWN),
    "mpc": Shop("MakePlayingCards", 36, 36, _USUAL),
}


def shop_view(name: str, named: NamedFace) -> View:
    """The face at the shop's pixel size. Raises GameError if the shop has no such card."""
    shop = SHOPS[name]
    if (card := _card(shop, named.face)) is None:
        raise _no_such_card(shop, named)
    width, height = (round(side + 2 * shop.bleed) for side in (card.width, card.height))
    # The shop flips a card about its long axis, so a back turns the other way to share the front's top.
    turned = Turned.as_read(named.face).lying(width > height, -90 if named.is_back else 90)
    return View(turned.sheet(width * _MM_PER_PIXEL, height * _MM_PER_PIXEL), (width, height))


def check_safe_zone(name: str, laid_out: Iterable[LaidOutPiece], report: Report) -> None:
    """Warns of text that the shop's cut may reach. That cut is the shop's own, not quite the piece's."""
    found: dict[Face, list[Finding]] = {}
    for laid in laid_out:
        for face in filter(None, (laid.front, laid.back)):
            if face not in found:
                found[face] = list(_unsafe(SHOPS[name], face))
            for finding in found[face]:
                finding.report(laid.piece, report)


def _unsafe(shop: Shop, face: Face) -> Iterator[Finding]:
    if (card := _card(shop, face)) is None:
        return
    width, height = sorted(card.size, reverse=face.width > face.height)
    right, down, safe = (width - face.width) / 2, (height - face.height) / 2, shop.safe * _MM_PER_PIXEL
    for text in (lettering(mark) for mark in face.marks if isinstance(mark, Text)):
        if text is None or "text-near-cut" in text.context.silenced:
            continue
        points = ((x + right, y + down) for quad in text.quads() for x, y in quad)
        gap = min((clearance(point, (width, height), face.shape) for point in points), default=math.inf)
        if gap < safe - _SLACK_MM:
            message = f"`{text.element.name}` comes within {max(gap, 0):.1f} mm of where {shop.title} cuts"
            hint = f"keep text {safe:.1f} mm inside the cut of its {width:.1f} × {height:.1f} mm card"
            yield Finding(warning("shop-safe-zone", message, text.element.place, hint))


def _card(shop: Shop, face: Face) -> Card | None:
    sides = sorted((face.width, face.height))
    for card in shop.cards:
        apart = max(abs(ours - theirs) for ours, theirs in zip(sides, sorted(card.size), strict=True))
        if face.shape == card.shape and apart <= _TOLERANCE_MM:
            return card
    return None


def _no_such_card(shop: Shop, named: NamedFace) -> GameError:
    face, component = named.face, named.piece.component
    alike = [card for card in shop.cards if card.shape == face.shape] or shop.cards
    sizes = ", ".join(f"{card.name} `{card.width / DPI:g}x{card.height / DPI:g}in`" for card in alike)
    shape = "" if face.shape == "rect" else f" {face.shape}"
    return GameError(
        error(
            "shop-size",
            f"`{component.name}` is a {face.width:g} × {face.height:g} mm{shape} piece, "
            f"which is not among the card sizes of {shop.title}",
            component.place,
            f"give it one of these sizes: {sizes}; or pick the other components with `--only`",
        )
    )
