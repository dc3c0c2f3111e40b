import io

import pytest
from PIL import Image

from support.previews import CARDS, SPEC, TITLE, previewing, save, write_game

NAVY, RED = (0, 0, 128), (255, 0, 0)
MANY = CARDS + "".join(f"C{number},navy,2\n" for number in range(200))


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path)


@pytest.fixture
def page(browser):
    page, faults = browser.new_page(viewport={"width": 1200, "height": 700}), []
    page.on("pageerror", lambda fault: faults.append(fault))
    yield page
    page.close()
    assert faults == []


def shows(page, name, color):
    """Whether the middle of this card comes to have this colour on the screen."""
    for _ in range(200):
        pixels = Image.open(io.BytesIO(page.get_by_alt_text(name, exact=True).screenshot())).convert("RGB")
        if pixels.getpixel((pixels.width // 2, pixels.height // 2)) == color:
            return True
        page.wait_for_timeout(50)
    return False


def test_the_page_follows_an_edit_keeps_its_picture_through_an_error_and_recovers(page, game):
    with previewing(game) as address:
        page.goto(address)
        assert (page.inner_text("h1"), page.locator("script").count()) == (TITLE, 1)
        assert shows(page, "Axe", NAVY)
        save(game / "cards.csv", CARDS.replace("navy", "red"))
        assert shows(page, "Axe", RED)

        save(game / "game.yaml", SPEC + "titel: Oops\n")
        page.get_by_text("a spec has no key `titel`").wait_for()
        assert page.text_content("#state") == "1 error"
        assert page.get_by_text("These are the last good pictures.").is_visible()
        assert shows(page, "Axe", RED)

        save(game / "cards.csv", CARDS)
        save(game / "game.yaml", SPEC)
        assert shows(page, "Axe", NAVY)
        assert (page.inner_text("#state"), page.locator(".notice").is_visible()) == ("No faults", False)


def test_choices_and_scroll_position_outlast_an_edit(page, game):
    save(game / "cards.csv", MANY)
    with previewing(game) as address:
        page.goto(address)
        page.get_by_label("players").select_option("2")
        page.get_by_text("202 faces").wait_for()
        plain = page.get_by_alt_text("Axe").get_attribute("src")
        page.get_by_label("Trim and safe lines").check()
        page.locator(f'img[src="{plain}"]').wait_for(state="detached")
        page.evaluate("scrollTo(0, 3000)")
        save(game / "cards.csv", MANY + "Last,red,2\n")
        page.get_by_text("203 faces").wait_for()
        assert page.evaluate("scrollY") == 3000
        assert page.get_by_label("Trim and safe lines").is_checked()
        assert page.get_by_alt_text("Last").evaluate("picture => picture.naturalWidth") == 0
        page.get_by_role("link", name="Sheets").click()
        page.get_by_alt_text("Page 1", exact=True).wait_for()
        assert page.get_by_label("players").input_value() == "2"


def test_on_a_phone_a_game_that_was_broken_appears_and_fits_the_screen(page, game):
    page.set_viewport_size({"width": 360, "height": 700})
    save(game / "game.yaml", "title: [")
    with previewing(game) as address:
        page.goto(address)
        assert page.get_by_text("The game does not load yet").is_visible()
        save(game / "game.yaml", SPEC)
        assert shows(page, "Axe", NAVY)
        page.get_by_label("find").press_sequentially("bow")
        page.get_by_text("1 face on 1 piece").wait_for()
        for view in ("Sheets", "Rulebook"):
            page.get_by_role("link", name=view).click()
            page.get_by_alt_text("Page 1").wait_for()
            assert page.evaluate("document.documentElement.scrollWidth") == 360
