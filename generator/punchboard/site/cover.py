"""A game's picture: some of its pieces, laid out on a table of its own colour."""

import colorsys
import math
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple, TypeVar

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from punchboard.layout.face import Face, LaidOutPiece
from punchboard.render.faces import by_component
from punchboard.rulebook.figures import upright
from punchboard.site.files import face_pixels

WIDTH, HEIGHT = 1080, 720
#: By the longer side, in mm: under the first a piece is a token, and over the second a board.
_TOKEN, _BOARD = 42.0, 135.0

T = TypeVar("T")


class _Spot(NamedTuple):
    face: Face
    #: Its centre and its longer side, in pixels, and its turn in degrees clockwise.
    x: float
    y: float
    side: float
    turn: float


def spread(things: Sequence[T], most: int) -> list[T]:
    """Up to `most`, evenly from the first to the last."""
    if len(things) <= most:
        return list(things)
    return [things[index * (len(things) - 1) // max(most - 1, 1)] for index in range(most)]


def cover(laid_out: Sequence[LaidOutPiece]) -> Image.Image:
    spots = list(_arrange(laid_out))
    pieces = [_cut(spot) for spot in spots]
    table = Image.new("RGB", (WIDTH, HEIGHT), _table_color(pieces))
    for spot, piece in zip(spots, pieces, strict=True):
        corner = (round(spot.x - piece.width / 2), round(spot.y - piece.height / 2))
        shadow = piece.getchannel("A").filter(ImageFilter.BoxBlur(7)).point(lambda alpha: alpha * 2 // 5)
        table.paste((0, 0, 0), (corner[0] + 2, corner[1] + 6), shadow)
        table.paste(piece, corner, piece)
    return table


def _arrange(laid_out: Sequence[LaidOutPiece]) -> Iterator[_Spot]:
    """From the bottom up: boards, a fan of cards, a row of tokens."""
    groups = sorted((group for _, group in by_component(laid_out)), key=lambda g: -sum(p.copies for p in g))
    decks = [group for group in groups if _TOKEN <= _side(group) <= _BOARD]
    boards = sorted((group for group in groups if _side(group) > _BOARD), key=lambda group: -_side(group))
    if decks:  # a strip would leave most of a board's place empty
        boards = [group for group in boards if 2.5 * min(group[0].piece.size) > _side(group)]
    large = _sample(boards, 1 if decks else 2)
    cards = _sample(decks, 3 if large else 4)
    if decks and (back := decks[0][0].back):
        cards.insert(0, upright(back))
    small = [group for group in groups if _side(group) < _TOKEN]
    tokens = _sample(small, 7 if large or cards else 12)
    middle = HEIGHT * (0.43 if tokens else 0.5)

    for step, face in _centred(large):
        side = min(620 / face.width, (540 if tokens else 620) / face.height) * max(face.width, face.height)
        yield _Spot(face, 370 if cards else WIDTH / 2 + 380 * step, middle + 10, side, 8 * step or -4)
    x, y, side, gap = (750, middle + 50, 320, 105) if large else (WIDTH / 2, middle - 12, 384, 162)
    for step, face in _centred(cards):
        squat = min(1.0, 0.8 * max(face.width, face.height) / face.width)
        yield _Spot(face, x + gap * step, y + gap / 14 * step**2, side * squat, 8 * step)
    if large or cards:
        for step, face in _centred(tokens):
            yield _Spot(
                face, WIDTH / 2 + 138 * step, 628 - 9 * math.cos(step * math.pi), 116, 7 * math.sin(step * 2)
            )
        return
    across = math.ceil(math.sqrt(len(tokens) * 4 / 3))
    pitch = min(340, 880 / across)
    for down, row in _centred([tokens[start : start + across] for start in range(0, len(tokens), across)]):
        for step, face in _centred(row):
            yield _Spot(
                face,
                WIDTH / 2 + pitch * step,
                HEIGHT / 2 + pitch * down,
                pitch * 0.82,
                6 * math.sin(2 * step + down),
            )


def _side(group: Sequence[LaidOutPiece]) -> float:
    return max(group[0].front.width, group[0].front.height)


def _centred(things: Sequence[T]) -> Iterator[tuple[float, T]]:
    return ((index - (len(things) - 1) / 2, thing) for index, thing in enumerate(things))


def fronts(group: Sequence[LaidOutPiece]) -> list[LaidOutPiece]:
    """Each piece once, so that marks and serial numbers do not show it twice."""
    firsts: dict[int, LaidOutPiece] = {}
    for laid in group:
        firsts.setdefault(laid.piece.number, laid)
    return list({laid.front: laid for laid in firsts.values()}.values())


def _sample(groups: Sequence[Sequence[LaidOutPiece]], most: int) -> list[Face]:
    """Fronts from each component in turn."""
    turns = zip_longest(*(spread(fronts(group), most) for group in groups[:most]))
    return [upright(laid.front) for laid in [laid for turn in turns for laid in turn if laid][:most]]


def _cut(spot: _Spot) -> Image.Image:
    """The piece with rounded corners, turned, and with room around it for its shadow."""
    # Twice the size, because turning does not smooth edges.
    pixels = face_pixels(spot.face, 2 * spot.side).convert("RGBA")
    corners = Image.new("L", pixels.size)
    radius = min(pixels.size) * (0.01 if max(spot.face.width, spot.face.height) > _BOARD else 0.045)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, pixels.width - 1, pixels.height - 1), radius, 255)
    pixels.putalpha(ImageChops.darker(pixels.getchannel("A"), corners))
    turned = pixels.rotate(-spot.turn, Image.Resampling.BILINEAR, expand=True)
    return turned.crop((-20, -20, turned.width + 20, turned.height + 20)).reduce(2)


def _table_color(pieces: Sequence[Image.Image]) -> tuple[int, int, int]:
    """A deep shade of the hue that the pieces have most of."""
    hues = [0.0] * 24
    for piece in pieces:
        data = piece.resize((24, 24), Image.Resampling.NEAREST).tobytes()
        for red, green, blue, alpha in zip(*(data[channel::4] for channel in range(4)), strict=True):
            hue, saturation, value = colorsys.rgb_to_hsv(red / 255, green / 255, blue / 255)
            hues[round(hue * 24) % 24] += alpha * saturation**2 * value
    hues[2:5] = [0.0] * 3  # a deep yellow is mud
    hue = hues.index(max(hues)) / 24 if any(hues) else 0.5
    red, green, blue = (round(255 * part) for part in colorsys.hls_to_rgb(hue, 0.34, 0.26))
    return red, green, blue
