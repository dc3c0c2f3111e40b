"""A table for VirtualTabletop.io: a zip of its widgets and their images."""

import json
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from io import BytesIO
from typing import Any

from PIL import Image

from punchboard.core.diagnostics import GameError, error
from punchboard.core.geometry import Box
from punchboard.layout.face import Face, LaidOutPiece
from punchboard.render.faces import Turned
from punchboard.render.formats import RenderJob
from punchboard.render.tabletop.images import FaceGrid, drawn
from punchboard.render.tabletop.setting import BUTTON, CAPTION, PADDING, Place, set_out
from punchboard.rulebook.document import capitalised

Widget = dict[str, Any]

_VERSION = 16
#: What the server takes.
_MOST_STATE_BYTES, _MOST_ASSET_BYTES = 20 * 2**20, 10 * 2**20
#: A piece under the pointer is shown about this many pixels long, unless it is longer already.
_ENLARGED = {"card": 480, "tile": 300, "counter": 130, "board": 800}
#: Of the pixels that a 3D table gets. That is still twice what the screen shows.
_DETAIL = 0.75
_DIE = 46
_SLATE = "#34495e"


def vtt_files(job: RenderJob) -> Iterator[tuple[str, bytes]]:
    yield f"{job.name}.vtt", write_vtt({"": job.laid_out}, job.title, job.author, job.progress)


def write_vtt(
    variants: Mapping[str, Sequence[LaidOutPiece]],
    title: str,
    author: str,
    progress: Callable[[int, int], None] | None = None,
) -> bytes:
    """With a table for each variant, by its name. They share their images."""
    tables = {name: _set_table(laid_out) for name, laid_out in variants.items()}
    images = [image for table in tables.values() for image in table.images]
    addresses, files = {}, {}
    for grid, data in drawn(images, progress, _webp):
        checksum = zlib.crc32(data)
        name = f"assets/{checksum - (checksum >> 31 << 32)}_{len(data)}"  # the server reads it as signed
        addresses[grid], files[name] = f"/{name}", data
    states = {}
    for number, (variant, table) in enumerate(tables.items()):
        info = {"name": title, "image": images[0], "attribution": author, "variant": variant}
        widgets = {"_meta": {"version": _VERSION, "info": info}, **table.widgets}
        state = json.dumps(widgets, separators=(",", ":"), default=addresses.__getitem__).encode()
        if len(state) >= _MOST_STATE_BYTES or max(map(len, files.values())) >= _MOST_ASSET_BYTES:
            raise _too_much(variants[variant])
        states[f"{number}.json"] = state
    buffer = BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in (states | files).items():
            entry = zipfile.ZipInfo(name)  # with no date, and below the same on any system
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED if name in states else zipfile.ZIP_STORED)
    return buffer.getvalue()


def _set_table(laid_out: Sequence[LaidOutPiece]) -> "_Table":
    if (setting := set_out(laid_out)) is None:
        raise _too_much(laid_out)
    table = _Table(setting.scale)
    for number, (place, box) in enumerate(setting.places, 1):
        name = f"{place.alike.name}-{number}"
        {"board": table.board, "deck": table.deck, "stack": table.stack}[place.role](name, place, box)
    table.hand(setting.hand)
    return table


def _webp(_: FaceGrid, pixels: Image.Image) -> bytes:
    buffer = BytesIO()
    pixels.save(buffer, "WEBP", quality=86, method=1)
    return buffer.getvalue()


def _too_much(laid_out: Sequence[LaidOutPiece]) -> GameError:
    message = "the game is more than one table of VirtualTabletop.io can hold"
    hint = "pick a part of it with `--only` or `--where`"
    return GameError(error("limit-exceeded", message, laid_out[0].piece.component.place, hint))


def _at(box: Box) -> Widget:
    return {key: round(value) for key, value in box._asdict().items()}


