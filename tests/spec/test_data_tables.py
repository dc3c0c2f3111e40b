import openpyxl
import pytest

import punchboard
from support.builds import pdf_text
from support.games import load_faults, load_text, write_game

TOWNS = "Name,Gold Yield,Count\nBree,2,9\nDale,5,9\nFen,,9\n"
SPEC = """\
title: Towns
rulebook: rules.md
tables: {towns: data/towns.csv}
components:
  coins: {size: 20, count: "total(towns, 'gold_yield')", layout: coin}
  map: {layout: map}
layouts:
  coin: {elements: {word: {text: Coin, inset: 3}}}
  map:
    elements:
      all: {inset: 5, column: {town: {repeat: towns, text: "{{ each.name }}={{ each.gold_yield }}"}}}
checks:
  - {name: Towns pay, each: towns, expect: item.name == 'Fen' or item.gold_yield > 1}
"""


def test_components_layouts_checks_and_the_rulebook_read_a_table_that_is_not_printed(tmp_path):
    rules = "There are {{ count(towns) }} towns, and {{ values(towns, 'name', gold_yield=5) }} is rich."
    spec = write_game(tmp_path, SPEC, {"data/towns.csv": TOWNS, "rules.md": rules})
    assert punchboard.build(spec, out=tmp_path / "out").diagnostics == ()
    book, sheets = sorted((tmp_path / "out").glob("*.pdf"))
    text = pdf_text(sheets)
    assert [text.count(word) for word in ("Coin", "Bree=2", "Dale=5", "Fen")] == [7, 1, 1, 1]
    assert "There are 3 towns, and Dale is rich." in " ".join(pdf_text(book).split())
    (spec.parent / "data/towns.csv").write_text(TOWNS.replace("2", "1"))
    assert not punchboard.check(spec).ok


def test_a_table_can_be_one_sheet_of_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["other"])
    sheet = book.create_sheet("Setup")
    sheet.append(["Players", "Hand"])
    sheet.append([2, 7])
    book.save(tmp_path / "book.xlsx")
    files = {"setup.xlsx": (tmp_path / "book.xlsx").read_bytes()}
    game = load_text(tmp_path, "tables: {setup: {file: setup.xlsx, sheet: Setup}}", files)
    assert game.vars == {"setup": [{"players": 2, "hand": 7}]}


@pytest.mark.parametrize(
    ("entry", "code"),
    [
        ("towns: gone.csv", "missing-file"),
        ("towns: ../towns.csv", "outside-root"),
        ("towns:", "bad-value"),
        ("towns: [{name: Bree}]", "bad-value"),
        ("towns: {sheet: A}", "bad-value"),
        ("towns: '{{ lang }}.csv'", "bad-value"),
        ("towns: {file: towns.csv, count: Count}", "unknown-key"),
        ("item: towns.csv", "bad-name"),
    ],
)
def test_a_faulty_table_is_reported_at_its_line(tmp_path, entry, code):
    faults = load_faults(tmp_path, f"tables:\n  {entry}\n", {"towns.csv": TOWNS})
    assert [(fault.code, fault.line) for fault in faults] == [(code, 2)]


def test_a_var_of_the_same_name_wins_with_a_warning(tmp_path):
    game = load_text(tmp_path, "vars: {towns: 1}\ntables: {towns: towns.csv}", {"towns.csv": TOWNS})
    assert (game.vars, [warning.code for warning in game.warnings]) == ({"towns": 1}, ["name-clash"])
