import io

import openpyxl
import pytest
from openpyxl.drawing.image import Image

from support.editing import Page, contents, png, write

CARDS = 'Name;Text;Count\r\nAxe;"Chop; twice";2\r\nÉowyn’s bow;Shoot;1\r\nCod;Swim;3\r\n'


@pytest.fixture
def table(tmp_path):
    return write(tmp_path, cards_csv=CARDS.encode("cp1252")) / "cards.csv"


@pytest.fixture
def page(table):
    return Page(table, table.parent, encoding="cp1252")


def text(table):
    return table.read_bytes().decode("cp1252")


def test_a_cell_edit_keeps_the_rest_of_the_file_and_needs_no_spec(page, table):
    page.ask("set-cells", rows=[2], field="text", cells=[["Swim; été"]])
    assert contents(table.parent) == {"cards.csv": CARDS.replace("Swim", '"Swim; été"').encode("cp1252")}


def test_a_pasted_block_runs_on_into_new_rows_and_is_one_step(page, table):
    page.ask("set-cells", rows=[2], field="name", cells=[["Eel", "Zap"], ["Fox", "Run", "4"]])
    assert page.cells()[2:] == [["Eel", "Zap", "3"], ["Fox", "Run", "4"]]
    page.ask("undo")
    assert text(table) == CARDS
    assert (
        "3 columns wide" in page.send("set-cells", rows=[0], field="text", cells=[["a", "b", "c"]])["refused"]
    )


def test_rows_and_columns_are_added_copied_and_removed(page, table):
    assert page.ask("add-row", rows=[0], copy=True)["row"] == 1
    page.ask("add-row")
    page.ask("add-column", heading="Again", field="count")
    page.ask("rename-column", field="again", heading="Power")
    assert [column["heading"] for column in page.ask("table")["columns"]] == [
        "Name",
        "Text",
        "Count",
        "Power",
    ]
    assert [page.cells()[row] for row in (1, 4)] == [
        ["Axe 2", "Chop; twice", "2", "2"],
        ["New", "", "1", "1"],
    ]
    page.ask("remove-rows", rows=[1, 4])
    page.ask("remove-column", field="power")
    assert text(table) == CARDS


def test_a_character_that_the_encoding_lacks_asks_before_converting(page, table):
    edit = {"rows": [0], "field": "name", "cells": [["斧"]]}
    assert page.send("set-cells", **edit)["question"]["key"] == "convert"
    assert text(table) == CARDS
    page.ask("set-cells", **edit, convert="yes")
    assert table.read_bytes() == CARDS.replace("Axe", "斧").encode("utf-8-sig")
    assert page.cells()[1][0] == "Éowyn’s bow"


def test_an_edit_finds_its_row_again_after_a_save_made_elsewhere(page, table):
    seen, cod = page.status["version"], page.cells()[2]
    table.write_bytes(CARDS.replace("Axe", "New;;1\r\nAxe").encode("cp1252"))
    page.ask("set-cells", rows=[2], was=[cod], field="text", cells=[["Dive"]], seen=seen)
    assert [cells[1] for cells in page.cells()] == ["", "Chop; twice", "Shoot", "Dive"]


def test_a_row_that_was_changed_elsewhere_is_overwritten_only_after_a_question(page, table):
    edit = {
        "rows": [2],
        "was": [page.cells()[2]],
        "field": "text",
        "cells": [["Dive"]],
        "seen": page.status["version"],
    }
    table.write_bytes(theirs := CARDS.replace("Swim", "Float").encode("cp1252"))
    assert "Dive" in page.send("set-cells", **edit)["question"]["text"]
    assert table.read_bytes() == theirs
    page.ask("set-cells", **edit, overwrite="yes")
    page.ask("undo")
    assert table.read_bytes() == theirs


def test_find_ignores_case_accents_and_curled_quotes(page):
    page.checked()
    assert [cells[0] for cells in page.cells(find="eowyn's")] == ["Éowyn’s bow"]
    assert page.ask("gallery", find="EOWYN'S")["summary"] == "1 face on 1 piece."


def test_each_row_has_its_piece_unless_it_is_not_printed(tmp_path):
    page = Page(write(tmp_path, t_csv="name,count\nAxe,1\nBow,0\nCod,1\nAxe,2\n") / "t.csv", tmp_path)
    assert [page.ask("piece", row=row).get("label") for row in range(4)] == ["Axe", None, "Cod", "Axe"]


