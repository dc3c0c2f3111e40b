import json

import pytest
from PIL import Image as Pillow

from punchboard.core.colors import WHITE, Color
from punchboard.core.geometry import Box
from punchboard.layout.face import Image
from support.rendering import BLUE, GREEN, RED, block, card, files, laid, near, opened, picture, plain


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


def test_counters_tiles_and_boards_have_their_own_kinds_and_true_sizes():
    save = Save(
        [
            laid(plain(RED), component="card"),
            laid(plain(RED, (20, 20), "circle"), component="coins", copies=2),
            laid(plain(RED, (20, 20), "circle"), plain(BLUE, (20, 20), "circle"), component="discs"),
            laid(plain(RED, (45, 45)), component="tiles"),
            laid(plain(RED, (800, 50)), component="board"),
        ]
    )
    kinds = ["CardCustom", "Custom_Token", "Custom_Token", "Custom_Tile", "Custom_Tile", "Custom_Board"]
    assert [state["Name"] for state in save.objects] == kinds
    units = (3.06, 3.7, 3.7, 2, 2, 23.4)
    heights = [unit * state["Transform"]["scaleZ"] for unit, state in zip(units, save.objects, strict=True)]
    assert [88.9 * height / heights[0] for height in heights] == pytest.approx(
        [88.9, 20, 20, 20, 45, 50], 0.01
    )
    assert len({tuple(state["Transform"][f"pos{axis}"] for axis in "XYZ") for state in save.objects}) == 6
    _, coin, _, disc, tile, board = (state.get("CustomImage") for state in save.objects)
    assert save.image(coin["ImageURL"]).getpixel((9, 9))[3] == 0
    assert (disc["CustomTile"]["Type"], tile["CustomTile"]["Type"]) == (2, 0)
    assert save.image(disc["ImageSecondaryURL"]).getpixel((99, 99)) == BLUE[:3]
    assert save.image(board["ImageURL"]).size == (4096, 256)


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
