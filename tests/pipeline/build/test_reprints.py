import json
from pathlib import Path

import pytest

from support.builds import edit, ferry, manifest, pdf_text, write
from support.cli import run

BEFORE = "name,qty,text\nAxe,1,Chop wood.\nBow,3,Shoot far.\nCap,1,Keep warm.\nDart,1,Fly true.\n"
AFTER = "name,qty,text\nEgg,1,Hatch soon.\nCap,1,Keep warm.\nBow,5,Shoot far.\nAxe,1,Chop trees.\n"
UPDATE = Path("output/cards/cards-update.pdf")


def build(*flags, game="cards.csv"):
    result = run("build", game, *flags)
    assert result.exit_code == 0, result.output
    return result.stdout


def printed(pdf=UPDATE, names=("Axe", "Bow", "Cap", "Dart", "Egg")):
    text = pdf_text(pdf)
    return {name: text.count(name) for name in names if name in text}


@pytest.mark.parametrize(
    "since", ["output/cards/manifest.json", "output/cards/cards.pdf", "output/cards", "monday"]
)
def test_since_prints_the_changed_the_extra_and_the_new_and_names_the_dropped(since):
    write("cards.csv", BEFORE)
    build("--save", "monday")
    write("cards.csv", AFTER)
    if since == "monday":
        build()
        build("--paper", "letter", "--where", "name == 'Egg'")
    whole = Path("output/cards/cards.pdf").read_bytes()

    said = build("--since", since)

    assert printed() == {"Axe": 1, "Bow": 2, "Egg": 1}
    assert "Chop trees" in pdf_text(UPDATE)
    take_out = said.partition("Take out of the box:")[2]
    assert "1 × Dart (cards): no longer in the game" in take_out
    assert "1 × Axe (cards): the old version" in take_out
    assert "Bow" not in take_out and "Cap" not in take_out
    assert Path("output/cards/cards.pdf").read_bytes() == whole


def test_reprints_chain_through_the_update_pdf():
    write("cards.csv", BEFORE)
    build()
    write("cards.csv", AFTER)
    build("--since", "output/cards/cards.pdf")
    edit("cards.csv", "Keep warm", "Keep dry")
    assert "Dart" not in build("--since", UPDATE)
    assert printed() == {"Cap": 1}
    assert "nothing changed" in build("--since", UPDATE)
    assert UPDATE.exists(), "the file that was compared with is an input"


def test_an_update_that_no_longer_applies_is_removed():
    write("cards.csv", BEFORE)
    build("--save", "monday")
    write("cards.csv", AFTER)
    build("--since", "monday", "--format", "pdf", "--format", "svg")
    write("cards.csv", BEFORE)
    said = build("--since", "monday", "--format", "pdf", "--format", "svg")
    assert "nothing changed" in said and "Removed" in said
    assert not UPDATE.exists() and not Path("output/cards/svg").exists()


def test_paper_bleed_ink_version_row_order_and_folder_change_no_digest():
    build(game=ferry())
    Path("ferry").rename("moved")
    edit("moved/game.yaml", 'version: "1"', 'version: "2"')
    write("moved/boats.csv", "name,qty,seats\nBarge,2,3\nPunt,3,2\n")
    flags = ("--paper", "letter", "--bleed", 3, "--ink", "grey", "--sides", "fold")
    assert "nothing changed" in build("--since", "output/ferry/ferry.pdf", *flags, game="moved")
    assert not list(Path("output/moved").glob("*update*"))


def test_a_changed_back_is_printed_again():
    build("--save", "a", game=ferry())
    edit("ferry/game.yaml", "Seaside", "Lakeside")
    build("--since", "a", game="ferry")
    assert printed("output/ferry/ferry-update.pdf", ("Punt", "Barge", "Gold")) == {"Punt": 3, "Barge": 2}


def test_what_a_partial_build_left_out_is_printed_later():
    write("cards.csv", BEFORE)
    build("--where", "name == 'Bow'")
    assert [entry.get("printed") for entry in manifest("output/cards")["box"]] == [0, None, 0, 0]
    assert "Take out" not in build("--since", "output/cards/cards.pdf")
    assert printed() == {"Axe": 1, "Cap": 1, "Dart": 1}


def test_a_partial_update_leaves_the_rest_for_the_next():
    write("cards.csv", BEFORE)
    build("--save", "box")
    write("cards.csv", AFTER)
    assert "Take out" not in build("--since", "box", "--save", "box", "--where", "name == 'Egg'")
    assert printed() == {"Egg": 1}
    assert "Dart" in build("--since", "box")
    assert printed() == {"Axe": 1, "Bow": 2}


def test_saving_over_a_name_keeps_the_older_box():
    write("cards.csv", BEFORE)
    build("--save", "box")
    assert "box.1" not in build("--save", "box")
    write("cards.csv", AFTER)
    assert "`box.1`" in build("--save", "box")
    build("--since", "box.1")
    assert printed() == {"Axe": 1, "Bow": 2, "Egg": 1}


def test_a_failed_build_saves_nothing():
    write("cards.csv", "name,qty\nAxe,-1\n")
    assert run("build", "cards.csv", "--save", "box").exit_code == 1
    assert not Path("output").exists()


def test_an_unknown_name_suggests_a_saved_one():
    write("cards.csv", BEFORE)
    build("--save", "monday")
    result = run("build", "cards.csv", "--since", "mondy")
    assert result.exit_code == 2 and "`monday`" in result.stderr


@pytest.mark.parametrize("name", ["../x", "a/b", "CON", "", ".hidden"])
def test_a_name_that_is_no_safe_file_name_is_refused(name):
    write("cards.csv", BEFORE)
    assert run("build", "cards.csv", "--save", name).exit_code == 2


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (json.dumps({"format": 2}), "upgrade"),
        ("name\nAxe", "not a manifest"),
        ("%PDF-1.4\n", "holds no manifest"),
    ],
)
def test_an_earlier_file_that_cannot_be_used_is_named(content, words):
    write("cards.csv", BEFORE)
    result = run("build", "cards.csv", "--since", write("old.bin", content))
    assert result.exit_code == 1 and "old.bin: error" in result.stderr and words in result.stderr


def test_a_dropped_card_with_no_name_is_quoted():
    rows = ["text", "Lose a turn and then draw three cards.", "Gain a turn and then discard your hand."]
    write("cards.csv", "\n".join(rows))
    build("--save", "box")
    write("cards.csv", "\n".join([rows[0], rows[2]]))
    said = build("--since", "box")
    assert "nothing new to print" in said and "Lose a turn" in said and "Gain" not in said
