"""A Tabletop Simulator saved object, and its images."""

import hashlib
import json
import math
from collections.abc import Iterator
from typing import Any

from punchboard.core.lengths import Size
from punchboard.layout.face import LaidOutPiece
from punchboard.render.faces import Turned
from punchboard.render.formats import RenderJob
from punchboard.render.tabletop.images import CLEAR_BORDER, Crop, FaceGrid, blank, cell_size, drawn, hosted
from punchboard.render.tabletop.pieces import Alike, by_size, wording

State = dict[str, Any]

# What is fixed in each kind at scale 1, in table units; the rest follows its picture. The game documents
# none of it: these are modders' measures. Its own boards change size with the table, so ours are tiles.
_CARD_HEIGHT = 3.06
_TILE_HEIGHT = 2.0
_TOKEN_AREA = 14.0
#: A poker card has scale 1, and all else is in proportion to it.
_UNITS_PER_MM = _CARD_HEIGHT / 88.9

_TILE_TYPES = {"rect": 0, "hex": 1, "circle": 2}
_THICKNESS = 0.1
_PILE = 12
_ROW_UNITS = 40
_GAP_UNITS = 0.5
_LONGEST_DESCRIPTION = 1000
#: Names are read as BBCode, with `{en}` for translations, and neither has an escape.
_NO_MARKUP = str.maketrans("[]{}", "()()")


class _Album:
    """The images that a saved object needs, each once, with the stem of its file's name."""

    def __init__(self) -> None:
        self.stems: dict[FaceGrid, str] = {}
        self._sheets = 0

    def add(self, grid: FaceGrid, stem: str) -> FaceGrid:
        self.stems.setdefault(grid, stem)
        return grid

    def next_sheet_key(self) -> int:
        """Keys differ across decks, or cards would change their faces when two decks are stacked."""
        self._sheets += 1
        return self._sheets


def tts_files(job: RenderJob) -> Iterator[tuple[str, bytes]]:
    album, table = _Album(), _Table()
    for alike in by_size(job.laid_out):
        if alike.kind == "card":
            # Whichever way its cards are read, a deck is at most this large.
            table.lay([_deck(alike, album)], (max(alike.laid_out[0].piece.size),) * 2)
            continue
        no_back = Turned(blank(alike.laid_out[0].front))
        for laid in alike.laid_out:
            piece = _flat(alike, laid, no_back, album)
            for start in range(0, laid.copies, _PILE):
                table.lay([piece] * min(_PILE, laid.copies - start), Turned.as_read(laid.front).size)

    urls: dict[FaceGrid, str] = {}
    written = set()
    for grid, data in drawn(album.stems, job.progress):
        # The game caches images by address for good, so a changed image needs a new name.
        name = f"{album.stems[grid]}-{hashlib.sha256(data).hexdigest()[:12]}{grid.suffix}"
        urls[grid] = _url(job, name)
        if name not in written:
            written.add(name)
            yield f"tts/{name}", data
    save = {"SaveName": _plain(job.title), "LuaScript": "", "XmlUI": "", "ObjectStates": table.objects}
    yield f"tts/{job.name}.json", json.dumps(save, indent=1, default=urls.__getitem__).encode()


def _url(job: RenderJob, name: str) -> str:
    if job.base_url:
        return hosted(job.base_url, name)
    # The game wants the plain path, with nothing escaped.
    return "file:///" + (job.out.absolute() / "tts" / name).as_posix().removeprefix("/")


def _plain(text: str) -> str:
    return " ".join(text.translate(_NO_MARKUP).split())


def _state(kind: str, nickname: str, scale: float, *, turn: int = 180, flip: int = 0, **more: Any) -> State:
    transform: State = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": turn, "rotZ": flip}
    transform |= {"scaleX": round(scale, 4), "scaleY": 1, "scaleZ": round(scale, 4)}
    white = {"r": 1, "g": 1, "b": 1}
    return {"Name": kind, "Transform": transform, "Nickname": _plain(nickname), "ColorDiffuse": white, **more}


