import dataclasses
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import punchboard
from punchboard.layout.run import LayoutRun
from punchboard.pipeline.run import Run
from punchboard.spec.model import PrintSettings
from support.builds import edit, ferry, manifest, page_texts, pdf_text, snapshot, write
from support.games import write_game
from support.paths import REPO

EDITIONS = """\
options:
  lang: {values: [en, de, ../x], default: en}
vars:
  words: {en: Sword, de: Schwert, ../x: Other}
components:
  cards:
    items: [{id: 1}]
    layout: plain
layouts:
  plain:
    elements:
      word: {text: "{{ words[lang] }}", box: [5, 5, 50, 10]}
"""


def test_importing_the_package_imports_no_stage():
    code = "import sys, punchboard; print([name for name in sys.modules if name.startswith('punchboard.')])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_every_public_name_is_there_and_no_other():
    assert [getattr(punchboard, name).__name__ for name in dir(punchboard)] == sorted(punchboard.__all__)
    assert not hasattr(punchboard, "Run")


def test_build_reports_what_it_wrote():
    game = punchboard.load(ferry())
    report = punchboard.build(game, out="out", options={"players": 3}, only="boats")
    assert (game.id, game.title) == ("ferry", "Ferry")
    assert (report.ok, report.pieces, report.pages, report.sheets) == (True, 5, 2, 1)
    assert set(report.files) == set(Path("out").iterdir())
    assert {path.name for path in report.files} == {"ferry.pdf", "ferry-rules.pdf", "manifest.json"}
    with pytest.raises(dataclasses.FrozenInstanceError):
        report.pages = 0


def test_the_manifest_says_what_is_on_each_page():
    punchboard.build(ferry(), out="out", options={"players": 3}, only="boats")
    document = manifest("out")
    pages = [
        (page["side"], {piece["name"]: piece["count"] for piece in page["pieces"]})
        for page in document["pages"]
    ]
    assert pages == [("front", {"Punt": 3, "Barge": 2}), ("back", {"Punt": 3, "Barge": 2})]
    assert [(entry["name"], entry["count"]) for entry in document["box"]] == [
        ("Punt", 3),
        ("Barge", 2),
        ("Gold", 6),
    ]
    assert document["options"] == {"players": 3}


def test_the_rulebook_of_a_partial_build_lists_the_whole_box():
    punchboard.build(ferry(), out="out", options={"players": 3}, where="name == 'Barge'")
    assert "Punt" not in pdf_text("out/ferry.pdf")
    rules = pdf_text("out/ferry-rules.pdf").lower()
    assert "shuffle the 5 boats" in rules and "coins" in rules


@pytest.mark.parametrize(
    "arguments",
    [
        {"options": {"player": 2}},
        {"options": {"players": 9}},
        {"out": ""},
        {"paper": "a9"},
        {"sides": "both"},
        {"formats": ["gif"]},
        {"formats": []},
        {"only": ["ships"]},
        {"where": "seats >"},
        {"where": "saets > 2"},
        {"bleed": -1},
        {"bleed": float("nan")},
        {"dpi": 0},
        {"ink": "pink"},
        {"shop": "mpc"},
        {"printer": "attic"},
        {"since": "never"},
    ],
    ids=str,
)
def test_a_wrong_argument_is_a_value_error(arguments):
    with pytest.raises(ValueError):
        punchboard.build(ferry(), **arguments)
    assert not Path("output").exists()


def test_a_check_that_fails_in_another_variant_stops_the_build_and_keeps_the_last_output():
    punchboard.build(ferry())
    before = snapshot("output")
    edit("ferry/boats.csv", "Barge,2", "Barge,1")
    with pytest.raises(punchboard.GameError) as failure:
        punchboard.build("ferry", options={"players": 2})
    assert [fault.code for fault in failure.value.diagnostics] == ["check-failed"]
    assert snapshot("output") == before
    assert not punchboard.build("ferry", draft=True).ok
    assert pdf_text("output/ferry/ferry.pdf").count("Barge") == 1


def test_check_reports_and_never_raises_or_writes():
    report = punchboard.check(ferry())
    assert report.ok
    assert [(check.options, check.status) for check in report.checks] == [
        ({"players": n}, "passed") for n in (2, 3)
    ]
    assert not punchboard.check("missing.yaml").ok
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("file", "old", "new", "players"),
    [
        ("boats.csv", "Barge", "Barge " * 900, 3),
        ("rules.md", "count(boats)", "6 // (players - 2)", 2),
        ("rules.md", "Shuffle", "## Components\n\n- 7 coins\n\n## Play\n\nShuffle", 2),
        ("rules.md", "Shuffle", "\U00013000 Shuffle", 2),
        ("game.yaml", "rulebook:", "print: {margin: 120}\nrulebook:", 2),
    ],
    ids=["overflow", "rulebook figure", "parts list", "rulebook glyph", "margin"],
)
def test_check_finds_what_build_would(file, old, new, players):
    edit(ferry() / file, old, new)
    with pytest.raises(punchboard.GameError) as failure:
        punchboard.build("ferry", options={"players": players})
    report = punchboard.check("ferry")
    assert not report.ok
    errors = {(fault.code, fault.line) for fault in failure.value.diagnostics if fault.severity == "error"}
    assert errors <= {(fault.code, fault.line) for fault in report.diagnostics}


