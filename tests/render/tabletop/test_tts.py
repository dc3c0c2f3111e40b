import json
import math

import pytest
from PIL import Image as Pillow

import punchboard
from punchboard.core.colors import WHITE, Color
from punchboard.core.geometry import Box
from punchboard.layout.face import Face, Image
from punchboard.pipeline.run import Run
from support.rendering import BLUE, GREEN, RED, block, card, files, laid, near, opened, picture, plain, words


class Save:
    def __init__(self, laid_out, **options):
        self.files = files("tts", laid_out, **options)
        self.json = json.loads(self.files["tts/game.json"])
        self.objects = self.json["ObjectStates"]
        self._images = {}

    def image(self, url):
        if url not in self._images:
            self._images[url] = opened(self.files[url.removeprefix("file:///games/my out/")])
            assert max(self._images[url].size) <= 4096
        return self._images[url]

    def crop(self, deck, card_id, side="FaceURL"):
        sheet = deck["CustomDeck"][str(card_id // 100)]
        image = self.image(sheet[side])
        if side == "BackURL" and not sheet["UniqueBack"]:
            return image
        assert sheet["NumWidth"] <= 10 and sheet["NumHeight"] <= 7
        width, height = image.width / sheet["NumWidth"], image.height / sheet["NumHeight"]
        row, column = divmod(card_id % 100, sheet["NumWidth"])
        return image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))

    def size(self, state):
        """Across and down the table in mm, by the game's rules. A poker card at scale 1 is the measure."""
        if "CustomDeck" in state:
            width, height = self.crop(state, state.get("CardID") or state["DeckIDs"][0]).size
            units = 3.06 / height
        elif "CustomToken" in (custom := state["CustomImage"]):
            image = self.image(custom["ImageURL"])
            units = math.sqrt(14 / (image.width * image.height))
            left, top, right, bottom = image.getchannel("A").getbbox()
            width, height = right - left, bottom - top
        else:
            width, height = self.image(custom["ImageURL"]).size
            units = 2 / height
            if custom["CustomTile"]["Type"] == 1:  # a regular hexagon, with its points at the sides
                height *= math.sqrt(3) / 2
        place = state["Transform"]
        size = [88.9 / 3.06 * units * side for side in (width * place["scaleX"], height * place["scaleZ"])]
        return size[::-1] if place["rotY"] % 180 else size


def test_each_of_150_cards_is_found_at_its_card_id():
    colors, back = [Color(n, 255 - n, 7 * n % 256) for n in range(150)], plain(BLUE)
    save = Save([laid(plain(color), back, label=f"Card {n}") for n, color in enumerate(colors)])
    (deck,) = save.objects
    assert (deck["Name"], deck["Transform"]["rotZ"]) == ("DeckCustom", 180)
    assert len(deck["CustomDeck"]) > 2
    assert all(sheet["BackIsHidden"] for sheet in deck["CustomDeck"].values())
    assert deck["DeckIDs"] == [inner["CardID"] for inner in deck["ContainedObjects"]]
    for n, (inner, color) in enumerate(zip(deck["ContainedObjects"], colors, strict=True)):
        assert inner["Nickname"] == f"Card {n}"
        assert save.crop(deck, inner["CardID"]).getcolors() == [(500 * 700, color[:3])]
    assert save.crop(deck, deck["DeckIDs"][-1], "BackURL").getpixel((9, 9)) == BLUE[:3]


def test_copies_share_a_slot_and_each_card_keeps_its_own_back():
    front = plain(RED)
    save = Save([laid(front, plain(BLUE), copies=2), laid(front, plain(GREEN)), laid(front)])
    (deck,) = save.objects
    assert deck["DeckIDs"] == [100, 100, 101, 102]
    backs = [save.crop(deck, card_id, "BackURL").getpixel((9, 9)) for card_id in deck["DeckIDs"]]
    assert backs == [color[:3] for color in (BLUE, BLUE, GREEN, WHITE)]


def test_one_card_is_no_deck_and_decks_share_no_sheet_key():
    save = Save([laid(plain(RED), component="one"), laid(plain(BLUE), component="two", copies=2)])
    one, two = save.objects
    assert (one["Name"], two["Name"]) == ("CardCustom", "DeckCustom")
    assert not set(one["CustomDeck"]) & set(two["CustomDeck"])
    assert save.crop(one, one["CardID"]).getpixel((9, 9)) == RED[:3]


