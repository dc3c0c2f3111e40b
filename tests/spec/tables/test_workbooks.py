from datetime import date

import pytest

from punchboard.core import limits
from punchboard.core.values import read_number
from support.tables import bare, ods, ods_row, read_content, refusal, unzipped, xlsx, zipped

SHEET = "xl/worksheets/sheet1.xml"
AXE = [["name", "cost"], ["Axe", 3]]


def edited(data, old, new, part=SHEET):
    parts = unzipped(data)
    assert old.encode() in parts[part]
    return zipped(parts | {part: parts[part].replace(old.encode(), new.encode())})


def with_cost_cell(xml):
    return edited(xlsx(AXE), '<c r="B2" t="n"><v>3</v></c>', xml)


def test_a_cell_prints_as_shown_and_calculates_with_its_value(tmp_path):
    def formats(sheet):
        for column, code in zip("ABCDE", ["0.00", "0", "0%", "000", "d mmm yyyy"], strict=True):
            sheet[f"{column}2"].number_format = code

    values = [16 / 3, 5.25, 0.25, 7, date(2024, 3, 5), True, 2.0, "007", " a\r\nb "]
    (row,) = read_content(tmp_path, xlsx([list("abcdefghi"), values], formats), "a.xlsx").rows
    assert list(row.values()) == ["5.33", "5", "25%", "007", "5 Mar 2024", "TRUE", 2, "007", "a\nb"]
    assert [read_number(row[name]) for name in "abcd"] == pytest.approx([16 / 3, 5.25, 0.25, 7])


def test_an_item_knows_its_row_number(tmp_path):
    rows = [["My deck"], [], [None, "name", "cost"], [None, "Axe", 1], [], [None, "Bow"]]
    result = read_content(tmp_path, xlsx(rows), "a.xlsx")
    assert result.rows == [{"name": "Axe", "cost": 1}, {"name": "Bow", "cost": ""}]
    assert (result.lines, result.faults) == ([4, 6], [])


def test_errors_and_unsaved_formulas_are_errors_at_their_rows(tmp_path):
    result = read_content(tmp_path, xlsx([*AXE, ["Bow", "#DIV/0!"], ["Cap", "=B2*2"]]), "a.xlsx")
    assert result.faults == [("error", "cell-error", 3), ("error", "unsaved-formula", 4)]
    assert "B3" in result.diagnostics[0].message


@pytest.mark.parametrize(
    ("xml", "value"),
    [
        ('<c r="B2"><f>2*3</f><v>6</v></c>', 6),
        ('<c r="B2" t="str"><f>""</f><v></v></c>', ""),
        ('<c t="inlineStr"><is><r><t>a_x000D_</t></r><r><t>b</t></r><rPh><t>x</t></rPh></is></c>', "a\nb"),
        ('<c r="B2" t="d"><v>2024-03-05T00:00:00</v></c>', "2024-03-05"),
    ],
)
def test_each_kind_of_saved_value_is_read(tmp_path, xml, value):
    result = read_content(tmp_path, with_cost_cell(xml), "a.xlsx")
    assert (result.rows[0]["cost"], result.faults) == (value, [])


def test_a_zero_is_unsaved_only_where_the_workbook_asks_to_be_recalculated(tmp_path):
    data = with_cost_cell('<c r="B2"><f>2*3</f><v>0</v></c>')
    assert read_content(tmp_path, data, "a.xlsx").faults == [("error", "unsaved-formula", 2)]
    calculated = edited(data, 'fullCalcOnLoad="1"', "", "xl/workbook.xml")
    assert read_content(tmp_path, calculated, "a.xlsx").faults == []


def test_a_merged_cell_fills_its_rows_but_not_its_columns(tmp_path):
    rows = [["type", "name", "text"], ["Tool", "Axe", "Hit"], [None, "Bow"], [], ["Food", "Pie"]]
    data = xlsx(rows, lambda sheet: [sheet.merge_cells(cells) for cells in ("A2:A4", "B5:C5")])
    found = [tuple(row.values()) for row in read_content(tmp_path, data, "a.xlsx").rows]
    assert found == [("Tool", "Axe", "Hit"), ("Tool", "Bow", ""), ("Food", "Pie", "")]