def test_check_finds_a_variant_with_nothing_to_print():
    write(
        "g.yaml",
        "options: {players: [1, 2]}\ncomponents:\n  cards: {items: [{name: Axe}], count: players - 1}",
    )
    (fault,) = punchboard.check("g.yaml").diagnostics
    assert fault.code == "nothing-to-print" and "players=1" in fault.message


def test_check_lays_out_every_edition():
    write("g.yaml", EDITIONS.replace("Schwert", "Schwert " * 99))
    assert punchboard.build("g.yaml").ok
    assert [fault.code for fault in punchboard.check("g.yaml").diagnostics] == ["text-overflow"]


def test_editions_have_their_own_names_and_stay_side_by_side():
    write("g.yaml", EDITIONS)
    for lang in ("de", "en", "../x"):
        punchboard.build("g.yaml", out="out", options={"lang": lang})
    assert "Sword" in pdf_text("out/g.pdf") and "Schwert" in pdf_text("out/g-de.pdf")
    assert ["Other" in pdf_text(path) for path in Path("out").glob("g-x*.pdf")] == [True]


def test_a_shorter_deck_leaves_no_stale_page():
    for copies in (19, 2):
        punchboard.build(write("cards.csv", f"name,qty\nAxe,{copies}\n"), out="out", formats="svg")
    assert len(list(Path("out/svg").glob("*.svg"))) == 1


def test_the_same_game_gives_the_same_bytes_from_any_folder(monkeypatch, tmp_path):
    arguments = {"formats": ["pdf", "svg", "png"], "dpi": 30}
    punchboard.build(ferry(), out="first", **arguments)
    shutil.copytree("ferry", "deep/er/ferry")
    monkeypatch.chdir("deep/er/ferry")
    punchboard.build("game.yaml", out=tmp_path / "second", **arguments)
    assert snapshot(tmp_path / "first") == snapshot(tmp_path / "second")


def test_a_kit_is_laid_out_once_for_every_paper_and_ink(monkeypatch):
    calls, lay_out = [], LayoutRun.lay_out
    monkeypatch.setattr(
        LayoutRun, "lay_out", lambda *args, **named: calls.append(1) or lay_out(*args, **named)
    )
    run, pdfs = Run(punchboard.load(ferry())), set()
    for paper in ("a4", "letter"):
        kit = run.kit({"players": 2})
        imposition = kit.impose(PrintSettings(paper=paper))
        pdfs |= {kit.pdf(imposition, ink) for ink in ("full", "grey")}
        assert "3 boats" in page_texts(write("rules.pdf", kit.rulebook_pdf(kit.rulebook(imposition))))[0]
    assert (len(calls), len(pdfs)) == (1, 4)


def test_the_example_in_the_manual_runs(monkeypatch, capsys):
    example = (REPO / "docs/python.md").read_text(encoding="utf-8").split("```")[1].removeprefix("python")
    monkeypatch.chdir(ferry())
    exec(example, {})
    assert capsys.readouterr().out == "pieces: 11, sheets of paper: 1\n"


def test_check_finds_a_face_that_overflows_only_for_one_variant_s_count():
    write(
        "g.yaml",
        """\
options: {players: [2, 3, 4]}
components:
  coins: {items: [{name: Coin}], count: players}
  cards: {items: [{name: Aid}], layout: aid}
layouts:
  aid:
    elements:
      note: {text: "{% if count(coins) == 3 %}LONG{% endif %}", box: [5, 5, 50, 10]}
""".replace("LONG", "word " * 200),
    )
    assert [fault.code for fault in punchboard.check("g.yaml").diagnostics] == ["text-overflow"]


def test_check_finds_in_a_rulebook_just_what_build_does(tmp_path):
    rules = """# Title ሀ

    A wordለ, *then* `codeሐ`, a [link](https://example.org/መ) and :anchr:.

    | Head | ሠ |
    |---|---|
    | ![caption ረ](piece:cards) | ![](gone.png) ![](piece:crads) |

    1. é and ♠ are fine, but not ሰ.
    """
    spec = write_game(
        tmp_path, "rulebook: r.md\ncomponents: {cards: {}}", {"r.md": rules.replace("\n    ", "\n")}
    )
    with pytest.raises(punchboard.GameError) as failure:
        punchboard.build(spec, out=tmp_path / "out")
    found = punchboard.check(spec).diagnostics
    assert set(found) == set(failure.value.diagnostics)
    assert sum(fault.code == "missing-glyph" for fault in found) >= 6
