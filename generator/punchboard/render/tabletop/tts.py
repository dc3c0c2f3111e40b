"""A Tabletop Simulator saved object, and its images."""

import json
from collections.abc import Iterator
from typing import Any

from punchboard.layout.face import Face, LaidOutPiece
from punchboard.render.faces import by_component
from punchboard.render.formats import RenderJob
from punchboard.render.tabletop.images import Crop, FaceGrid, Images, cell_size

State = dict[str, Any]

# How large each kind is at scale 1, in table units. The game documents none: these are modders' measures.
_CARD_HEIGHT = 3.06
_TILE_SHORT_SIDE = 2.0
_TOKEN_LONG_SIDE = 3.7
_BOARD_HEIGHT = 23.4
#: A poker card has scale 1, and all else is in proportion to it.
_UNITS_PER_MM = _CARD_HEIGHT / 88.9

_LARGEST_COUNTER_MM = 38
_SMALLEST_SQUARE_CARD_MM = 60
_LARGEST_CARD_MM = 155
_TILE_TYPES = {"rect": 0, "hex": 1, "circle": 2}
_THICKNESS = 0.1
_PILE = 12
_ROW_UNITS = 40
_GAP_UNITS = 0.5
#: Names are read as BBCode, with `{en}` for translations, and neither has an escape.
_NO_MARKUP = str.maketrans("[]{}", "()()")


def tts_files(job: RenderJob) -> Iterator[tuple[str, bytes]]:
    album, table = Images(), _Table()
    for name, laid_out in by_component(job.laid_out):
        by_size: dict[tuple[float, float], list[LaidOutPiece]] = {}
        for laid in laid_out:
            by_size.setdefault((laid.front.width, laid.front.height), []).append(laid)
        for alike in by_size.values():
            face = alike[0].front
            if (kind := _kind(face)) == "card":
                table.lay([_deck(name, alike, album)], face)
                continue
            for laid in alike:
                piece = _flat(kind, name, laid, album)
                for start in range(0, laid.copies, _PILE):
                    table.lay([piece] * min(_PILE, laid.copies - start), face)

    urls = {}
    for done, (grid, name, data) in enumerate(album.files(), 1):
        urls[grid] = _url(job, name)
        if data:
            yield f"tts/{name}", data
        if job.progress:
            job.progress(done, len(album))
    save = {"SaveName": _plain(job.title), "LuaScript": "", "XmlUI": "", "ObjectStates": table.objects}
    yield f"tts/{job.name}.json", json.dumps(save, indent=1, default=urls.__getitem__).encode()


def _url(job: RenderJob, name: str) -> str:
    if job.base_url:
        from urllib.parse import quote

        return f"{job.base_url.rstrip('/')}/{quote(name)}"
    # The game wants the plain path, with nothing escaped.
    return "file:///" + (job.out.absolute() / "tts" / name).as_posix().removeprefix("/")


def _kind(face: Face) -> str:
    short, long = sorted((face.width, face.height))
    if long > _LARGEST_CARD_MM:
        return "board"
    if long <= _LARGEST_COUNTER_MM:
        return "counter"
    small = short <= _LARGEST_COUNTER_MM or long < _SMALLEST_SQUARE_CARD_MM
    return "tile" if small or face.shape != "rect" else "card"


def _plain(text: str) -> str:
    return " ".join(text.translate(_NO_MARKUP).split())


def _state(kind: str, nickname: str, scale: float, *, turn: int = 180, flip: int = 0, **more: Any) -> State:
    transform: State = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": turn, "rotZ": flip}
    transform |= {"scaleX": round(scale, 4), "scaleY": 1, "scaleZ": round(scale, 4)}
    white = {"r": 1, "g": 1, "b": 1}
    return {"Name": kind, "Transform": transform, "Nickname": _plain(nickname), "ColorDiffuse": white, **more}


