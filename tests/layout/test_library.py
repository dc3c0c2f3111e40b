import importlib.util
import re

import pytest

import punchboard
from punchboard.layout.compiler import element_keys
from punchboard.layout.elements import ELEMENT_TYPES
from punchboard.spec.layouts import LAYOUT_KEYS
from support.builds import pdf_text
from support.drawn import codes, faces, png, words
from support.games import write_game
from support.paths import REPO

GALLERY = sorted((REPO / "docs" / "gallery").glob("*.yaml"))


@pytest.mark.parametrize("example", GALLERY, ids=lambda path: path.stem)
def test_a_gallery_example_builds_with_no_warning(tmp_path, example):
    assert punchboard.build(example, out=tmp_path).diagnostics == ()
    assert example.with_suffix(".png").is_file()


def test_the_gallery_page_is_made_from_its_examples():
    spec = importlib.util.spec_from_file_location("make", REPO / "docs" / "gallery" / "make.py")
    make = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(make)
    assert (REPO / "docs" / "gallery.md").read_text(encoding="utf-8") == make.page()


def test_the_layout_reference_names_every_key():
    named = set(re.findall(r"`(\w+)[`:]", (REPO / "docs" / "layouts.md").read_text(encoding="utf-8")))
    assert {*LAYOUT_KEYS, *(key for kind in ELEMENT_TYPES for key in element_keys(kind))} - named == set()


def blots(face, color, box):
    """How many separate patches of a colour lie in a box."""
    left, top, right, bottom = box
    spots = {
        (x, y)
        for x in range(left * 2, right * 2)
        for y in range(top * 2, bottom * 2)
        if face.at(x / 2, y / 2) == color
    }
    count = 0
    while spots:
        count, front = count + 1, [spots.pop()]
        for x, y in front:
            found = spots & {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
            spots -= found
            front += found
    return count


def test_a_playing_card_has_as_many_pips_as_its_rank(tmp_path):
    deck = "components: {deck: {layout: playing-card, combine: {suit: [diamonds], rank: 'range(2, 11)'}}}"
    drawn = faces(write_game(tmp_path, deck))
    assert [blots(face, (193, 18, 31), (13, 8, 51, 81)) for face in drawn] == list(range(2, 11))


@pytest.mark.parametrize(
    "stats",
    [
        "[{icon: sword, value: 3, label: Attack}, {icon: heart, value: 5}, {value: 7}]",
        "[[sword, 3, Attack], [heart, 5], ['', 7]]",
    ],
)
def test_a_stat_is_a_mapping_or_a_list(tmp_path, stats):
    spec = write_game(tmp_path, f"components: {{cards: {{layout: titled-card, with: {{stats: {stats}}}}}}}")
    assert punchboard.build(spec, out=tmp_path / "out").diagnostics == ()
    assert re.search(r"3\s+Attack\s+5\s+7", pdf_text(next(tmp_path.glob("out/*.pdf"))))


def test_a_tuck_box_grows_with_its_deck(tmp_path):
    def size(cards):
        spec = f"""
        components:
          cards: {{count: {cards}, layout: picture, with: {{image: ""}}}}
          box: {{layout: tuck-box, with: {{deck: "{{{{ cards }}}}"}}}}
        """
        return faces(write_game(tmp_path / str(cards), spec))[0].image.size

    (width, height), (wider, higher) = size(40), size(60)
    assert (wider - width, higher - height) == pytest.approx((120, 120), abs=1)  # two sides, each 6 mm deeper


def test_the_automatic_layout_drops_no_column_of_sixteen(tmp_path):
    row = {"Name": "Warden", "Cost": "7", "Class": "Guard", "Text": "Holds the gate.", "Flavor": "Not today."}
    row |= {f"Stat {letter}": str(40 + index) for index, letter in enumerate("ABCDEFG")}
    row |= {"Home": "Highmoor", "Color": "mauvish", "Power Name": "Bulwark", "Power Text": "Ignore one hit."}
    table = tmp_path / "wide.csv"
    table.write_text(",".join(row) + "\n" + ",".join(row.values()) + "\n")
    assert punchboard.build(table, out=tmp_path / "out").diagnostics == ()
    text = pdf_text(tmp_path / "out" / "wide.pdf")
    assert [value for value in row.values() if value not in text] == []
    assert "Stat G" in text and "Home" in text


def test_the_automatic_layout_puts_cost_title_and_text_in_their_usual_places(tmp_path):
    spec = write_game(tmp_path, "components: {cards: {items: [{text: Chop., name: Hatchet, cost: 77}]}}")
    at = {word[0]: word[1:3] for word in words(spec)}
    assert at["77"][0] < at["Hatchet"][0] and at["77"][1] == pytest.approx(at["Hatchet"][1], abs=2)
    assert at["Chop."][1] > at["Hatchet"][1] + 25


@pytest.mark.parametrize(
    "piece",
    [
        "size: 16",
        "size: 20, shape: circle",
        "size: [40, 46], shape: hex",
        "size: mini-us",
        "size: [88, 63]",
        "size: tarot",
    ],
)
def test_the_automatic_layout_suits_any_piece(tmp_path, piece):
    items = "[{name: Gold, value: 5}, {name: Hit, icon: water}, {name: Key, text: Opens it., color: yellow}]"
    assert codes(write_game(tmp_path, f"components: {{cards: {{{piece}, items: {items}}}}}")) == []


def test_finished_pictures_fill_their_faces_less_their_own_bleed(tmp_path):
    from PIL import Image

    (tmp_path / "art").mkdir()
    framed = Image.new("RGB", (660, 860), "blue")
    framed.paste("red", (30, 30, 630, 830))
    framed.save(tmp_path / "art" / "1.png")
    spec = "components: {cards: {items: art/*.png, size: [60, 80], image_bleed: 3}}"
    front, back = sorted(
        faces(write_game(tmp_path, spec, {"art/back.png": png(860, 660, "lime")}), bleed=3),
        key=lambda face: face.at(9, 9)[1],
    )
    assert front.extent((255, 0, 0)) == pytest.approx((0, 0, 60, 80), abs=0.25)
    assert (front.at(-2, -2), back.at(1, 1)) == ((0, 0, 255), (0, 255, 0))


@pytest.mark.parametrize("size", ["poker", "bridge", "tarot", "mini-us"])
def test_a_playing_card_has_room_for_both_its_note_and_its_variant_mark(tmp_path, size):
    spec = (
        "options: {players: [2, 3, 4]}\ncomponents:\n"
        f"  deck: {{layout: playing-card, size: {size}, combine: {{rank: [A, 10, K], suit: [hearts]}},\n"
        "         where: players > 2, with: {note: Ten points}}"
    )
    built = punchboard.build(write_game(tmp_path, spec), out=tmp_path / "out")
    text = pdf_text(next((tmp_path / "out").glob("*.pdf")))
    assert (built.diagnostics, text.count("Ten points"), text.count("3–4")) == ((), 6, 3)