def _deck(alike: Alike, album: _Album) -> State:
    """Face down, with the first card on top. The game's cards are all upright: a wide one lies sideways."""
    name, _, laid_out = alike
    no_back = blank(laid_out[0].front)
    sides = [
        (Turned.as_read(laid.front).lying(False), Turned.as_read(laid.back or no_back).lying(False))
        for laid in laid_out
    ]
    pairs, alone = list(dict.fromkeys(sides)), alike.copies == 1
    scale = pairs[0][0].size[1] * _UNITS_PER_MM / _CARD_HEIGHT
    cell, columns, rows = cell_size(pairs[0][0])
    sheets: dict[int, State] = {}
    ids: dict[tuple[Turned, Turned], int] = {}
    for start in range(0, len(pairs), columns * rows):
        chunk = pairs[start : start + columns * rows]
        fronts, backs = zip(*chunk, strict=True)
        # The game's deck dialog takes no grid under 2 × 2.
        shape = (1, 1) if alone else (max(2, min(columns, len(chunk))), max(2, -(-len(chunk) // columns)))
        unique = len(set(backs)) > 1
        back = FaceGrid(backs, cell, shape) if unique else FaceGrid(backs[:1], cell)
        key = album.next_sheet_key()
        sheets[key] = {
            "FaceURL": album.add(FaceGrid(fronts, cell, shape), name),
            "BackURL": album.add(back, f"{name}-back"),
            "NumWidth": shape[0],
            "NumHeight": shape[1],
            "BackIsHidden": True,
            "UniqueBack": unique,
            "Type": 0,
        }
        ids |= {pair: 100 * key + slot for slot, pair in enumerate(chunk)}
    cards = []
    for laid, pair in zip(laid_out, sides, strict=True):
        # A card drawn from its deck must still know its sheet.
        own: State = {"CardID": ids[pair], "CustomDeck": {ids[pair] // 100: sheets[ids[pair] // 100]}}
        own |= {"Description": "\n".join(map(_plain, wording(laid)))[:_LONGEST_DESCRIPTION], "Hands": True}
        own |= _lying(Turned.as_read(laid.front).wide)
        cards += [_state("CardCustom" if alone else "Card", laid.piece.label, scale, **own)] * laid.copies
    if alone:
        return cards[0]
    contents: State = {
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": sheets,
        "ContainedObjects": cards,
        **_lying(all(card["SidewaysCard"] for card in cards)),
    }
    return _state("DeckCustom", alike.title, scale, flip=180, **contents)


def _lying(sideways: bool) -> State:
    return {"SidewaysCard": sideways, "turn": 90 if sideways else 180}


def _flat(alike: Alike, laid: LaidOutPiece, no_back: Turned, album: _Album) -> State:
    """A counter, tile or board. Only the game's tiles have an underside, so any piece with a back is one."""
    name, label, shape = alike.name, laid.piece.label, laid.front.shape
    front = Turned.as_read(laid.front)
    width, height = (side * _UNITS_PER_MM for side in front.size)
    if alike.kind == "counter" and not laid.back:
        grid = album.add(FaceGrid.of(front, "token"), name)
        area = width * height * math.prod(1 + 2 * CLEAR_BORDER / pixels for pixels in grid.cell)
        image = _image(
            grid, CustomToken={"Thickness": _THICKNESS, "MergeDistancePixels": 5, "Stackable": False}
        )
        return _state("Custom_Token", label, math.sqrt(area / _TOKEN_AREA), CustomImage=image)
    back = (Turned.as_read(laid.back) if laid.back else no_back).lying(front.wide)
    # The game's hex has its points at the sides of a square image.
    turn = 90 if shape == "hex" and not front.wide else 0
    crop: Crop = "square" if shape == "hex" else "trim"
    image = _image(
        album.add(FaceGrid.of(front._replace(turn=front.turn + turn), crop), name),
        ImageSecondaryURL=album.add(FaceGrid.of(back._replace(turn=back.turn - turn), crop), f"{name}-back"),
        CustomTile={"Type": _TILE_TYPES[shape], "Thickness": _THICKNESS, "Stackable": False, "Stretch": True},
    )
    scale = (max(width, height) if shape == "hex" else height) / _TILE_HEIGHT
    # A locked object cannot be turned over, nor taken off a pile.
    locked = alike.kind == "board" and not laid.back and laid.copies == 1
    return _state("Custom_Tile", label, scale, turn=180 - turn, CustomImage=image, Locked=locked)


def _image(top: FaceGrid, **more: Any) -> State:
    return {"ImageURL": top, "ImageSecondaryURL": "", "ImageScalar": 1, "WidthScale": 0, **more}


class _Table:
    """Sets piles out in rows, so that none lands on another."""

    def __init__(self) -> None:
        self.objects: list[State] = []
        self._x = self._z = self._depth = 0.0

    def lay(self, pile: list[State], size: Size) -> None:
        width, depth = (side * _UNITS_PER_MM + _GAP_UNITS for side in size)
        if self._x + width > _ROW_UNITS:
            self._x, self._z, self._depth = 0.0, self._z - self._depth, 0.0
        x, z = round(self._x + width / 2, 3), round(self._z - depth / 2, 3)
        for level, state in enumerate(pile):
            place = {"posX": x, "posY": round(1 + 1.5 * _THICKNESS * level, 3), "posZ": z}
            guid = f"{len(self.objects) + 1:06x}"
            self.objects.append({"GUID": guid, **state, "Transform": state["Transform"] | place})
        self._x, self._depth = self._x + width, max(self._depth, depth)
