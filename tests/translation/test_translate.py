"""The command, its table, and builds of an edition, as a translator and a designer meet them."""

import csv
import re
import shutil

import pypdfium2
import pytest

import punchboard
from punchboard.layout.kept import Kept
from punchboard.pipeline.run import Run
from support.cli import run
from support.games import write_game
from support.paths import REPO

SPEC = """\
title: Harbour
description: Race home.
rulebook: rules.md
options:
  players: [2, 3]
  lang: {values: [en, de, fr], default: en}
translations: {de: de.csv, fr: fr.csv}
components:
  ships: {items: ships.csv, layout: card, title: ship cards, assembly: Fold it., count: players}
layouts:
  card: {elements: {words: {text: "{{ name }}: {{ text }}", box: [5, 5, 50, 10]}}}
checks:
  - {name: Cogs, expect: "count(ships, name='Cog') == players"}
"""
SHIPS = "name,text\nCog,+1 card\nBarge,=SUM(A1)\n"
RULES = """\
## Components

- {{ count(ships) }} ship cards
{% if players == 2 %}
- Two sails, which
  are grey
{% endif %}

> Start with the {{ ships[0].name }}.

| Ship | Speed |
|---|---|
| Barge | slow |

![A barge](piece:ships?name=Barge)
"""
TAGS = re.compile(r"(\{\{.*?\}\})")


@pytest.fixture
def game(tmp_path):
    write_game(tmp_path, SPEC, {"ships.csv": SHIPS, "rules.md": RULES})
    return tmp_path


def rows_of(path, separator=","):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter=separator))


def save(path, rows, separator=",", encoding="utf-8"):
    with path.open("w", encoding=encoding, newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), delimiter=separator)
        writer.writeheader()
        writer.writerows(rows)


def filled(game, lang="de", **given):
    """Each source with Greek letters for its small vowels, so that any word that was missed shows."""
    assert run("translate", game, lang).exit_code == 0
    rows = rows_of(game / f"{lang}.csv")
    for row in rows:
        parts = TAGS.split(row["source"])
        parts[::2] = (part.translate(str.maketrans("aeiou", "αειου")) for part in parts[::2])
        row["translation"] = given.get(row["source"], "".join(parts))
    save(game / f"{lang}.csv", rows)
    return [row["source"] for row in rows]


def text_of(path):
    return " ".join(
        " ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(path)
    )


def faults(game, **arguments):
    try:
        found = punchboard.build(game, out=game / "out", **arguments).diagnostics
    except punchboard.GameError as failure:
        found = failure.diagnostics
    return [(d.code, d.file.rpartition("/")[2], d.line) for d in found]


def test_a_filled_table_leaves_no_source_word_on_any_page(game):
    sources = filled(game)
    assert sources[:2] == ["Cog", "'+1 card"]
    assert {"Two sails, which are grey", "Start with the {{ ships[0].name }}.", "A barge", "slow"} < set(
        sources
    )
    assert faults(game, options={"lang": "de"}, sides="fold") == []
    text = " ".join(text_of(path) for path in (game / "out").glob("*-de*.pdf"))
    assert set(re.findall(r"\w*[aeiou]\w*", text)) == set() and "· DE" in text
    assert "Cοg: +1 cαrd" in text and "2 plαyεrs: Twο sαιls, whιch αrε grεy" in text


def test_no_cell_of_the_table_is_a_formula(game):
    filled(game, Cog="@home")
    assert "all translated" in run("translate", game, "de").stdout
    cells = [cell for row in rows_of(game / "de.csv") for cell in row.values()]
    assert {"'=SUM(A1)", "'@home"} < set(cells) and not any(cell.startswith(tuple("=+-@")) for cell in cells)


def test_run_again_it_keeps_the_work_and_sets_aside_what_is_outgrown(game):
    rows = [
        {"Notes": "ask Ada", "Source": "Cog", "Translation": "Kogge", "context": ""},
        {"Notes": "", "Source": "Barge", "Translation": "Kähnchen", "context": ""},
        {"Notes": "", "Source": "Cog", "Translation": "Zahnrad", "context": "rulebook"},
        {"Notes": "", "Source": "Raft", "Translation": "", "context": ""},
    ]
    save(game / "de.csv", rows, ";", "windows-1252")
    (game / "ships.csv").write_text(SHIPS.replace("Barge", "Punt"))
    (game / "rules.md").write_text("{{ ships[0].name }}")
    assert (
        "Set aside at the end, as the game no longer has the source: 1 row."
        in run("translate", game, "de").stdout
    )
    after = rows_of(game / "de.csv", ";")
    assert [list(row.values())[:4] for row in (*after[:2], after[-1])] == [
        list(rows[n].values()) for n in (0, 2, 1)
    ]
    assert after[-1]["used_by"] == "(no longer used)" and "Raft" not in str(after)
    before = (game / "de.csv").read_bytes()
    run("translate", game, "de")
    assert (game / "de.csv").read_bytes() == before
    (game / "ships.csv").write_text(SHIPS)
    run("translate", game, "de")
    assert rows_of(game / "de.csv", ";")[3] == {**rows[1], "used_by": "ships.name"}