def _deck(name: str, laid_out: list[LaidOutPiece], album: Images) -> State:
    """Face down, with the first card on top."""
    face = laid_out[0].front
    scale = face.height * _UNITS_PER_MM / _CARD_HEIGHT
    blank = album.blank(face)
    pairs = list(dict.fromkeys((laid.front, laid.back or blank) for laid in laid_out))
    alone = sum(laid.copies for laid in laid_out) == 1
    cell, columns, rows = cell_size(face)
    sheets: dict[int, State] = {}
    ids: dict[tuple[Face, Face], int] = {}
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
    for laid in laid_out:
        card = ids[laid.front, laid.back or blank]
        # A card drawn from its deck must still know its sheet.
        own: State = {"CardID": card, "CustomDeck": {card // 100: sheets[card // 100]}, "Hands": True}
        cards += [_state("CardCustom" if alone else "Card", laid.piece.label, scale, **own)] * laid.copies
    if alone:
        return cards[0]
    contents: State = {
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": sheets,
        "ContainedObjects": cards,
    }
    return _state("DeckCustom", laid_out[0].piece.component.title, scale, flip=180, **contents)


def _flat(kind: str, name: str, laid: LaidOutPiece, album: Images) -> State:
    """A counter, tile or board. Only the game's tiles have an underside, so any piece with a back is one."""
    face, label = laid.front, laid.piece.label
    width, height = face.width * _UNITS_PER_MM, face.height * _UNITS_PER_MM
    if kind == "counter" and not laid.back:
        token = {"Thickness": _THICKNESS, "MergeDistancePixels": 5, "Stackable": False}
        image = _image(album.add(FaceGrid.of(face, "cut"), name), CustomToken=token)
        return _state("Custom_Token", label, max(width, height) / _TOKEN_LONG_SIDE, CustomImage=image)
    if kind == "board" and not laid.back and face.shape == "rect":
        image = _image(album.add(FaceGrid.of(face), name), WidthScale=round(width / height, 5))
        return _state("Custom_Board", label, height / _BOARD_HEIGHT, CustomImage=image, Locked=True)
    # The game's hex has its points at the sides of a square image.
    is_hex = face.shape == "hex"
    turn = 90 if is_hex and face.height >= face.width else 0
    crop: Crop = "square" if is_hex else "trim"
    image = _image(
        album.add(FaceGrid.of(face, crop, turn), name),
        ImageSecondaryURL=album.add(FaceGrid.of(laid.back or album.blank(face), crop, -turn), f"{name}-back"),
        CustomTile={
            "Type": _TILE_TYPES[face.shape],
            "Thickness": _THICKNESS,
            "Stackable": False,
            "Stretch": True,
        },
    )
    side = max(width, height) if is_hex else min(width, height)
    return _state("Custom_Tile", label, side / _TILE_SHORT_SIDE, turn=180 - turn, CustomImage=image)


def _image(top: FaceGrid, **more: Any) -> State:
    return {"ImageURL": top, "ImageSecondaryURL": "", "ImageScalar": 1, "WidthScale": 0, **more}


class _Table:
    """Sets piles out in rows, so that none lands on another."""

    def __init__(self) -> None:
        self.objects: list[State] = []
        self._x = self._z = self._depth = 0.0

    def lay(self, pile: list[State], face: Face) -> None:
        # The game puts a crop around a board.
        margin = 1.15 if pile[0]["Name"] == "Custom_Board" else 1
        width, depth = (side * _UNITS_PER_MM * margin + _GAP_UNITS for side in (face.width, face.height))
        if self._x + width > _ROW_UNITS:
            self._x, self._z, self._depth = 0.0, self._z - self._depth, 0.0
        x, z = round(self._x + width / 2, 3), round(self._z - depth / 2, 3)
        for level, state in enumerate(pile):
            place = {"posX": x, "posY": round(1 + 1.5 * _THICKNESS * level, 3), "posZ": z}
            guid = f"{len(self.objects) + 1:06x}"
            self.objects.append({"GUID": guid, **state, "Transform": state["Transform"] | place})
        self._x, self._depth = self._x + width, max(self._depth, depth)
