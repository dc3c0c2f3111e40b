import pytest
import yaml

from punchboard.editor.edits.moving import shifted
from support.editing import Page, contents, png, write

SPEC = """\
vars: {colors: {ink: navy}, top: 30}
components:
  cards: {items: cards.csv, layout: card}
layouts:
  card:
    elements:
      band:  {shape: rect, box: [0, 0, 100%, 16], fill: "{{ colors.ink }}"}   # the top
      title: {text: "{{ name }}", box: [5, 4, 100% - 10, 10], color: white}
      note: {text: Note, box: [5, "{{ top }}", 40, 8], font_size: "{{ 6 + cost }}", color: "{{ colors.ink }}"}
      body:
        box: [5, 50, 50, 30]
        column:
          one: {text: One}
          two: {text: Two}
"""
CARDS = "name,cost,type\nAxe,2,Fire\nBow,3,Water\nCod,4,Fire\n"


@pytest.fixture
def page(tmp_path):
    return Page(write(tmp_path, game_yaml=SPEC, cards_csv=CARDS), tmp_path)


@pytest.fixture
def bare(tmp_path):
    return Page(write(tmp_path, cards_csv=CARDS) / "cards.csv", tmp_path)


def spec(folder):
    return (folder / "game.yaml").read_text()


def names(page, **piece):
    return [element["names"][-1] for element in page.ask("piece", **piece)["elements"]]


@pytest.mark.parametrize(
    ("length", "mm", "expected"),
    [
        *[("5", 2, 7), ("5", -5.5, -0.5), ("100% - 10", 4, "100% - 6"), ("100% - 10", 10, "100%")],
        *[
            ("50%", -1, "50% - 1"),
            ("1in", 2, "1in + 2"),
            ("5mm", 1, 6),
            ("2cm+3", 1, "2cm + 4"),
            ("1.50", 0, "1.50"),
        ],
    ],
)
def test_a_length_keeps_its_shares_and_units_when_it_is_shifted(length, mm, expected):
    assert shifted(length, mm) == expected


def test_a_drag_rewrites_only_the_lengths_that_it_changes(page, tmp_path):
    page.on("title", "move-element", by=[1.5, 0, -4, 0])
    assert spec(tmp_path) == SPEC.replace("[5, 4, 100% - 10, 10]", "[6.5, 4, 100% - 14, 10]")


def test_a_drag_never_flattens_a_computed_place(page, tmp_path):
    assert page.element("note")["placing"] == {"box": "5, {{ top }}, 40, 8"}
    page.on("note", "move-element", by=[1, 2, 0, 0])
    assert page.element("note")["box"] == [6, 32, 40, 8]
    assert 'box: [5, "{{ top }}", 40, 8]' in spec(tmp_path)
    page.on("note", "move-element", by=[-1, -2, 0, 0])
    assert spec(tmp_path) == SPEC


def test_an_element_of_a_column_moves_alone_and_can_be_pinned(page):
    one, two = (page.element(name)["box"] for name in ("one", "two"))
    page.on("one", "move-element", by=[0, 10, 0, 0])
    assert (page.element("one")["box"][1], page.element("two")["box"]) == (60, two)
    page.on("one", "pin-element")
    assert page.element("one")["box"] == pytest.approx([5, 60, *one[2:]], abs=0.01)
    assert page.element("two")["box"][1] == 50


def test_a_turned_element_moves_along_its_own_sides(page):
    page.on("title", "set-property", key="rotate", value=90)
    page.on("title", "move-element", by=[3, 0, 0, 0])
    assert page.element("title")["box"] == pytest.approx([5, 7, 53.5, 10])


def test_a_computed_value_shows_its_formula_and_its_result(page):
    assert page.element("note", index=1)["values"]["font_size"] == {
        "value": 9,
        "set": True,
        "formula": "6 + cost",
    }
    assert page.element("title")["values"]["text"]["column"] == "name"


@pytest.mark.parametrize("words", ["Costs {cost} {gold}", "{{ 1 + 1 }} {% x", "{{cost}}", "a: b # c", "007"])
def test_typed_words_print_as_typed_but_for_their_columns(page, words):
    page.on("note", "set-property", key="text", words=words)
    shown = page.element("note")["values"]["text"]
    assert (shown["value"], shown.get("words", shown["value"])) == (words.replace("{cost}", "2"), words)


