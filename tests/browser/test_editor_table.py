import pytest

from support.editing import png, write
from support.previews import CARDS, save, write_game

NAVY, RED, GREEN = (0, 0, 128), (255, 0, 0), (0, 128, 0)


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path / "game")


def table(game):
    return (game / "cards.csv").read_text()


def test_by_mouse_cells_rows_and_columns_change_beside_their_card(editor, game):
    screen = editor(game, "view=table")
    screen.cell(1, 1).click()
    assert screen.shows("Bow", GREEN)
    screen.cell(1, 1).dblclick()
    screen.field("color").fill("red")
    screen.cell(1, 0).click()
    assert screen.shows("Bow", RED)
    screen.click("Copy rows", "Add column")
    screen.fill("Heading", "Power")
    assert (
        table(game) == "name,color,least,Power\nAxe,navy,2,\nBow,red,2,\nBow 2,red,2,\n<b>Cod</b>,maroon,3,\n"
    )
    assert screen.cell(3, 0).inner_text() == "<b>Cod</b>"
    screen.click("Remove rows")
    screen.button("Power", exact=False).click()
    screen.click("Remove")
    assert table(game) == CARDS.replace("green", "red")
    screen.click(*["Undo"] * 5)
    assert table(game) == CARDS


def test_by_keyboard_cells_are_typed_copied_pasted_and_undone(editor, game):
    screen = editor(game, "view=table")
    screen.tab_to(screen.page.get_by_role("grid"))
    screen.type("Adze")
    screen.press("Tab")
    screen.type("red\n")
    assert table(game) == CARDS.replace("Axe,navy", "Adze,red")
    screen.type("blue")
    screen.press("Escape", "Control+Home", "Shift+ArrowDown", "Shift+End", "Control+c")
    screen.press("Control+End", "Home", "Control+v")
    assert table(game) == "name,color,least\n" + "Adze,red,2\nBow,green,2\n" * 2
    screen.press("F2", "Shift+Enter")
    screen.type("II\n")
    assert '"Adze\nII",red' in table(game)
    screen.press(*["Control+z"] * 4)
    assert table(game) == CARDS
    screen.press("Control+Shift+z")
    assert table(game) == CARDS.replace("Axe", "Adze")


def test_the_icons_and_colours_of_a_block_of_cells_are_chosen_by_sight(editor, tmp_path):
    path = write(tmp_path, t_csv="name,icon,color\nAxe,star,red\nBow,star,red\n") / "t.csv"
    screen = editor(path, "view=table")
    screen.cell(0, 1).click()
    screen.click("Choose an icon", "sword")
    screen.cell(0, 2).click()
    screen.press("Shift+ArrowDown")
    screen.click("Choose a colour", "Dark green", "White", "Done")
    assert path.read_text() == "name,icon,color\nAxe,sword,#ffffff\nBow,star,#ffffff\n"


def test_art_is_dropped_on_a_row(editor, tmp_path):
    screen = editor(write(tmp_path, t_csv="name,text\nAxe,Chop.\nBow,Shoot.\n") / "t.csv", "view=table")
    screen.drop(screen.cell(1, 0), {"photo.png": png("red")})
    assert screen.shows("Bow", RED)
    assert (tmp_path / "t.csv").read_text() == "name,text,art\nAxe,Chop.,\nBow,Shoot.,art/photo.png\n"


def test_a_long_table_has_few_rows_in_the_page_and_can_be_searched(editor, game):
    save(game / "cards.csv", CARDS + "".join(f"C{n},navy,2\n" for n in range(600)) + "Éowyn’s,red,2\n")
    screen = editor(game, "view=table")
    screen.cell(0, 0).click()
    screen.press("Control+ArrowDown")
    assert screen.shows("Éowyn’s", RED)
    assert screen.in_view(screen.cell(603, 0))
    assert screen.page.get_by_role("row").count() < 40
    screen.fill("Find", "eowyn's")
    screen.sees("1 of 604 rows")
    screen.cell(0, 1).click()
    screen.type("navy\n")
    assert table(game).endswith("Éowyn’s,navy,2\n")


def test_a_cell_that_is_typed_while_the_file_changes_elsewhere_loses_neither(editor, game):
    screen = editor(game, "view=table")
    screen.cell(1, 1).click()
    screen.type("red")
    save(game / "cards.csv", theirs := CARDS.replace("Axe", "New,navy,2\nAxe"))
    screen.sees("4 rows")
    screen.press("Enter")
    assert table(game) == theirs.replace("green", "red")


def test_a_character_that_the_encoding_lacks_asks_first(editor, tmp_path):
    path = write(tmp_path, t_csv="name\nÉpée\nArc\n".encode("cp1252")) / "t.csv"
    screen = editor(path, "view=table", encoding="cp1252")
    for answer, expected in (("Cancel", "Épée"), ("Convert to UTF-8", "斧")):
        screen.cell(0, 0).dblclick()
        screen.field("name").fill("斧")
        screen.page.keyboard.press("Enter")
        screen.page.get_by_role("dialog").get_by_role("button", name=answer).click()
        assert screen.settle().cell(0, 0).inner_text() == expected
    assert path.read_bytes() == "name\n斧\nArc\n".encode("utf-8-sig")
