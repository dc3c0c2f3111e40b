"""Cards that are finished pictures: their backs, their size, and where their files are."""

import unicodedata

import pytest
from PIL import Image

import punchboard
from support.games import load_text
from support.tables import Bare, bare


def draw(folder, *names, size=(50, 70)):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        Image.new("1", size).save(folder / name)


def sides(read):
    return [(row["name"], row["image"], row.get("back") or read.table.back) for row in read.rows]


@pytest.mark.parametrize(
    ("front", "back"),
    [
        ("ace.png", "ace__back.png"),
        ("ace_front.png", "Ace_Back.gif"),
        ("ace.png", "ace (back).png"),
        ("aceFront.png", "aceBack.png"),
        ("front-ace.png", "back-ace.png"),
        ("ace recto.png", "ace verso.png"),
        ("fronts/ace.png", "backs/ace.png"),
    ],
)
def test_a_back_is_paired_with_its_front_by_name(tmp_path, front, back):
    draw(tmp_path, front, back, "zed.png", "Card Back.png")
    read = Bare(punchboard.load(tmp_path / "**"))
    assert sorted(sides(read)) == [("ace", front, back), ("zed", "zed.png", "Card Back.png")]


def test_a_name_that_only_ends_in_back_is_a_card(tmp_path):
    draw(tmp_path, "Fall Back.png", "Cold Front.png", "pay.png", "payback.png")
    assert [name for name, _, back in sides(Bare(punchboard.load(tmp_path))) if not back] == [
        "Cold Front",
        "Fall Back",
        "pay",
        "payback",
    ]


def test_pairing_can_be_overruled_and_a_spec_has_none(tmp_path):
    draw(tmp_path / "art", "fall.png", "fall back.png")
    assert Bare(punchboard.load(tmp_path / "art")).pieces == 1
    assert Bare(punchboard.load(tmp_path / "art", keep_rows="all")).pieces == 2
    assert Bare(load_text(tmp_path, "components: {c: {items: art}}")).pieces == 2


@pytest.mark.parametrize(
    ("pixels", "flags", "size", "bleed", "cropped"),
    [
        ((750, 1050), {}, "poker", 0, False),
        ((1050, 750), {}, "poker", 0, False),
        ((488, 680), {}, "poker", 0, False),
        ((825, 1125), {}, "poker", 3.17, False),
        ((1644, 2244), {}, "poker", 3.05, False),
        ((827, 1417), {}, "tarot", 0, False),
        ((900, 1500), {}, "tarot", 3.3, False),
        ((350, 600), {}, "tarot", 0, False),
        ((520, 803), {}, "mini-euro", 0, False),
        ((900, 900), {}, "square", 0, False),
        ((411, 561), {}, "poker", 0, True),
        ((400, 1000), {}, "poker", 0, True),
        ((411, 561), {"image_bleed": 3}, "poker", 3, False),
        ((825, 1125), {"image_bleed": 0}, "poker", 0, True),
        ((827, 1417), {"size": "poker"}, "poker", 0, True),
        ((400, 1000), {"size": "40x100"}, "40x100", 0, False),
    ],
)
def test_pixels_give_size_and_bleed_or_a_warning(tmp_path, pixels, flags, size, bleed, cropped):
    draw(tmp_path, "a.png", size=pixels)
    read = Bare(punchboard.load(tmp_path, **flags))
    assert (read.component.size.node.value, read.component.image_bleed) == (
        size,
        pytest.approx(bleed, abs=0.02),
    )
    assert read.codes == ["cropped-picture"] * cropped


def test_one_picture_of_another_shape_is_named(tmp_path):
    draw(tmp_path, "a.png", "b.png")
    draw(tmp_path, "c.png", size=(50, 100))
    (said,) = punchboard.load(tmp_path).warnings
    assert "`c.png`" in said.message and "19.0 mm" in said.message and "--size 63.5x127" in said.hint


def test_a_pattern_or_a_list_of_files_is_one_game(tmp_path):
    draw(tmp_path / "art", "a.png", "b.png", "c.jpg")
    for named in (tmp_path / "art/*.png", [tmp_path / "art/b.png", tmp_path / "art/a.png"]):
        read = Bare(punchboard.load(named))
        assert (read.game.id, [row["image"] for row in read.rows]) == ("art", ["a.png", "b.png"])


def test_a_deck_beside_pictures_is_named(tmp_path):
    draw(tmp_path, "a.png")
    (tmp_path / "sizes.csv").write_text("w,h\n1,2\n")
    assert punchboard.load(tmp_path).warnings == ()
    (tmp_path / "deck.csv").write_text("name,art\nOar,a.png\n")
    (said,) = punchboard.load(tmp_path).warnings
    assert (said.code, "deck.csv" in said.hint) == ("unread-sheet", True)


def test_a_picture_that_is_named_nearly_right_is_found(tmp_path):
    decomposed = unicodedata.normalize("NFD", "img/épée.png")
    draw(tmp_path, "img/Oar.PNG", decomposed, "img/deep/net.jpg", "a/twin.png", "b/twin.png")
    cells = ["oar.png", "Épée.png", "net", "C:\\Users\\me\\b\\twin.png", "twin.png", "gone.png"]
    read = bare(tmp_path, "name,art|" + "|".join(f"Card {n},{cell}" for n, cell in enumerate(cells)))
    found = ["img/Oar.PNG", decomposed, "img/deep/net.jpg", "b/twin.png", "twin.png", "gone.png"]
    assert [row["art"] for row in read.rows] == found


@pytest.mark.parametrize(
    ("heights", "flags", "roles"),
    [
        ((60, 75, 90, 130), {}, "title art"),
        ((84, 84, 84, 103), {}, "none front"),
        ((60, 75, 90, 130), {"columns": {"front": "front"}}, "none front"),
    ],
)
def test_fronts_of_many_shapes_are_art_for_the_cards_that_they_name(tmp_path, heights, flags, roles):
    for number, height in enumerate(heights):
        draw(tmp_path, f"{number}.png", size=(60, height))
    rows = "|".join(f"Oar {number},{number}.png" for number in range(4))
    assert bare(tmp_path, f"name,front|{rows}", **flags).roles == roles
