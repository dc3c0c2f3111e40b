"""The things that GAME can name, and the root of each."""

from pathlib import Path

import pytest
from PIL import Image

from punchboard.core.expression import Scope
from punchboard.spec import locate
from punchboard.spec.load import bundled_games, game_id, load_game
from support.expressions import refusal
from support.games import load_faults, load_text, write_game


@pytest.fixture
def here(tmp_path, monkeypatch):
    """An empty working folder, with one bundled game elsewhere."""
    files = {
        "components/duel.yaml": "title: Bundled\nchecks: ../seeds/duel.yaml",
        "seeds/duel.yaml": "checks: []",
    }
    write_game(tmp_path / "bundle", "", files)
    monkeypatch.setattr(locate, "bundled_root", lambda: tmp_path / "bundle")
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    return Path.cwd()


def table(here, text, name="t.csv", **flags):
    (here / name).write_text(text, encoding="utf-8")
    return load_game(name, **flags)


def test_a_folder_and_its_spec_are_one_game(here, monkeypatch):
    write_game(here / "sea-v1.2", "components: {a: }")
    for name in ("sea-v1.2", "sea-v1.2/", "sea-v1.2/game.yaml"):
        assert load_game(name).id == game_id(name) == "sea-v1.2"
    monkeypatch.chdir("sea-v1.2")
    assert load_game(".").id == load_game("game.yaml").id == "sea-v1.2"


def test_a_bundled_game_loads_by_id_until_a_real_game_takes_the_name(here):
    assert list(bundled_games()) == ["duel"]
    (here / "duel/svg").mkdir(parents=True)
    (here / "duel/duel.pdf").touch()
    assert load_game("duel").title == "Bundled"
    write_game(here / "duel", "title: Mine")
    assert load_game("duel").title == "Mine"


def test_a_game_that_is_not_there_suggests_one_that_is(here):
    assert "`duel`" in refusal(load_game, "dual").hint
    (here / "lists").mkdir()
    assert "punchboard new" in refusal(load_game, "lists").hint


def test_a_bare_table_is_one_component(here):
    game = table(here, "Name;Qty\nBow;2\n", "dark_cards-v2.csv", size="40x60", image_bleed=3)
    cards = game.components["cards"]
    assert (game.id, game.title, list(game.components)) == ("dark_cards-v2", "Dark Cards V2", ["cards"])
    assert (cards.quantity, cards.size.evaluate(Scope({})), cards.image_bleed) == ("qty", "40x60", 3)
    assert [item.fields for item in cards.table.items] == [{"name": "Bow", "qty": 2}]


def test_a_bare_list_is_data(here):
    (item,) = table(here, "- {name: null, count: 1 + 1}", "t.yaml").components["cards"].table.items
    assert (item.fields, item.copies) == ({"name": "null", "count": "1 + 1"}, None)


def test_a_folder_of_pictures_is_a_deck(here):
    (here / "art").mkdir()
    for name in ("10.png", "2.png", "back.png"):
        Image.new("RGB", (2, 2)).save(here / "art" / name)
    game = load_game("art")
    pictures = game.components["cards"].table
    assert (game.id, pictures.back) == ("art", "back.png")
    assert [item.fields["image"] for item in pictures.items] == ["2.png", "10.png"]


def test_each_tab_of_a_google_sheet_has_its_own_id():
    link = "https://docs.google.com/spreadsheets/d/1AbCdEfGhIjKlMnOp/edit"
    assert (game_id(link), game_id(link + "#gid=42")) == ("sheet-IjKlMnOp", "sheet-IjKlMnOp-42")


@pytest.mark.parametrize(
    "heading", ["card-count", "Amount", "Anzahl", "No. of copies", "# of cards", "CardCount"]
)
def test_a_spec_is_told_of_a_column_like_a_quantity(tmp_path, heading):
    game = load_text(tmp_path, "components: {c: {items: t.csv}}", {"t.csv": f"name,{heading}\nBow,2\nAxe,\n"})
    (said,) = game.warnings
    assert (said.code, said.line, game.components["c"].quantity) == ("quantity-column", 1, None)
    assert "count: " in said.hint


@pytest.mark.parametrize(
    "text",
    [
        "RoleNumber\nA,2",
        "id\nA,2",
        "Card Number\nA,2",
        "player count\nA,2",
        "amount\nA,1.5",
        "amount\nA,lots",
    ],
)
def test_other_columns_get_none(here, text):
    assert table(here, "name," + text).warnings == ()


def test_two_quantity_columns_are_ambiguous(here):
    game = table(here, "name,copies,qty\nBow,2,3\n")
    assert (game.components["cards"].quantity, game.warnings[0].code) == ("qty", "quantity-column")
    assert "--count copies" in game.warnings[0].hint


def test_bad_flags_are_diagnostics(here):
    assert "`amount`" in refusal(table, here, "name,amount\nA,1", count="amont").hint
    assert "`poker`" in refusal(table, here, "name\nA", size="pocker").hint


def test_table_flags_on_a_spec_name_the_key_to_use(tmp_path):
    faults = load_faults(tmp_path, "title: A", size="poker", header=False, offline=True)
    assert [fault.code for fault in faults] == ["table-flag"] * 2
    assert "size:" in faults[0].hint
    assert "header: false" in faults[1].hint


@pytest.mark.parametrize(
    "key", ["checks: @", "layouts: [@]", "icons: @", "fonts: {a: @}", "components: {a: {items: @}}"]
)
@pytest.mark.parametrize("path", ["../x.yaml", "{}/x.yaml", "link.yaml"])
def test_no_key_reaches_outside_the_root(tmp_path, key, path):
    (tmp_path / "x.yaml").write_text("[]")
    (tmp_path / "game").mkdir()
    (tmp_path / "game/link.yaml").symlink_to(tmp_path / "x.yaml")
    (fault,) = load_faults(tmp_path / "game", key.replace("@", path.format(tmp_path)))
    assert (fault.code, fault.line) == ("outside-root", 1)


def test_root_widens_and_never_narrows(tmp_path):
    spec, files = "checks: ../x.yaml", {"../x.yaml": "- {name: A, expect: true}"}
    assert load_text(tmp_path / "game", spec, files, root=tmp_path).checks[0].name == "A"
    assert load_text(tmp_path / "components", spec, root=tmp_path / "components").root.folder == tmp_path
    assert load_faults(tmp_path / "game", "title: A", root=tmp_path / "components")[0].code == "outside-root"