def test_a_missing_translation_prints_the_source_and_warns_in_its_edition_alone(game):
    filled(game, Cog="", slow="")
    assert faults(game) == []
    assert faults(game, options={"lang": "de"}) == [("untranslated", "de.csv", None)]
    assert "Cog: +1 cαrd" in text_of(next((game / "out").glob("*-de.pdf")))


@pytest.mark.parametrize(
    ("source", "translation", "code"),
    [
        ("Cog", "Kogge " * 60, "text-overflow"),
        ("'=SUM(A1)", "\ue000", "missing-glyph"),
        ("slow", ":ancor:", "unknown-icon"),
        ("{{ count(ships) }} ship cards", "{{ count(ships) } Karten", "bad-expression"),
        ("{{ count(ships) }} ship cards", "{{ count(ships) }} {{ karten }}", "undefined-name"),
        ("{{ count(ships) }} ship cards", "Karten", "bad-translation"),
        ("Use {{ count }}", "Nimm {{ count }} {{ zahl }}", "bad-translation"),
    ],
)
def test_a_fault_in_a_translation_is_at_its_row(game, source, translation, code):
    line = filled(game, **{source: translation}).index(source) + 2
    assert set(faults(game, options={"lang": "de"})) == {(code, "de.csv", line)}


def test_check_sees_every_language_and_a_build_only_its_own(game):
    filled(game, Cog="Kogge " * 60)
    (game / "fr.csv").write_text('source,translation\nCog,"Cogue\n')
    found = [(d.code, d.file.rpartition("/")[2]) for d in punchboard.check(game).diagnostics]
    assert found == [("text-overflow", "de.csv"), ("bad-translation", "fr.csv")]
    assert faults(game) == []
    assert run("translate", game, "fr").exit_code == 1 and (game / "fr.csv").read_text().endswith('"Cogue\n')


def test_a_fault_in_the_rulebook_of_another_language_stops_no_build(game):
    (game / "game.yaml").write_text(SPEC.replace("rules.md", '"{{ lang }}.md"'))
    (game / "en.md").write_text("Play.")
    assert faults(game) == []
    assert "missing-file" in [found.code for found in punchboard.check(game).diagnostics]


def test_a_build_says_when_it_replaces_the_files_of_another_edition(game):
    filled(game)
    build = ("build", game, "--out", game / "out", "--players", "2")
    assert "Replaced" not in run(*build, "--format", "svg").stdout + run(*build, "--set", "lang=de").stdout
    assert (
        "Replaced the files of the edition lang=en: svg/"
        in run(*build, "--set", "lang=de", "--format", "svg").stdout
    )
    assert "Replaced" not in run(*build, "--set", "lang=de", "--format", "svg").stdout


def test_kept_faces_follow_the_language_and_its_table(game):
    kept = Kept()

    def words(lang):
        return Run(punchboard.load(game), kept=kept).kit({"lang": lang}).laid_out[0].front.marks[0].block.text

    filled(game, Cog="Kogge")
    first = [words("en"), words("de"), words("en")]
    filled(game, Cog="Zahnrad")
    assert [*first, words("de")] == ["Cog: +1 card", "Kogge: +1 cαrd", "Cog: +1 card", "Zahnrad: +1 cαrd"]


def test_a_game_without_the_keys_gets_its_table_and_is_told_what_to_add(tmp_path):
    write_game(tmp_path, "components: {ships: {items: [{name: Cog}]}}")
    assert "lang: {values: [en, de], default: en}" in run("translate", tmp_path, "de").stdout
    assert rows_of(tmp_path / "de.csv")[0]["source"] == "Cog"
    assert run("translate", tmp_path, "../de").exit_code == 2


def test_a_stored_translation_still_prints(tmp_path):
    shutil.copytree(REPO / "tests/stored/translation-1", tmp_path / "harbour")
    punchboard.build(tmp_path / "harbour", out=tmp_path, options={"lang": "de"})
    text = text_of(tmp_path / "harbour-de.pdf")
    assert "REMIS +1 Karte Kostet 2 KAHN Ziehen Kostet 3" in text and "Seite 1 von 1" in text


@pytest.mark.parametrize(("lang", "source"), [("de", "en"), ("en", "original")])
def test_the_lines_to_add_keep_the_source_as_an_edition(tmp_path, lang, source):
    write_game(tmp_path, "components: {cards: {items: [{name: Kogge}]}}")
    said = run("translate", tmp_path, lang).stdout
    assert f"lang: {{values: [{source}, {lang}], default: {source}}}" in said