def test_a_renamed_column_stays_bound_in_the_layout(tmp_path):
    spec = "components: {c: {items: t.csv, layout: l}}\n"
    spec += 'layouts: {l: {elements: {a: {text: "+{{ hp }}", inset: 5}}}}\n'
    page = Page(write(tmp_path, game_yaml=spec, t_csv="name,hp\nAxe,7\n"), tmp_path)
    page.ask("rename-column", field="hp", heading="Hit points")
    assert page.element("a")["values"]["text"] == {"value": "+7", "set": True, "words": "+{Hit points}"}


@pytest.mark.parametrize("field", ["name", "kind", "qty", "rules"])
@pytest.mark.parametrize("designed", [False, True])
def test_a_renamed_column_keeps_its_role(tmp_path, field, designed):
    rows = "Kind,Name,Qty,Rules\nTool,Axe,2,Chop.\nFood,Cod,3,Swim.\nFood,Pie,1,Eat.\n"
    page = Page(write(tmp_path, t_csv=rows) / "t.csv", tmp_path)
    if designed:
        page.on("title", "move-element", by=[1, 0, 0, 0])
    picture = page.picture()
    page.ask("rename-column", field=field, heading="Other words")
    assert (page.picture(), page.ask("game")["components"][0]["copies"]) == (picture, 6)


def test_a_renamed_quantity_still_counts_under_a_design_of_its_own(tmp_path):
    spec = "components: {c: {items: t.csv, layout: l}}\nlayouts: {l: {elements: {a: {text: A}}}}\n"
    page = Page(write(tmp_path, game_yaml=spec, t_csv="name,count\nAxe,7\n"), tmp_path)
    page.ask("rename-column", field="count", heading="In the box")
    assert page.ask("game")["components"][0]["copies"] == 7


def test_the_row_of_headings_can_be_chosen(tmp_path):
    page = Page(write(tmp_path, t_csv="Ann,Run\nBob,Hide\nCy,Wait\nDi,Look\n") / "t.csv", tmp_path)
    assert [fault["code"] for fault in page.checked()["faults"]] == ["unclear-header"]
    for line, titles in ((0, ["Ann", "Bob", "Cy", "Di"]), (2, ["Cy", "Di"]), (1, ["Bob", "Cy", "Di"])):
        page.ask("set-header", line=line)
        assert ([row[0] for row in page.cells()], page.ask("reading")["header"]) == (titles, line)
        page.ask("set-role", field=page.ask("table")["columns"][1]["field"], role="flavor")
    assert page.checked()["faults"] == []


def test_pictures_go_where_cells_name_them_or_to_the_rows_of_their_names(tmp_path):
    page = Page(write(tmp_path, t_csv="name,art\nAxe,pics/axe\nLong bow,\nCod,\n") / "t.csv", tmp_path)
    assert [fault["code"] for fault in page.checked()["faults"]] == ["missing-picture"]
    page.ask(
        "add-files", files={"Axe.png": png("red"), "long-bow.png": png("blue"), "x.png": png("green")}, row=2
    )
    assert (
        tmp_path / "t.csv"
    ).read_text() == "name,art\nAxe,pics/axe\nLong bow,art/long-bow.png\nCod,art/x.png\n"
    assert (tmp_path / "pics/axe.png").read_bytes() == png("red")
    assert page.checked()["faults"] == []


@pytest.fixture
def workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "Heroes"
    for row in (("Name", "Count"), ("Ann", 2), ("Bob", 3), ("Cy", 1), ("Total", 6)):
        book.active.append(row)
    foes = book.create_sheet("Foes")
    for row in (("Name", "Count"), ("Orc", 4), ("Imp", 5)):
        foes.append(row)
    book.save(tmp_path / "deck.xlsx")
    return tmp_path / "deck.xlsx"


def copies(page):
    return {part["title"]: part["copies"] for part in page.ask("game")["components"]}


def test_sheets_are_ticked_and_a_row_that_was_left_out_is_kept(workbook):
    page = Page(workbook, workbook.parent)
    reading = page.ask("reading")
    assert [(sheet["name"], bool(sheet["component"])) for sheet in reading["sheets"]] == [
        ("Foes", False),
        ("Heroes", True),
    ]
    assert [row["line"] for row in reading["left_out"]] == [5]
    page.ask("tick-sheet", sheet="Foes", ticked=True)
    page.ask("keep-row", line=5)
    assert copies(page) == {"Heroes": 12, "Foes": 9}
    page.ask("tick-sheet", sheet="Heroes", ticked=False)
    assert copies(page) == {"Foes": 9}


