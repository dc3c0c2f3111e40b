import pytest

from support.tables import read_source, refusal


def touch(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()


def images(result):
    return [row["image"] for row in result.rows]


def test_a_folder_is_a_deck_in_natural_order_with_its_back(tmp_path):
    art = tmp_path / "art [v2]"
    touch(art, "card10.png", "Card2.JPG", "card1.png", "BACK.png", "notes.txt", "._card1.png", "old/x.png")
    result = read_source(tmp_path, "art [v2]")
    assert images(result) == ["card1.png", "Card2.JPG", "card10.png"]
    assert result.rows[1]["name"] == "Card2"
    assert (result.table.pictures, result.table.back, result.table.folder) == (True, "BACK.png", art)


@pytest.mark.parametrize(
    ("pattern", "found"),
    [
        ("art/*.png", ["a.PNG"]),
        ("art\\?.*", ["a.PNG", "b.jpg"]),
        ("art/*/*.png", ["red/c.png"]),
        ("art/**/*.png", ["a.PNG", "red/c.png", "red/dark/d.png"]),
    ],
)
def test_a_pattern_picks_pictures(tmp_path, pattern, found):
    touch(tmp_path / "art", "a.PNG", "b.jpg", "red/c.png", "red/dark/d.png")
    assert images(read_source(tmp_path, pattern)) == found


def test_art_that_cannot_print_and_a_second_back_are_reported(tmp_path):
    touch(tmp_path, "a.png", "b.psd", "back.png", "back.jpg")
    assert read_source(tmp_path, ".").faults == [
        ("warning", "skipped-file", 3),
        ("error", "several-backs", 3),
    ]


def test_no_pictures_is_an_error_where_the_pattern_stands(tmp_path):
    fault = refusal(read_source, tmp_path, "art/*.png")
    assert (fault.code, fault.file, fault.line) == ("missing-file", "game.yaml", 3)


@pytest.mark.parametrize("source", ["../*.png", "*/../../*.png", "..", "link/*.png", "../other.csv"])
def test_a_source_cannot_leave_the_root(tmp_path, source):
    touch(tmp_path, "other.png", "other.csv", "game/art/a.png")
    (tmp_path / "game/link").symlink_to(tmp_path)
    assert refusal(read_source, tmp_path / "game", source).code == "outside-root"


def test_links_out_of_the_root_and_loops_are_not_followed(tmp_path):
    touch(tmp_path, "other.png", "game/art/a.png")
    (tmp_path / "game/out").symlink_to(tmp_path)
    (tmp_path / "game/art/loop").symlink_to(tmp_path / "game")
    (tmp_path / "game/art/b.png").symlink_to(tmp_path / "other.png")
    for pattern in ("*/*.png", "**"):
        result = read_source(tmp_path / "game", pattern)
        assert (images(result), result.faults) == (["art/a.png"], [("error", "outside-root", 3)])
