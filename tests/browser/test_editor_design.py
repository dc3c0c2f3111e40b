import pytest
import yaml

from support.editing import png, write

SPEC = """\
vars: {ink: navy}
components:
  cards: {items: cards.csv, layout: card}
layouts:
  card:
    elements:
      ground: {shape: rect, box: [0, 30, 100%, 30], fill: "{{ ink }}"}
      title: {text: "{{ name }}", box: [8, 8, 30, 10], font_size: "{{ 10 + cost }}"}  # the name
"""
RED = (255, 0, 0)


@pytest.fixture
def game(tmp_path):
    return write(tmp_path / "game", game_yaml=SPEC, cards_csv="name,cost\nAxe,2\nBow,3\n")


def spec(game):
    return yaml.safe_load((game / "game.yaml").read_text())


def elements(game):
    return spec(game)["layouts"]["card"]["elements"]


def test_by_mouse_an_element_is_dragged_with_snapping_resized_and_restyled(editor, game):
    screen = editor(game)
    screen.drag((20, 12), (28.5, 19.1))  # its middle comes within reach of the card's
    assert (game / "game.yaml").read_text() == SPEC.replace("[8, 8,", "[16.75, 15,")
    screen.drag((46.75, 25), (52.7, 27))
    assert elements(game)["title"]["box"] == [16.75, 15, 36, 12]
    screen.click("The formula for Size (pt)")
    assert screen.field("Formula").input_value() == "10 + cost"
    screen.click("Cancel", "Font: Fira Sans", "Cinzel", "Done", "Align centre", "Bold", "Send to the back")
    screen.fill("Size (pt)", 20)
    assert list(elements(game)) == ["title", "ground"]
    restyled = {"font": "Cinzel", "align": "center", "bold": True, "font_size": 20}
    assert elements(game)["title"].items() >= restyled.items()

    screen.click_at(30, 50)
    screen.click("Fill: #000080")
    screen.field("Name or code").fill("red")
    screen.page.keyboard.press("Enter")
    screen.page.get_by_role("button", name="Everywhere").click()
    screen.settle().click("Done")
    assert screen.shows("Axe", RED)
    assert (spec(game)["vars"], elements(game)["ground"]["fill"]) == ({"ink": "red"}, "{{ ink }}")


def test_by_mouse_text_pictures_icons_and_shapes_are_added_and_bound(editor, game):
    screen = editor(game)
    screen.click("Add text")
    screen.field("Words").fill("Costs ")
    screen.choose("Put a column among the words", "cost")
    screen.click("Add shape")
    screen.choose("Shape", "Star")
    screen.click("Add icon")
    screen.field("Find an icon").fill("anchor")
    screen.settle().click("anchor")
    screen.drop(screen.page.locator("#card"), {"art.png": png("red")})
    assert screen.shows("Axe", RED)
    added = list(elements(game).values())[2:]
    assert [next(iter(element.values())) for element in added] == [
        "Costs {{ cost }}",
        "star",
        "anchor",
        "art/art.png",
    ]
    screen.page.get_by_role("option", name="Text", exact=True).click()
    screen.choose("Shows", "The column “name”")
    assert elements(game)["text"]["text"] == "{{ name }}"


def test_by_keyboard_an_element_is_selected_nudged_resized_copied_and_removed(editor, game):
    screen = editor(game)
    screen.tab_to(screen.page.get_by_role("listbox"))
    screen.press("ArrowDown", "ArrowDown", "Enter", "ArrowRight", "Shift+ArrowDown", "Alt+ArrowLeft")
    assert elements(game)["title"]["box"] == [8.5, 13, 29.5, 10]
    screen.press("Control+d", "[")
    assert list(elements(game)) == ["ground", "title-2", "title"]
    screen.press("Delete")
    screen.activate("Add text")
    screen.type("Hello")
    screen.press("Escape")
    assert elements(game)["text"]["text"] == "Hello"
    screen.activate("Remove the element")
    assert list(elements(game)) == ["ground", "title"]


def test_a_double_click_leads_to_the_cell_which_takes_bold_words_and_icons(editor, game):
    screen = editor(game)
    screen.page.mouse.dblclick(*screen.point(20, 12))
    screen.settle().type("Big axe")
    screen.press("Control+b", "Control+i", "Control+i", "Home")
    screen.click("Put an icon among the words", "sword", "Centre across")
    assert (game / "cards.csv").read_text() == "name,cost\n:sword: Big **axe**,2\nBow,3\n"
    screen.field("Outlined").check()
    screen.settle()
    assert (elements(game)["title"]["box"], elements(game)["title"]["outline"]) == ([16.75, 8, 30, 10], True)


def test_the_piece_is_turned_flipped_zoomed_and_shown_with_its_lines(editor, game):
    screen = editor(game)
    card = screen.page.locator("#card")
    height = card.bounding_box()["height"]
    assert height > 0.7 * 720
    screen.click("Next piece", "Zoom in", "Trim and safe lines")
    assert card.bounding_box()["height"] == pytest.approx(height * 1.25, abs=1)
    safe, left = screen.page.locator(".safe").bounding_box(), screen.point(3, 3)
    assert (safe["x"], safe["y"]) == pytest.approx(left, abs=4)
    screen.tab_to(screen.page.locator("#stage"))
    screen.press("0", "g", "PageUp", "f")
    assert (card.bounding_box()["height"], screen.page.locator(".safe").count()) == (height, 0)
    screen.sees("The back is blank.").click("Add a back")
    screen.page.get_by_alt_text("The back of Axe").wait_for()
    assert spec(game)["components"]["cards"]["back"] == "theme-back"


def test_a_component_is_added_and_given_a_size_and_a_theme(editor, game):
    screen = editor(game)
    screen.click("Add a component")
    screen.choose("Kind", "Round tokens, 25 mm")
    screen.fill("Name", "Coins")
    screen.page.get_by_alt_text("Coins 1").wait_for()
    screen.fill("Width (mm)", 30)
    screen.button("Theme: Modern", exact=False).click()
    screen.settle().button("Fantasy", exact=False).click()
    screen.settle()
    wanted = {"title": "Coins", "items": "coins.csv", "size": [30, 25], "shape": "circle", "theme": "fantasy"}
    assert spec(game)["components"]["coins"] == wanted