class _Table:
    def __init__(self, scale: float) -> None:
        self._scale = scale
        self.widgets: dict[str, Widget] = {}
        self.images: list[FaceGrid] = []

    def _add(self, name: str, **properties: Any) -> str:
        self.widgets[name] = {"id": name, "z": len(self.widgets), **properties}
        return name

    def _image(self, face: Face, wide: bool) -> FaceGrid:
        self.images.append(FaceGrid.of(Turned.as_read(face).lying(wide), "cut", _DETAIL))
        return self.images[-1]

    def _pixels(self, place: Place) -> tuple[int, int]:
        width, height = place.size
        return round(width * self._scale), round(height * self._scale)

    def _button(self, name: str, text: str, box: Box, routine: list[Widget]) -> None:
        look = {"borderRadius": 6, "css": "font-size: 13px"}
        self._add(name, type="button", text=text, clickRoutine=routine, **look, **_at(box))

    def board(self, name: str, place: Place, box: Box) -> None:
        (laid,), (width, height) = place.laid_out, self._pixels(place)
        faces = [{"image": self._image(face, width > height)} for face in (laid.front, laid.back) if face]
        still = {"layer": -4, "movable": False, "clickable": False, **_at(box._replace(height=height))}
        # Only a small one is enlarged, since a large one is always under the pointer.
        if max(width, height) < _ENLARGED["card"]:
            still["enlarge"] = 2
        self._add(name, **still, **({"faces": faces} if laid.back else faces[0]))
        if laid.back:
            flip = [{"func": "FLIP", "collection": [name]}]
            self._button(f"{name}-turn", "Turn over", Box(box.x, box.bottom - BUTTON, 100, BUTTON), flip)

    def deck(self, name: str, place: Place, box: Box) -> None:
        width, height = (side + 2 * PADDING for side in self._pixels(place))
        caption = _at(box._replace(height=CAPTION)) | {"twoRowBottomAlign": True, "css": "font-size: 13px"}
        self._add(f"{name}-name", type="label", text=capitalised(place.alike.title), **caption)
        # Tiles with no back are a supply to look through, but cards are there to be drawn.
        face = 0 if place.alike.kind == "card" or any(laid.back for laid in place.laid_out) else 1
        holder = Box(box.center[0] - width / 2, box.y + CAPTION, width, height)
        self._add(name, type="holder", onEnter={"activeFace": face}, **_at(holder))
        self._pieces(name, place, {"parent": name, "x": PADDING, "y": PADDING}, face)
        shuffle: Widget = {"func": "SHUFFLE", "holder": name}
        gather: list[Widget] = [
            {"func": "RECALL", "holder": name},
            {"func": "FLIP", "holder": name, "face": face},
        ]
        left = Box(box.x, box.bottom - BUTTON, box.width / 2 - 1, BUTTON)
        self._button(f"{name}-shuffle", "Shuffle", left, [shuffle])
        self._button(f"{name}-recall", "Recall", left._replace(x=left.right + 2), [*gather, shuffle])

    def stack(self, name: str, place: Place, box: Box) -> None:
        self._pieces(name, place, {"x": box.x, "y": box.y}, 1)

    def _pieces(self, name: str, place: Place, spot: Widget, face: int) -> None:
        """All are cards to the server, which piles up no other widget. Face 0 is the back."""
        (width, height), kind = self._pixels(place), place.alike.kind
        size = {"width": width, "height": height}
        across = 26 if kind == "card" else 16
        handle = {"handleSize": across, "handleOffset": 7, "handleCSS": f"font-size: {across // 2 + 1}px"}
        types: dict[str, Widget] = {}
        for number, laid in enumerate(place.laid_out, 1):
            sides = {"front": laid.front, "back": laid.back}
            types[f"{number} {laid.piece.label}"] = {
                side: self._image(art, width > height) for side, art in sides.items() if art
            }
        defaults: Widget = {**size, "onPileCreation": handle}
        if (enlarge := round(_ENLARGED[kind] / max(width, height, 1), 1)) > 1:
            defaults["enlarge"] = enlarge
        hidden = place.role == "deck" and face == 0
        defaults["clickable"] = hidden or any(laid.back for laid in place.laid_out)
        deck = self._add(
            f"{name}-deck",
            type="deck",
            cardDefaults=defaults,
            cardTypes=types,
            faceTemplates=_templates(place, size),
            **spot,
        )
        cards = [key for key, laid in zip(types, place.laid_out, strict=True) for _ in range(laid.copies)]
        if len(cards) > 1:
            spot = {"parent": self._add(f"{name}-pile", type="pile", **size, **handle, **spot)}
        for number, key in reversed(list(enumerate(cards, 1))):
            self._add(f"{name}-card{number}", type="card", deck=deck, cardType=key, activeFace=face, **spot)

    def hand(self, box: Box) -> None:
        """Each player sees only their own cards in it. A kit prints no dice, so two lie beside it."""
        room = box._replace(width=box.width - 2 * (_DIE + 10))
        private = {"childrenPerOwner": True, "stackOffsetX": 60, "onEnter": {"activeFace": 1}}
        self._add("hand", type="holder", **private, **_at(room))
        words = Box(room.right - 310, room.bottom - 26, 300, 20)
        note = "Your hand: no one else sees it"
        self._add(
            "hand-name", type="label", text=note, css="font-size: 13px; text-align: right", **_at(words)
        )
        for number in (1, 2):
            spot = Box(room.right + number * (_DIE + 10) - _DIE, box.center[1] - _DIE / 2, _DIE, _DIE)
            self._add(f"die{number}", type="dice", **_at(spot))


def _templates(place: Place, size: dict[str, int]) -> list[Widget]:
    square = place.laid_out[0].front.shape == "rect"
    radius = min(size.values()) // 20 if square else 0
    whole = {"type": "image", "x": 0, "y": 0, **size}
    back, front = (
        [whole | {"color": "transparent", "dynamicProperties": {"value": side}}] for side in ("back", "front")
    )
    if not all(laid.back for laid in place.laid_out):  # a plain back, under any that is printed
        words = {"type": "text", "value": capitalised(place.alike.title), "color": "white", "fontSize": 13}
        words |= {"x": 4, "y": size["height"] // 2 - 14, "width": size["width"] - 8, "textAlign": "center"}
        back = [whole | {"color": _SLATE}, words, *back]
    # Without an edge, white pieces are lost on each other and on the table.
    edge = {"css": "box-shadow: inset 0 0 0 1px #0004; border-radius: inherit"} if square else {}
    for objects in (back, front):
        objects[-1] |= edge
    return [{"radius": radius, "objects": objects} for objects in (back, front)]
