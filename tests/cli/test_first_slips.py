"""What a designer tries before reading the manual either works or gets the way out."""

from pathlib import Path

import pytest

from support.builds import write
from support.cli import run
from support.games import write_game

LAYOUT = "components: {deck: {items: cards.csv, layout: card}}\nlayouts: {card: {elements: {title: %s}}}"
CHECK = "components: {deck: {items: cards.csv}}\nchecks: [{name: Slip, expect: %s}]"


@pytest.mark.parametrize(
    ("spec", "hint"),
    [
        (LAYOUT % "{text: Axe, inset: 5, font_size: 12em}", "a number of points"),
        (LAYOUT % '{text: "{{ cost + 1 }}", inset: 5}', "`| default(0)` after its name"),
        ("components: {board: {size: A4}}", "`[width, height]` in mm"),
        ("components: {deck: {back: back.png}}", "`picture` and add `with: {image: back.png}`"),
        (CHECK % '"count(deck, name=Axe) == 1"', "in quotes: 'Axe'"),
        (CHECK % '"total(deck, cost) == 2"', "in quotes: 'cost'"),
        (CHECK % '"total(dek, 1) == 2"', "did you mean `deck`?"),
    ],
)
def test_a_slip_gets_the_hint_that_mends_it(spec, hint):
    write("cards.csv", "name,cost\nAxe,2\nBow,\n")
    result = run("check", write("game.yaml", spec))
    assert result.exit_code == 1
    assert hint in result.stdout


def test_bleed_and_margin_may_name_their_unit():
    table = write("cards.csv", "name\nAxe\n")
    run("build", table, "--out", "bare", "--bleed", "3", "--margin", "25.4")
    run("build", table, "--out", "units", "--bleed", "3mm", "--margin", "1in")
    assert Path("units/cards.pdf").read_bytes() == Path("bare/cards.pdf").read_bytes()


def test_a_bleed_that_is_no_length_is_a_wrong_command_line():
    result = run("build", write("cards.csv", "name\nAxe\n"), "--bleed", "3em")
    assert result.exit_code == 2
    assert "'3em' is not a length" in result.stderr


def test_elements_written_straight_under_a_layout_are_pointed_to_their_place(tmp_path):
    spec = write_game(tmp_path, "components: {c: {layout: x}}\nlayouts: {x: {band: {shape: rect}}}")
    assert "under `elements:`" in run("check", spec).stdout


def test_a_decimal_comma_in_a_semicolon_file_is_a_number_that_prints_as_typed(tmp_path):
    (table := tmp_path / "t.csv").write_text("name;weight;price\nAxe;1,5;1,500\nBow;0,25;2\n")
    assert run("calc", table, "total(cards, 'weight')", "--format", "json").json()[0]["value"] == 1.75
    assert (
        run("list", table, "--format", "json").json()["components"][0]["pieces"][0]["fields"]["weight"]
        == "1,5"
    )
    assert run("calc", table, "total(cards, 'price')").exit_code == 1
