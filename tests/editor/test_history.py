"""Random edits through the editor. tests/spec/edits/ holds that each splice stays within its span.

PUNCHBOARD_EDITS sets how many are made to each game.
"""

import os
import random
from itertools import takewhile

import pytest

from punchboard.scaffold.start import start_game
from punchboard.spec.locate import bundled_games
from support.editing import Page, contents

EDITS = int(os.environ.get("PUNCHBOARD_EDITS", "4"))
WORDS = ["Ann", "a, b", 'say "hi"', "two\nlines", "# no: comment", "007", "é斧", "{{ x }}"]
ANSWERS = {"convert": "yes", "replace": "yes"}


def edit_a_cell(page, dice, piece):
    table = page.ask("table")
    if columns := [
        (n, c["field"]) for n, c in enumerate(table["columns"]) if c["role"] in ("title", "text", "flavor")
    ]:
        (number, field), row, text = dice.choice(columns), dice.choice(table["some"]), dice.choice(WORDS)
        page.ask("set-cells", rows=[row["row"]], field=field, cells=[[text]])
        row["cells"][number] = text
        assert page.cells() == [row["cells"] for row in table["some"]]


def copy_a_row(page, dice, piece):
    if rows := page.ask("table")["rows"]:
        page.ask("add-row", rows=[dice.randrange(rows)], copy=True)
        assert page.ask("table")["rows"] == rows + 1


def _on_an_element(page, dice, piece, kinds, kind, **entries):
    """The element before and after, if the piece has one of these kinds."""
    if not (
        elements := [e for e in page.ask("piece", **piece)["elements"] if not kinds or e["kind"] in kinds]
    ):
        return None
    old = dice.choice(elements)
    page.ask(
        kind, **piece, element=old["id"], nth=old["nth"], reach=dice.choice(["here", "everywhere"]), **entries
    )
    after = page.ask("piece", **piece, element=old["id"], nth=old["nth"])
    new = next((e for e in after["elements"] if (e["id"], e["nth"]) == (old["id"], old["nth"])), None)
    return old, new and new | after["selected"], after


def drag(page, dice, piece):
    by = [dice.randint(-6, 6) / 2, dice.randint(-6, 6) / 2, dice.choice([0, 1]), 0]
    if (done := _on_an_element(page, dice, piece, (), "move-element", by=by)) and not done[1]["values"][
        "rotate"
    ]["value"]:
        assert done[1]["box"] == pytest.approx(
            [old + more for old, more in zip(done[0]["box"], by, strict=True)], abs=0.02
        )


def retype(page, dice, piece):
    words = dice.choice(WORDS)
    if done := _on_an_element(page, dice, piece, ("text",), "set-property", key="text", words=words):
        assert done[1]["values"]["text"]["value"] == words


def recolour(page, dice, piece):
    color = f"#{dice.getrandbits(24):06x}"
    if done := _on_an_element(page, dice, piece, ("text", "icon"), "set-property", key="color", value=color):
        assert done[1]["values"]["color"]["value"] == color


def remove(page, dice, piece):
    if done := _on_an_element(page, dice, piece, ("text", "icon", "shape"), "remove-element"):
        assert done[1] is None


def reorder(page, dice, piece):
    if done := _on_an_element(page, dice, piece, (), "order-element", to="last"):
        # Up to the end of its holder, which may be drawn again without it.
        moved, elements = done[0]["names"], [element["names"] for element in done[2]["elements"]]
        after = takewhile(lambda names: len(names) >= len(moved), elements[elements.index(moved) :])
        assert all(names[: len(moved)] == moved for names in after)


def add(page, dice, piece):
    added = page.ask("add-element", **piece, kind=dice.choice(["text", "icon", "shape"]), reach="here")
    assert page.ask("piece", **piece)["elements"][-1]["id"] == added["element"]


def comments(files):
    return [
        line.strip()
        for name in sorted(files)
        if name.endswith(".yaml")
        for line in files[name].splitlines()
        if line.strip().startswith(b"# ")
    ]


@pytest.mark.parametrize("origin", [None, *bundled_games()])
def test_random_edits_read_back_as_set_and_undoing_them_restores_every_byte(tmp_path, origin):
    start_game(str(tmp_path / "game"), origin, {})
    page, dice, states = Page(tmp_path / "game", tmp_path), random.Random(str(origin)), [contents(tmp_path)]
    while len(states) <= EDITS:
        component = dice.choice([part for part in page.ask("game")["components"] if part["faces"]])
        page.component = component["name"]
        edit = dice.choice([edit_a_cell, copy_a_row, drag, drag, retype, recolour, remove, reorder, add])
        edit(page, dice, {"index": dice.randrange(component["faces"]), "back": dice.random() < 0.2})
        if (now := contents(tmp_path)) != states[-1]:
            assert edit is remove or sorted(comments(now)) == sorted(comments(states[-1]))
            states.append(now)
    for way, expected in (("undo", states[-2::-1]), ("redo", states[1:])):
        for state in expected:
            page.ask(way)
            assert contents(tmp_path) == state
        assert "refused" in page.send(way)
