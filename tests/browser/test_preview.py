import pytest

from support.editing import contents
from support.previews import CARDS, SPEC, TITLE, save, write_game

NAVY, RED = (0, 0, 128), (255, 0, 0)
MANY = CARDS + "".join(f"C{number},navy,2\n" for number in range(300))


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path)


def test_the_page_follows_an_edit_keeps_its_picture_through_an_error_and_recovers(editor, game):
    screen = editor(game, editable=False)
    page = screen.page
    assert (page.inner_text("h1"), page.locator("script").count()) == (TITLE, 1)
    assert screen.shows("Axe", NAVY)
    save(game / "cards.csv", CARDS.replace("navy", "red"))
    assert screen.shows("Axe", RED)

    save(game / "game.yaml", SPEC + "titel: Oops\n")
    screen.sees("A spec has no key “titel”").sees("These are the last good pictures.")
    assert page.text_content("#state") == "1 error"
    assert screen.shows("Axe", RED)

    save(game / "cards.csv", CARDS)
    save(game / "game.yaml", SPEC)
    assert screen.shows("Axe", NAVY)
    screen.sees("No faults")
    assert not page.locator(".notice").is_visible()


def test_a_clicked_card_opens_large_follows_a_save_and_cannot_be_changed(editor, game):
    screen = editor(game, editable=False)
    screen.click("Axe")
    assert screen.page.get_by_alt_text("Axe").bounding_box()["height"] > 450
    save(game / "cards.csv", CARDS.replace("navy", "red"))
    assert screen.shows("Axe", RED)
    before = contents(game)
    screen.drag((20, 10), (30, 30))
    screen.click("Table")
    screen.cell(0, 0).click()
    screen.type("x\n")
    assert (contents(game), screen.button("Undo").count()) == (before, 0)


def test_choices_and_scrolling_outlast_an_edit_and_what_matters_stays_in_view(editor, game):
    save(game / "cards.csv", MANY)
    screen = editor(game, "set.players=2&guides=1", editable=False)
    page, pictures = screen.sees("302 faces").page, screen.page.locator(".gallery")
    pictures.evaluate("element => element.scrollTo(0, 3000)")
    save(game / "cards.csv", MANY + "Last,red,2\n")
    screen.sees("303 faces")
    assert pictures.evaluate("element => element.scrollTop") == 3000
    assert screen.field("Trim and safe lines").is_checked()
    assert page.get_by_alt_text("C230").get_attribute("src") is None

    save(game / "cards.csv", MANY + "Last,red,2\n" + "long " * 200 + ",red,2\n")
    screen.sees("These are the last good pictures.").sees("303 faces").click("1 error")
    for part in (
        page.locator(".notice"),
        screen.field("Find"),
        screen.button("Later pictures"),
        page.locator("#faults"),
    ):
        assert screen.in_view(part)
    screen.click("Show the draft with its errors")
    screen.sees("304 faces").click("Print")
    assert screen.field("Players").input_value() == "2"


def test_on_a_phone_a_game_that_was_broken_appears_and_can_be_downloaded(editor, game):
    save(game / "game.yaml", "title: [")
    screen = editor(game, size=(360, 700), editable=False).sees("The game does not load yet")
    save(game / "game.yaml", SPEC)
    assert screen.shows("Axe", NAVY)
    screen.fill("Find", "bow")
    screen.sees("1 face on 1 piece").click("Print", "Rulebook")
    screen.page.get_by_alt_text("Page 1").wait_for()
    assert screen.download("Download PDF")[1].startswith(b"%PDF")