@pytest.mark.parametrize(
    ("size", "shape", "backed", "kind"),
    [
        ((63.5, 88.9), "rect", True, "CardCustom"),
        ((70, 120), "rect", False, "CardCustom"),
        ((95, 63.5), "rect", True, "CardCustom"),
        ((20, 20), "circle", False, "Custom_Token"),
        ((12, 36), "rect", False, "Custom_Token"),
        ((36, 12), "rect", False, "Custom_Token"),
        ((26, 30), "hex", False, "Custom_Token"),
        ((20, 20), "circle", True, "Custom_Tile"),
        ((18, 76), "rect", False, "Custom_Tile"),
        ((74, 16), "rect", True, "Custom_Tile"),
        ((79, 91.22), "hex", False, "Custom_Tile"),
        ((91.22, 79), "hex", True, "Custom_Tile"),
        ((800, 50), "rect", False, "Custom_Tile"),
    ],
)
def test_each_object_comes_to_its_printed_size(size, shape, backed, kind):
    save = Save([laid(plain(RED, size, shape), plain(BLUE, size, shape) if backed else None)])
    (state,) = save.objects
    assert state["Name"] == kind
    assert save.size(state) == pytest.approx(size, rel=0.005)


def test_each_object_of_a_kit_comes_to_its_printed_size():
    laid_out = Run(punchboard.load("game-changer")).kit({"players": 2}).laid_out
    firsts = list({each.piece.component: each for each in laid_out}.values())
    save = Save([each._replace(copies=1) for each in firsts])
    printed = [(48, 66), (48, 66), (63.5, 88.9), (18, 76), (380, 260)]
    assert [save.size(state) for state in save.objects] == [
        pytest.approx(size, rel=0.005) for size in printed
    ]
    assert [state.get("Locked", False) for state in save.objects] == [False] * 4 + [True]


def test_counters_keep_their_shape_and_underside_and_none_lands_on_another():
    coins = laid(plain(RED, (20, 20), "circle"), component="coins", copies=2)
    save = Save([coins, laid(plain(RED, (20, 20), "circle"), plain(BLUE, (20, 20), "circle"))])
    assert len({tuple(state["Transform"][f"pos{axis}"] for axis in "XYZ") for state in save.objects}) == 3
    coin, _, disc = (state["CustomImage"] for state in save.objects)
    assert save.image(coin["ImageURL"]).getpixel((9, 9))[3] == 0
    assert disc["CustomTile"]["Type"] == 2
    assert save.image(disc["ImageSecondaryURL"]).getpixel((99, 99)) == BLUE[:3]


def test_both_kinds_of_landscape_card_lie_sideways_with_their_tops_to_the_right():
    by_size = card(block(0, 0, 88.9, 10, RED), size=(88.9, 63.5))
    by_layout = Face(63.5, 88.9, (block(0, 0, 10, 88.9, RED),), turn=-90)
    save = Save([laid(by_size, component="a"), laid(by_layout, component="b"), laid(plain(RED))])
    assert [state["SidewaysCard"] for state in save.objects] == [True, True, False]
    for state in save.objects[:2]:
        assert save.crop(state, state["CardID"]).getpixel((490, 350)) == RED[:3]
        assert save.size(state) == pytest.approx((88.9, 63.5), rel=0.005)


def test_a_card_has_its_text_as_a_description():
    face = card(*words("Galleon"), *words("Pay [2] gold.", y=20), *words("3", y=40), *words("3", y=60))
    (deck,) = Save([laid(face, label="Galleon", copies=2)]).objects
    assert [inner["Description"] for inner in deck["ContainedObjects"]] == ["Pay (2) gold.\n3"] * 2


def test_a_hex_with_its_point_up_is_turned_to_suit_the_games_hex():
    save = Save([laid(card(block(0, 0, 52, 10, RED), size=(52, 60), shape="hex"))])
    (tile,) = save.objects
    image = save.image(tile["CustomImage"]["ImageURL"])
    assert (tile["CustomImage"]["CustomTile"]["Type"], tile["Transform"]["rotY"]) == (1, 90)
    assert image.width == image.height
    assert image.getpixel((image.width - 9, image.height // 2)) == RED[:3]


def test_photographs_go_as_jpeg(tmp_path):
    art = picture(tmp_path, Pillow.new("RGB", (50, 70), "blue"), "art.jpg")
    save = Save([laid(card(Image(art, Box(0, 0, 63.5, 88.9))))])
    face = save.image(save.objects[0]["CustomDeck"]["1"]["FaceURL"])
    assert face.format == "JPEG"
    assert near(face.getpixel((99, 99)), BLUE)


def test_a_base_url_points_at_images_whose_names_follow_their_content():
    saves = [Save([laid(plain(c), component="café")], base_url="https://x.invalid/g/") for c in (RED, BLUE)]
    red, blue = (save.objects[0]["CustomDeck"]["1"]["FaceURL"] for save in saves)
    assert red.startswith("https://x.invalid/g/caf%C3%A9-")
    assert red != blue
    assert "tts/" + red.rpartition("/")[2].replace("%C3%A9", "é") in saves[0].files


def test_users_text_is_neither_markup_nor_script():
    save = Save([laid(plain(RED), label='[b]Big[/b] {en}"')], title="Tom & <script>x</script>")
    assert save.json["SaveName"] == "Tom & <script>x</script>"
    assert save.objects[0]["Nickname"] == '(b)Big(/b) (en)"'
    assert save.json["LuaScript"] == ""
