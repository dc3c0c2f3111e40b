"""The table for VirtualTabletop.io, held against its format."""

import json
import struct
import zipfile
import zlib
from io import BytesIO
from itertools import combinations

import pytest

import punchboard
from punchboard.core.diagnostics import GameError
from punchboard.pipeline.run import Run
from punchboard.render.tabletop.setting import set_out
from support.rendering import BLUE, GREEN, RED, files, laid, near, opened, plain
from support.sheets import overlap


class Room:
    def __init__(self, laid_out):
        self.data = files("vtt", laid_out)["game.vtt"]
        self.zip = zipfile.ZipFile(BytesIO(self.data))
        self.widgets = json.loads(self.zip.read("0.json"))
        self.meta = self.widgets.pop("_meta")

    def all(self, kind):
        return [widget for widget in self.widgets.values() if widget.get("type") == kind]

    def colour(self, address):
        image = opened(self.zip.read(address.removeprefix("/")))
        return image.getpixel((image.width // 2, image.height // 2))

    def shows(self, card, face):
        """The colour that a card's template gives it on that face."""
        deck = self.widgets[card["deck"]]
        key = deck["faceTemplates"][face]["objects"][-1]["dynamicProperties"]["value"]
        return self.colour(deck["cardTypes"][card["cardType"]][key])


def box_of_pieces():
    back = plain(BLUE)
    return [
        laid(plain(RED), back, label="Ace", copies=2),
        laid(plain(GREEN), back, label="King"),
        laid(plain(RED, (16, 16), "circle"), component="coins", copies=5),
        laid(plain(GREEN, (300, 200)), plain(BLUE, (300, 200)), component="board"),
    ]


@pytest.fixture(scope="module")
def room():
    return Room(box_of_pieces())


def test_assets_are_named_as_the_server_names_them_and_every_reference_holds(room):
    for name in room.zip.namelist()[1:]:
        data = room.zip.read(name)
        (signed,) = struct.unpack("i", struct.pack("I", zlib.crc32(data)))
        assert name == f"assets/{signed}_{len(data)}"
    assert room.meta["version"] == 16 and near(room.colour(room.meta["info"]["image"]), GREEN)
    for name, widget in room.widgets.items():
        assert widget["id"] == name and widget.get("parent", name) in room.widgets


def test_a_deck_lies_face_down_in_its_holder_with_a_button_to_shuffle_it(room):
    holder, hand = room.all("holder")
    (pile,) = (pile for pile in room.all("pile") if pile.get("parent") == holder["id"])
    cards = sorted((c for c in room.all("card") if c["parent"] == pile["id"]), key=lambda card: -card["z"])
    assert all(near(room.shows(card, card["activeFace"]), BLUE) for card in cards)
    assert all(near(room.shows(c, 1), colour) for c, colour in zip(cards, (RED, RED, GREEN), strict=True))
    assert (holder["width"], holder["height"]) == (pile["width"] + 8, pile["height"] + 8)
    assert room.widgets[cards[0]["deck"]]["parent"] == holder["id"]
    assert [{"func": "SHUFFLE", "holder": holder["id"]}] in [b["clickRoutine"] for b in room.all("button")]
    assert (hand["childrenPerOwner"], hand["onEnter"]) == (True, {"activeFace": 1})


def test_the_board_lies_still_and_counters_are_stacked_face_up_at_its_scale(room):
    (board,), (stack,) = room.all(None), (pile for pile in room.all("pile") if "parent" not in pile)
    assert not board["movable"] and near(room.colour(board["faces"][1]["image"]), BLUE)
    assert stack["width"] / board["width"] == pytest.approx(16 / 300, rel=0.03)
    coins = [card for card in room.all("card") if card["parent"] == stack["id"]]
    assert [near(room.shows(coin, coin["activeFace"]), RED) for coin in coins] == [True] * 5


def test_the_same_game_gives_the_same_bytes(room):
    assert Room(box_of_pieces()).data == room.data


@pytest.mark.parametrize("game", ["free-peoples", "king-of-the-mountain"])
def test_every_copy_of_a_kit_has_a_place_on_the_table_and_none_overlap(game):
    laid_out = Run(punchboard.load(game)).kit({}).laid_out
    _, places, hand = set_out(laid_out)
    assert sum(each.copies for place, _ in places for each in place.laid_out) == sum(
        e.copies for e in laid_out
    )
    boxes = [(box.x, box.y, box.right, box.bottom) for box in (hand, *(box for _, box in places))]
    assert all(min(left, top, 1600 - right, 1000 - bottom) >= 0 for left, top, right, bottom in boxes)
    assert not any(overlap(one, other) for one, other in combinations(boxes, 2))


def test_more_than_a_table_holds_is_refused():
    with pytest.raises(GameError, match=r"limit-exceeded.*\n.*--only"):
        Room([laid(plain(RED, (5000, 5000)), copies=12)])


def test_cards_with_different_backs_make_different_decks():
    backs = plain(BLUE), plain(GREEN)
    room = Room([laid(plain(RED), backs[n % 2], label=str(n)) for n in range(4)])
    decks = [[key.split()[1] for key in deck["cardTypes"]] for deck in room.all("deck")]
    assert decks == [["0", "2"], ["1", "3"]]


def test_tiles_are_small_enough_to_be_laid_out_side_by_side():
    scale, _, _ = set_out([laid(plain(RED, (80, 92), "hex"), copies=30)])
    assert 1000 < 10 * 80 * scale < 1500