def test_a_wrong_value_is_refused_in_plain_words(page, tmp_path):
    assert "is not a colour" in page.on("title", "set-property", key="color", value="reddish")["refused"]
    assert spec(tmp_path) == SPEC


@pytest.mark.parametrize(("reach", "note"), [("here", "#000080"), ("everywhere", "#ff0000")])
def test_a_named_value_changes_here_or_everywhere(page, tmp_path, reach, note):
    assert page.on("band", "set-property", key="fill", value="red")["question"]["key"] == "reach"
    assert spec(tmp_path) == SPEC
    page.on("band", "set-property", key="fill", value="red", reach=reach)
    assert page.element("band")["values"]["fill"]["value"] == "#ff0000"
    assert page.element("note")["values"]["color"]["value"] == note


@pytest.mark.parametrize(("edited", "other"), [("a", "b"), ("b", "a")])
@pytest.mark.parametrize(("reach", "size"), [("here", 9), ("everywhere", 12)])
def test_an_aliased_value_changes_here_or_everywhere(tmp_path, edited, other, reach, size):
    elements = "      a: &words {text: Hi, font_size: 9, box: [5, 5, 40, 9]}\n      b: *words\n"
    page = Page(write(tmp_path, game_yaml=SPEC + elements, cards_csv=CARDS), tmp_path)
    assert "question" in page.on(edited, "set-property", key="font_size", value=12)
    page.on(edited, "set-property", key="font_size", value=12, reach=reach)
    assert [page.element(name)["values"]["font_size"]["value"] for name in (edited, other)] == [12, size]


@pytest.mark.parametrize(("reach", "x"), [("here", 5), ("everywhere", 7)])
def test_a_layout_of_two_components_changes_for_one_or_both(tmp_path, reach, x):
    two = SPEC.replace("layouts:", "  more: {items: cards.csv, layout: card}\nlayouts:")
    page = Page(write(tmp_path, game_yaml=two, cards_csv=CARDS), tmp_path)
    assert "more" in page.on("title", "move-element", by=[2, 0, 0, 0])["question"]["text"]
    page.on("title", "move-element", by=[2, 0, 0, 0], reach=reach)
    assert [page.element("title", component=name)["box"][0] for name in ("cards", "more")] == [7, x]


def test_elements_are_added_copied_ordered_and_removed(page, tmp_path):
    assert page.ask("add-element", kind="text", column="type")["element"] == page.element("type")["id"]
    assert page.element("type", index=1)["values"]["text"]["value"] == "Water"
    page.on("type", "copy-element")
    page.on("type-2", "order-element", to="first")
    page.on("two", "order-element", to="earlier")
    assert names(page) == ["type-2", "band", "title", "note", "body", "two", "one", "type"]
    page.on("one", "order-element", to="earlier")
    for name in ("type", "type-2"):
        page.on(name, "remove-element")
    assert spec(tmp_path) == SPEC


@pytest.mark.parametrize("back", [False, True])
def test_the_automatic_look_becomes_an_own_layout_that_looks_the_same(bare, tmp_path, back):
    bare.ask("set-component", backs="theme")
    before = [bare.picture(index=index, back=side) for index in range(3) for side in (False, True)]
    for way in (1, -1):
        assert "result" in bare.on("title", "move-element", by=[way, 0, 0, 0], back=back)
    assert [bare.picture(index=index, back=side) for index in range(3) for side in (False, True)] == before
    document = yaml.safe_load(spec(tmp_path))
    assert document["components"]["cards"]["back" if back else "layout"] in document["layouts"]
    assert bare.checked()["faults"] == []


def test_an_own_layout_from_a_theme_follows_roles_and_new_columns(bare):
    bare.on("title", "move-element", by=[1, 0, 0, 0])
    bare.ask("add-column", heading="Text")
    bare.ask("set-cells", rows=[0], field="text", cells=[["Chop a tree down."]])
    assert bare.element("text")["values"]["text"]["value"] == "Chop a tree down."
    bare.ask("set-role", field="type", role="title")
    assert bare.element("title")["values"]["text"]["value"] == "Fire"


def test_inherited_elements_can_be_removed_and_reordered(tmp_path):
    game = "components:\n  cards: {items: cards.csv, layout: titled-card}\n"
    page = Page(write(tmp_path, game_yaml=game, cards_csv=CARDS), tmp_path)
    page.on("footer", "remove-element")
    before, order = page.picture(), names(page)
    assert "footer" not in order
    page.on("band", "order-element", to="last")
    assert names(page) == [*order[1:], "band"]
    page.on("band", "order-element", to="first")
    assert page.picture() == before