def test_a_merged_header_of_two_rows_is_one_header(tmp_path):
    rows = [["Name", "Stats"], [None, "HP", "Attack"], ["Rat", 2, 1]]
    data = xlsx(rows, lambda sheet: [sheet.merge_cells(cells) for cells in ("A1:A2", "B1:C1")])
    assert read_content(tmp_path, data, "a.xlsx").rows == [{"name": "Rat", "hp": 2, "attack": 1}]


@pytest.mark.parametrize(
    ("sheet", "name"), [(None, "Bow"), ("sheet", "Axe"), ("Spells ", "Zap"), ("3", "Zap")]
)
def test_the_first_visible_sheet_with_content_is_read_unless_one_is_named(tmp_path, sheet, name):
    def more_sheets(first):
        first.parent.create_sheet("Empty")
        for title, card in [("Cards", "Bow"), ("Spells", "Zap")]:
            added = first.parent.create_sheet(title)
            added["A1"], added["A2"] = "name", card
        first.parent.active = 2
        first.sheet_state = "hidden"

    assert read_content(tmp_path, xlsx(AXE, more_sheets), "a.xlsx", sheet=sheet).rows[0]["name"] == name


def test_a_cover_sheet_gets_a_hint_about_the_others(tmp_path):
    cover = (
        f'<table:table table:name="About">{ods_row("My game", "draft")}{ods_row("By", "me")}</table:table>'
    )
    (fault,) = read_content(tmp_path, ods(ods_row("name"), before=cover), "a.ods").diagnostics
    assert fault.code == "unclear-sheet" and "--sheet" in fault.hint and "Cards" in fault.hint


def test_an_unknown_sheet_suggests_the_nearest(tmp_path):
    fault = refusal(read_content, tmp_path, ods(ods_row("name")), "a.ods", sheet="Crads")
    assert fault.code == "unknown-sheet" and "--sheet" in fault.hint and "`Cards`" in fault.hint


def test_a_misnamed_file_is_read_by_its_content(tmp_path):
    as_ods = ods(ods_row("name", "cost"), ods_row("Axe", "3"))
    for content, name in [(xlsx(AXE), "a.csv"), (as_ods, "a.xlsx"), ("name,cost\nAxe,3", "a.xlsx")]:
        assert read_content(tmp_path, content, name).rows == [{"name": "Axe", "cost": 3}]


def test_ods_cells_print_as_shown(tmp_path):
    number = '<table:table-cell office:value-type="float" office:value="5.333"><text:p>5,33</text:p>'
    note = "<office:annotation><text:p>too cheap</text:p></office:annotation></table:table-cell>"
    bare = '<table:table-cell office:value-type="percentage" office:value="0.25"/>'
    text = 'a<text:s text:c="2"/><text:span>b</text:span><text:line-break/>c</text:p><text:p>d'
    data = ods(ods_row("cost", "odds", "text"), ods_row(number + note, bare, text))
    (row,) = read_content(tmp_path, data, "a.ods").rows
    assert row == {"cost": "5,33", "odds": "25%", "text": "a  b\nc\nd"}
    assert read_number(row["cost"]) == 5.333


def test_ods_repeats_merges_and_hidden_sheets(tmp_path):
    padding = '<table:table-cell table:number-columns-repeated="16384"/>'
    merged = '<table:table-cell table:number-rows-spanned="3"><text:p>Tool</text:p></table:table-cell>'
    data = ods(
        f"<table:table-header-rows>{ods_row('type', 'name', padding)}</table:table-header-rows>",
        ods_row(padding, repeat=3),
        ods_row(merged, "Axe"),
        ods_row("<table:covered-table-cell/>", "Bow", repeat=2),
        ods_row(padding, repeat=10**12),
        before=f'<table:table table:name="Old" table:style-name="hidden">{ods_row("x")}</table:table>',
    )
    result = read_content(tmp_path, data, "a.ods")
    assert [tuple(row.values()) for row in result.rows] == [("Tool", "Axe"), ("Tool", "Bow"), ("Tool", "Bow")]
    assert result.lines == [5, 6, 7]


def test_ods_errors_and_unsaved_formulas_are_errors(tmp_path):
    failed = '<table:table-cell table:formula="of:=1/0"><text:p>#DIV/0!</text:p></table:table-cell>'
    data = ods(ods_row("name"), ods_row(failed), ods_row('<table:table-cell table:formula="of:=1"/>'))
    faults = read_content(tmp_path, data, "a.ods").faults
    assert faults == [("error", "cell-error", 2), ("error", "unsaved-formula", 3)]


