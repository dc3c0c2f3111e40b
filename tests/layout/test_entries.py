"""Names for the parts of what is repeated, and tables with a row for each entry."""

import pytest

from punchboard.layout.face import Text
from punchboard.pipeline.run import Run
from punchboard.spec.load import load_game
from support.drawn import faults, one_layout

VARS = "vars: {prices: {fish: 1, salt: 3}, ships: [{name: Cog, hold: 2}, {name: Hulk, hold: 5}]}\n"
GERMAN = "options: {lang: {values: [en, de], default: en}}\ntranslations: {de: de.csv}\n"
WORDS = (
    "source,translation\nfish,Fisch\nsalt,Salz\nCog,Kogge\nHulk,Holk\nShip,Schiff\nHold,Laderaum\n"
    "{{ row.hold }} crates,Kisten: {{ row.hold }}\n"
)
SHIPS = 'table: "{{ ships }}", columns: {Ship: "{{ row.name }}", Hold: "{{ row.hold }} crates"}'


def game(folder, keys, more="", component=""):
    element = f"a: {{inset: 5, column: {{b: {{{keys}}}}}}}"
    return one_layout(folder, element, component, more=VARS + more, files={"de.csv": WORDS})


def printed(spec, **options):
    """The texts of each piece."""
    run = Run(load_game(spec))
    fronts = [laid.front for laid in run.kit(options).laid_out]
    assert run.report.diagnostics == ()
    return [[m.block.text for m in face.marks if isinstance(m, Text) and m.block.text] for face in fronts]


@pytest.mark.parametrize(
    ("keys", "wanted"),
    [
        ('repeat: prices, as: [good, coins], text: "{{ coins }} {{ good }}"', ["1 fish", "3 salt"]),
        ('repeat: prices | items, as: [good, coins], if: coins > 1, text: "{{ good }}"', ["salt"]),
        ('repeat: [[1, 2], [3, 4]], as: [a, b], let: {c: "{{ a * b }}"}, text: "{{ c }}"', ["2", "12"]),
        ('repeat: [{n: "{{ prices.salt }}"}, {n: 7}], text: "{{ each.n }}"', ["3", "7"]),
        (SHIPS, ["Ship", "Hold", "Cog", "2 crates", "Hulk", "5 crates"]),
        (SHIPS + ", header: [A, B]", ["A", "B", "Cog", "2 crates", "Hulk", "5 crates"]),
        ('table: "{{ prices }}", columns: ["{{ loop.index }}", "{{ row }}"]', ["1", "fish", "2", "salt"]),
        ('table: 2, columns: {Turn: "{{ row }}", Notes: ""}', ["Turn", "Notes", "1", "2"]),
        ('table: [], columns: {Turn: "{{ row }}"}', ["Turn"]),
        ('table: [a|b], columns: ["{{ row }}"]', ["a|b"]),
    ],
)
def test_entries_are_read_by_name(tmp_path, keys, wanted):
    assert printed(game(tmp_path, keys)) == [wanted]


def test_columns_that_read_the_item_differ_from_piece_to_piece(tmp_path):
    spec = game(tmp_path, 'table: 2, columns: ["{{ row * n }}"]', component="items: [{n: 3}, {n: 5}]")
    assert printed(spec) == [["3", "6"], ["5", "10"]]


@pytest.mark.parametrize(
    ("keys", "wanted"),
    [
        (SHIPS, ["Schiff", "Laderaum", "Kogge", "Kisten: 2", "Holk", "Kisten: 5"]),
        ('repeat: prices, as: [good, coins], text: "{{ good | upper }}"', ["FISCH", "SALZ"]),
        ('repeat: [[red, Cog]], as: [hue, name], text: "{{ name }}", color: "{{ hue }}"', ["Kogge"]),
    ],
)
def test_named_parts_and_columns_are_translated(tmp_path, keys, wanted):
    assert printed(game(tmp_path, keys, GERMAN), lang="de") == [wanted]


@pytest.mark.parametrize(
    ("keys", "code", "said"),
    [
        ("repeat: [ab], as: [a, b], text: x", "bad-value", "is no list of 2"),
        ("repeat: [[1, 2, 3]], as: [a, b], text: x", "bad-value", "is no list of 2"),
        ("repeat: prices, as: [a, a], text: x", "bad-value", "different names"),
        ("repeat: prices, as: [a, each], text: x", "bad-value", "different names"),
        ("as: [a, b], text: x", "bad-value", "no `repeat`"),
        ("table: 2, columns: 3", "bad-value", "what each column holds"),
        ('table: "{{ ships }}", columns: ["{{ row.nme }}"]', "undefined-name", "nme"),
        ("table: 1000000000, columns: [x]", "limit-exceeded", "cells"),
    ],
)
def test_a_slip_is_an_error_at_its_line(tmp_path, keys, code, said):
    (fault,) = faults(game(tmp_path, keys))
    assert (fault.code, fault.line) == (code, 6)
    assert said in fault.message