def test_a_theme_replaces_an_own_design_only_after_a_question(bare):
    plain = bare.picture()
    bare.on("title", "move-element", by=[1, 0, 0, 0])
    assert bare.send("set-component", theme="comic")["question"]["key"] == "replace"
    bare.ask("set-component", theme="modern", replace="yes")
    assert bare.picture() == plain
    shown = {theme["name"]: theme["picture"]["key"] for theme in bare.ask("themes")["themes"]}
    bare.ask("set-component", theme="comic")
    assert bare.picture() == shown["comic"] != plain


def test_another_theme_keeps_what_was_added_on_both_sides(bare):
    bare.ask("set-component", theme="comic", backs="theme")
    wanted = [[*names(bare, back=back), "shape"] for back in (False, True)]
    bare.ask("set-component", theme="fantasy")
    for back in (False, True):
        bare.ask("add-element", kind="shape", back=back)
    bare.ask("set-component", theme="comic")
    assert [names(bare, back=back) for back in (False, True)] == wanted
    assert bare.ask("game")["components"][0]["theme"] == "comic"


def test_a_theme_for_all_leaves_a_design_that_has_none(page):
    before = page.picture()
    for title in ("Coins", "Gems"):
        page.ask("add-component", title=title)
    page.ask("set-component", component="gems", theme="comic", all=True)
    assert [part["theme"] for part in page.ask("game")["components"]] == [None, "comic", "comic"]
    assert page.picture() == before
    assert page.send("set-component", theme="comic")["question"]["key"] == "replace"
    page.ask("set-component", theme="comic", replace="yes")
    assert page.ask("game")["components"][0]["theme"] == "comic"


def test_new_texts_land_clear_of_those_that_are_there(page):
    for _ in range(2):
        page.ask("add-element", kind="text")
    assert page.checked()["faults"] == []


def test_a_component_gets_a_size_a_shape_and_a_back_that_can_go_again(page):
    assert (
        page.ask("add-component", title="Gold coins", size=[25, 25], shape="circle")["component"]
        == "gold_coins"
    )
    page.component = "gold_coins"
    page.ask("set-component", backs="blank")
    page.ask("add-element", kind="icon", value="star", back=True)
    piece = page.ask("piece", back=True)
    assert (piece["size"], piece["shape"], names(page, back=True)) == ([25, 25], "circle", ["icon"])
    page.ask("set-component", backs="none", size="tarot")
    assert [page.ask("piece", back=True)[key] for key in ("blank", "size")] == [True, [70, 120]]
    assert page.checked()["errors"] == 0


def test_a_picture_dropped_on_the_piece_never_replaces_another(page, tmp_path):
    for color in ("red", "red", "blue"):
        page.ask("add-files", files={"My art.png": png(color)}, place=True, at=[30, 40])
    art = {name: data for name, data in contents(tmp_path).items() if name.startswith("art/")}
    assert art == {"art/My art.png": png("red"), "art/My art-2.png": png("blue")}
    assert page.element("picture-3")["values"]["image"]["value"] == "art/My art-2.png"


def test_a_copy_of_an_inner_element_is_named_as_the_piece_names_it(page):
    assert page.on("one", "copy-element")["result"]["element"] == page.element("one-2")["id"]


def test_a_piece_tells_its_cells_and_its_colours(page):
    piece = page.ask("piece", index=1)
    assert piece["cells"] == [["name", "Bow"], ["cost", "3"], ["type", "Water"]]
    assert {"#000080", "#ffffff"} < set(piece["colors"])


def test_a_number_in_a_theme_is_traced_to_its_column_though_others_say_the_same(tmp_path):
    page = Page(write(tmp_path, t_csv="Name,Count,Attack,Health\nAxe,2,2,2\nBow,1,3,4\n") / "t.csv", tmp_path)
    texts = (element for element in page.ask("piece")["elements"] if element["kind"] == "text")
    shown = (page.ask("piece", element=e["id"], nth=e["nth"])["selected"]["values"]["text"] for e in texts)
    assert [text.get("column") for text in shown if text["value"].endswith("2")] == ["attack", "health"]


def test_icons_are_found_by_their_words_with_the_plainest_first(page):
    found = [name for name, _ in page.ask("icons", find="Sword")["icons"]]
    assert found[0] == "sword"
    assert "shield-sword" in found
    assert len(page.ask("icons")["icons"]) == 64