def test_huge_repeats_of_content_are_refused(tmp_path):
    wide = '<table:table-cell table:number-columns-repeated="999999999"><text:p>x</text:p></table:table-cell>'
    for row in (ods_row("x", repeat=10**12), ods_row(wide)):
        assert refusal(read_content, tmp_path, ods(row), "a.ods").code == "limit-exceeded"


def test_a_merge_over_the_whole_sheet_costs_nothing(tmp_path):
    merge = '</sheetData><mergeCells><mergeCell ref="B2:XFD1048576"/></mergeCells>'
    assert len(read_content(tmp_path, edited(xlsx(AXE), "</sheetData>", merge), "a.xlsx").rows) == 1


def test_a_zip_bomb_is_refused(tmp_path, monkeypatch):
    elements, attributes = "<a/>" * limits.WORKBOOK_ELEMENTS, ' a=""' * limits.WORKBOOK_ATTRIBUTES
    for xml, unit in [(elements, "elements"), (f"<a{attributes}/>", "attributes")]:
        fault = refusal(read_content, tmp_path, ods(xml), "a.ods")
        assert fault.code == "limit-exceeded" and fault.message.endswith(unit)
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 10_000)
    size = refusal(read_content, tmp_path, ods(" " * 10_000), "a.ods")
    assert size.code == "limit-exceeded" and "10,000 bytes" in size.message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_xml_entities_are_refused(tmp_path, encoding):
    parts = unzipped(ods(ods_row("name"), ods_row("&a;"), prolog='<!DOCTYPE d [<!ENTITY a "Axe">]>'))
    parts["content.xml"] = parts["content.xml"].decode().encode(encoding)
    assert "entities" in refusal(read_content, tmp_path, zipped(parts), "a.ods").message


def test_a_damaged_workbook_is_refused(tmp_path):
    nested = ods(ods_row("<text:span>" * 5000 + "</text:span>" * 5000))
    for data in (xlsx(AXE)[:-40], with_cost_cell('<c r="B2" t="s"><v>99</v></c>'), nested):
        assert refusal(read_content, tmp_path, data, "a.xlsx").code == "bad-table"


def test_a_bare_cover_of_a_few_lines_is_not_among_the_sheets_to_choose(tmp_path):
    def add_deck(cover):
        deck = cover.parent.create_sheet("boat_cards")
        deck.append(["name", "text"])
        deck.append(["Oar", "Row."])

    data = xlsx([["Harbour"], ["Second draft"], ["Ask Ann"]], add_deck)
    hints = {said.code: said.hint for said in bare(tmp_path, data, "a.xlsx").game.warnings}
    assert "unclear-sheet" in hints and hints["unread-sheet"].endswith(" `--sheet boat_cards`")


def test_one_run_names_every_column_with_failed_formulas(tmp_path):
    data = xlsx([["name", "wood", "clay"], ["Oar", "#REF!", 1], ["Net", "#REF!", "#N/A"]])
    read = bare(tmp_path, data, "a.xlsx")
    assert [said.hint.split("`")[1] for said in read.game.warnings] == ["--column 2=none", "--column 3=none"]
    assert read.rows[1] == {"name": "Net", "wood": "", "clay": ""}


@pytest.mark.parametrize("row", [["#REF!", 1, "Fish."], ["Net", "#REF!", "Fish."]])
def test_a_failed_name_or_quantity_is_still_refused(tmp_path, row):
    data = xlsx([["name", "count", "text"], ["Oar", 2, "Row."], row])
    assert refusal(bare, tmp_path, data, "a.xlsx").code == "cell-error"


@pytest.mark.parametrize(("formula", "printed"), [("+1 Action", "+1 Action"), ("+SUMM(A1)", "")])
def test_words_that_were_taken_for_a_formula_print_as_typed(tmp_path, formula, printed):
    parts = unzipped(xlsx([["name", "gives"], ["Oar", "#NAME?"], ["Net", "Fish."]]))
    sheet = "xl/worksheets/sheet1.xml"
    parts[sheet] = parts[sheet].replace(b"<v>#NAME?", f"<f>{formula}</f><v>#NAME?".encode())
    read = bare(tmp_path, zipped(parts), "a.xlsx")
    assert (read.rows[0]["gives"], read.codes) == (printed, ["cell-error"])
