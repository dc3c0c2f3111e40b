"""`punchboard read`, and what `build` says and prints of a bare table."""

import re
from pathlib import Path

import pytest
from PIL import Image

from support.builds import page_texts, write
from support.cli import run
from support.paths import REPO
from support.tables import xlsx

PAGE = (REPO / "docs/tables.md").read_text(encoding="utf-8")
DECK, SAID = (re.search(rf"```{kind}\n(.*?)```", PAGE, re.DOTALL)[1] for kind in ("csv", "text"))


def two_decks():
    def add(first):
        first.title, foes = "Crew", first.parent.create_sheet("Foes")
        for row in (["Name", "Count"], ["Reef", 3]):
            foes.append(row)

    Path("deck.xlsx").write_bytes(xlsx([["Nazwa", "Ilość"], ["Ann", 1], ["Bo", 2], [None, 3]], add))
    return "deck.xlsx"


def test_the_example_in_the_manual_is_what_it_says():
    assert run("read", write("deck.csv", DECK)).stdout.startswith(SAID)


def test_json_accounts_for_columns_rows_and_sheets():
    account = run("read", two_decks(), "--format", "json", "--column", "1=text").json()
    (table,) = account["tables"]
    facts = {
        "component": "cards",
        "file": "deck.xlsx",
        "sheet": "Crew",
        "encoding": None,
        "items": 2,
        "pieces": 3,
    }
    assert facts.items() <= table.items()
    assert table["columns"] == [
        {"index": 1, "heading": "Nazwa", "field": "nazwa", "role": "text", "guessed": False},
        {"index": 2, "heading": "Ilość", "field": "ilość", "role": "count", "guessed": True},
    ]
    assert table["left_out"] == [{"line": 4, "code": "sum", "why": "It adds up the rows above."}]
    assert account["unread_sheets"] == [{"file": "deck.xlsx", "sheet": "Foes", "rows": 1}]


def test_a_spec_has_no_unread_sheet_that_it_reads_elsewhere():
    spec = f"components: {{crew: {{items: {two_decks()}}}}}\n"
    assert len(run("read", write("game.yaml", spec), "--format", "json").json()["unread_sheets"]) == 1
    account = run(
        "read", write("game.yaml", spec + "tables: {foes: {file: deck.xlsx, sheet: 2}}"), "--format", "json"
    ).json()
    assert (account["unread_sheets"], account["data_tables"][0]["fields"]) == ([], ["name", "count"])


@pytest.mark.parametrize(
    "flags",
    [
        "--column name",
        "--column name=big",
        "--keep-row last",
        "--sheet a --all-sheets",
        "--no-header --header-row 2",
        "--theme x",
    ],
)
def test_a_wrong_flag_is_the_command_lines_fault(flags):
    assert run("read", write("deck.csv", DECK), *flags.split()).exit_code == 2


def test_a_build_sums_the_reading_up():
    said = run("build", write("deck.csv", DECK)).stdout
    assert (
        "Read 2 rows; titles in `Name`; quantities in `Anzahl`; not printed: `Nr`, `Notizen`; 1 row left out."
        in said
    )
    (page,) = page_texts("output/deck/deck.pdf")
    assert (page.count("Troll"), "Summe" in page, "stark" in page) == (3, False, False)


def test_a_build_names_a_strange_column_that_could_be_the_quantity():
    said = run("build", write("deck.csv", "name,attack,glorp\nA,2,2\nB,3,2\n")).stdout
    assert "one copy of each, unless `--count` names `glorp`." in said


def test_a_build_says_so_if_it_knows_none_of_the_headings():
    assert "line 1 as the header, unless" in run("build", write("deck.csv", "Sun,hot\nIce,cold\n")).stdout


def test_several_sheets_share_the_paper():
    assert "6 pieces on 1 page" in run("build", two_decks(), "--all-sheets").stdout


def test_text_for_the_back_is_behind_its_front():
    run("build", write("quiz.csv", "question,answer\nWhat floats?,Cork\n"))
    front, back = page_texts("output/quiz/quiz.pdf")
    assert ("floats" in front, "Cork" in front, "Cork" in back) == (True, False, True)


def test_pictures_that_a_shell_lists_are_one_deck_with_their_backs():
    Path("art").mkdir()
    colors = {"a": (200, 0, 0), "a_back": (0, 0, 200), "b": (0, 200, 0)}
    for name, color in colors.items():
        Image.new("RGB", (400, 560), color).save(f"art/{name}.png")
    write("art/deck.csv", "count,front,back\n1,a.png,a_back.png\n1,b.png,\n")
    for game in (sorted(Path("art").glob("*.png")), ["art/*.png"], ["art/deck.csv"]):
        result = run("build", *game, "--out", "out", "--format", "png", "--dpi", 30)
        assert ": 2 pieces" in result.stdout and not result.stderr
        faces = {
            (path.stem.endswith("back"), Image.open(path).convert("RGB").getpixel((8, 8)))
            for path in Path("out/png").rglob("*.png")
        }
        assert faces == {("back" in name, color) for name, color in colors.items()}
