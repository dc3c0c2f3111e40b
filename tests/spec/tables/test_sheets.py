"""Several tables in one file or folder, and the formats that can hold them."""

import json

import pytest

import punchboard
from support.games import load_text
from support.tables import Bare, bare, refusal, unzipped, xlsx, zipped

CREW = [["Name", "Count"], ["Ann", 2]]
FOES = [["Name", "Count", "Level"], ["Squall", 3, 1], ["Reef", 1, 2], [None, 4]]


def book(**sheets):
    def fill(first):
        first.parent.remove(first)
        for name, rows in sheets.items():
            sheet = first.parent.create_sheet(name.replace("_", " "))
            sheet.sheet_state = "hidden" if name == "Old" else "visible"
            for row in rows:
                sheet.append(row)

    return xlsx([], fill)


BOOK = book(Crew=CREW, Sea_Foes=FOES, Odds=[["Roll", "Share"], [2, 0.03]], Old=CREW, Blank=[])


def test_the_first_sheet_is_read_and_other_decks_are_named(tmp_path):
    read = bare(tmp_path, BOOK, "a.xlsx")
    assert (list(read.game.components), read.pieces, read.codes) == (["cards"], 2, ["unread-sheet"])
    assert [sheet[1:] for sheet in read.reading.unread_sheets] == [("Sea Foes", 2), ("Odds", 1), ("Old", 1)]
    (said,) = read.game.warnings
    assert "`Sea Foes`" in said.message and "Odds" not in said.message and "Old" not in said.message
    assert '--sheet Crew --sheet "Sea Foes"' in said.hint


def test_a_chosen_sheet_leaves_nothing_to_warn_of(tmp_path):
    read = bare(tmp_path, BOOK, "a.xlsx", sheet="crew")
    assert (list(read.game.components), read.codes, len(read.reading.unread_sheets)) == (["cards"], [], 3)


def test_several_sheets_are_a_component_each(tmp_path):
    read = bare(tmp_path, BOOK, "a.xlsx", sheet=["Sea Foes", "Crew", "1"])
    assert [(part.name, part.title) for part in read.game.components.values()] == [
        ("sea_foes", "Sea Foes"),
        ("crew", "Crew"),
    ]
    (said,) = read.game.warnings
    assert (read.pieces, said.message[:9]) == (6, "Sea Foes:") and '--keep-row "Sea Foes":4' in said.hint
    assert list(bare(tmp_path, BOOK, "a.xlsx", all_sheets=True).game.components) == [
        "crew",
        "sea_foes",
        "odds",
    ]


def test_a_flag_may_name_its_sheet(tmp_path):
    both = {"sheet": ["Crew", "Sea Foes"]}
    assert bare(tmp_path, BOOK, "a.xlsx", **both, keep_rows="sea foes:4").pieces == 10
    assert bare(tmp_path, BOOK, "a.xlsx", **both, keep_rows="Crew:4").pieces == 6
    assert bare(tmp_path, BOOK, "a.xlsx", **both, columns={"Crew:Count": "stat"}).pieces == 5
    with pytest.raises(punchboard.GameError, match="no column `Crew:Level`"):
        bare(tmp_path, BOOK, "a.xlsx", **both, columns={"Crew:Level": "cost"})


def test_a_sheet_with_only_a_title_is_passed_over(tmp_path):
    read = bare(tmp_path, book(Cover=[["Saved on Monday"]], Crew=CREW), "a.xlsx")
    assert (read.pieces, read.codes, read.reading.unread_sheets[0].sheet) == (2, [], "Cover")


def test_a_spec_hears_nothing_of_other_sheets(tmp_path):
    (tmp_path / "a.xlsx").write_bytes(BOOK)
    assert load_text(tmp_path, "components: {c: {items: a.xlsx}}").warnings == ()


def test_a_damaged_sheet_that_is_not_read_stops_nothing(tmp_path):
    parts = unzipped(BOOK) | {"xl/worksheets/sheet2.xml": b"<worksheet"}
    read = bare(tmp_path, zipped(parts), "a.xlsx")
    assert (read.pieces, read.codes) == (2, ["unread-sheet"])