def test_the_column_of_copies_can_be_chosen_and_taken_away(tmp_path):
    page = Page(write(tmp_path, t_csv="name,count,many\nAxe,2,5\nBow,3,6\n") / "t.csv", tmp_path)
    page.ask("set-role", field="count", role="stat")
    assert copies(page) == {"cards": 2}
    page.ask("set-role", field="many", role="count")
    assert copies(page) == {"cards": 11}


def test_a_workbook_is_never_rewritten_but_follows_saves_and_can_be_copied(workbook):
    page = Page(workbook, workbook.parent)
    assert "never rewritten" in page.send("set-cells", rows=[0], field="name", cells=[["Al"]])["refused"]
    book = openpyxl.load_workbook(workbook)
    book.active["A2"] = "Anna"
    book.save(workbook)
    page.checked()
    saved, picture = workbook.read_bytes(), page.picture()
    page.ask("copy-to-csv")
    assert page.picture() == picture
    page.ask("set-cells", rows=[1], field="name", cells=[["Bo"]])
    assert (workbook.parent / "deck-Heroes.csv").read_text() == "Name,Count\nAnna,2\nBo,3\nCy,1\n"
    assert workbook.read_bytes() == saved


@pytest.mark.parametrize("flags", [{}, {"header": False}])
def test_a_table_gets_a_row_of_headings_when_a_column_is_named(tmp_path, flags):
    rows = "Axe;Chop.;2\r\nBow;Shoot.;3\r\nCod;Swim.;5\r\n"
    page = Page(write(tmp_path, t_csv=rows) / "t.csv", tmp_path, **flags)
    cells = page.cells()
    page.ask("rename-column", field="column_3", heading="Power")
    headings, rest = (tmp_path / "t.csv").read_bytes().decode().split("\r\n", 1)
    assert (headings.split(";")[2], rest, page.cells()) == ("Power", rows, cells)


def test_a_row_that_is_left_out_leads_to_its_own_sheet(workbook):
    book = openpyxl.Workbook()
    for sheet, names, more in ((book.active, "ABCDE", ()), (book.create_sheet("Foes"), "XYZ", [(None, 6)])):
        for row in (("Name", "Count"), *((name * 3, 2) for name in names), *more):
            sheet.append(row)
    book.save(workbook)
    page = Page(workbook, workbook.parent)
    page.ask("tick-sheet", sheet="Foes", ticked=True)
    [fault] = page.checked()["faults"]
    assert (fault.get("table"), fault["text"][:8]) == ("foes", "Row 5 of")


def test_a_copy_of_a_workbook_does_not_print_the_figures_at_its_side(workbook):
    book = openpyxl.Workbook()
    for row in (("Name", "Text"), ("Ann", "Run.", None, "Average", 4), ("Bob", "Hide.", None, "Most", 7)):
        book.active.append(row)
    for name in ("Cy", "Di", "Ed", "Flo", "Gus"):
        book.active.append((name, "Wait."))
    book.save(workbook)
    page = Page(workbook, workbook.parent)
    picture = page.picture()
    assert [column["role"] for column in page.ask("table")["columns"]] == ["title", "text", "none", "none"]
    page.ask("copy-to-csv")
    assert page.picture() == picture


def test_a_table_that_is_not_parsed_again_keeps_its_warnings_until_they_are_accepted(workbook):
    page = Page(workbook, workbook.parent)
    page.ask("set-game", title="One")
    faults = page.checked()["faults"]
    page.ask("set-game", title="Two")
    assert page.checked()["faults"] == faults
    page.ask("accept-warning", code=faults[0]["code"])
    assert page.checked()["faults"] == faults[1:]


def test_a_workbook_with_pictures_in_it_follows_a_change_of_those(workbook):
    def save(color):
        book = openpyxl.Workbook()
        for row in (("Name", "Art"), ("Ann", None)):
            book.active.append(row)
        book.active.add_image(Image(io.BytesIO(png(color))), "B2")
        book.save(workbook)

    save("red")
    page = Page(workbook, workbook.parent)
    red = page.picture()
    page.ask("set-game", title="Deck")
    assert (page.checked()["faults"], page.picture()) == ([], red)
    save("blue")
    assert page.checked()["faults"] == []
    assert page.picture() != red