def test_the_workbook_is_found_by_the_relationships_of_its_package(tmp_path):
    def moved(text):
        return text.replace(b"xl/workbook.xml", b"xl/book2.xml").replace(b"_rels/workbook.", b"_rels/book2.")

    parts = {moved(name.encode()).decode(): moved(data) for name, data in unzipped(xlsx(CREW)).items()}
    assert bare(tmp_path, zipped(parts), "a.xlsx").rows == [{"name": "Ann", "count": 2}]


ITEMS = [{"name": "Oar 🚣", "count": 2, "text": None}, {"name": "Net", "count": 3}]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "a.yaml",
            "title: B\nauthors: [A]\ncards:\n- {name: Oar 🚣, count: 2, text: }\n- {name: Net, count: 3}",
        ),
        ("a.yaml", "Oar 🚣: {count: 2, text: }\nNet: {count: 3}"),
        ("a.yaml", "cards:\n  Oar 🚣: {count: 2, text: }\n  Net: {count: 3}"),
        ("a.json", json.dumps(ITEMS)),
        ("a.json", json.dumps({"version": 2, "cards": ITEMS}, indent="\t")),
        ("a.json", json.dumps({"data": {"cards": ITEMS}}, separators=(",", ":"))),
        (
            "a.md",
            "A | B\n\n|**Name**|Count|Text|\n|:--|--:|-|\n| Oar 🚣 | 2 |\n| Net | 3 | |\n\nThe end.",
        ),
        ("a.md", "```\na|b\n-|-\n```\nname | count | text\n--- | --- | ---\nOar 🚣 | 2\nNet | 3"),
    ],
)
def test_lists_are_found_in_other_formats(tmp_path, name, text):
    read = bare(tmp_path, text, name)
    assert read.rows == [{"name": "Oar 🚣", "count": 2, "text": ""}, {"name": "Net", "count": 3, "text": ""}]
    assert read.codes == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", "crew: [{name: Ann}]\nfoes: [{name: Reef}, {name: 'a|b'}]"),
        ("a.md", "## crew\n|name|\n|-|\n|Ann|\n## foes\n|name|\n|-|\n|Reef|\n|a\\|b|"),
    ],
)
def test_several_lists_in_a_file_are_its_sheets(tmp_path, name, text):
    assert (bare(tmp_path, text, name).codes, bare(tmp_path, text, name, all_sheets=True).pieces) == (
        ["unread-sheet"],
        3,
    )
    assert bare(tmp_path, text, name, sheet="foes").rows == [{"name": "Reef"}, {"name": "a|b"}]


@pytest.mark.parametrize(
    "text", ["componets:\n  a: {items: [{name: A}]}\n  b: {size: poker}", "title: A\ndesigners: [B]\nsise: 3"]
)
def test_a_spec_with_a_slip_is_not_taken_for_a_list(tmp_path, text):
    assert refusal(bare, tmp_path, text, "a.yaml").code == "unknown-key"


def test_a_folder_of_tables_is_one_game(tmp_path):
    files = {
        "crew.csv": "name,count\nAnn,2\n",
        "2 Foes.yaml": "- {name: Reef, count: 3}",
        "README.md": "# Boats\n\n| Version | Day |\n|---|---|\n| 1 | Monday |\n",
        "notes.txt": "Buy card stock",
        "~$crew.xlsx": "lock",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    read = Bare(punchboard.load(tmp_path))
    assert (list(read.game.components), read.pieces, read.codes) == (["cards_2_foes", "crew"], 5, [])
    assert [sheet.file.rpartition("/")[2] for sheet in read.reading.unread_sheets] == [
        "README.md",
        "notes.txt",
    ]
    assert Bare(punchboard.load(tmp_path, columns={"crew:count": "none"})).pieces == 4


def test_a_fault_in_a_row_names_its_sheet(tmp_path):
    rows = [["Name", "Text", "Count"], ["Ann", "Run.", 1], ["Bob", "<b>Hide</b>", 1]]
    bare(tmp_path, book(Crew=rows, Foes=rows, Loot=[*rows[:2], ["Cod", "", "lots"]]), "a.xlsx")
    found = punchboard.check(punchboard.load(tmp_path / "a.xlsx", all_sheets=True)).diagnostics
    assert sorted((fault.code, fault.line, fault.message.rpartition(", ")[2]) for fault in found) == [
        ("bad-quantity", 3, "on the sheet `Loot`"),
        ("html-tags", 3, "on the sheet `Crew`"),
        ("html-tags", 3, "on the sheet `Foes`"),
    ]
