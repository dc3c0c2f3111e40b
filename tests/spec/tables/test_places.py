"""Where a cell stands in its file."""

import pytest

from punchboard.spec.tables.places import TableText, cell_name, cell_place
from support.tables import read_content, xlsx

TEXT = '\ufeffname;text;count\r\n\r\n Axe ;"a ""b"";\r\nc" ;2\r\nBow\r\nCap;;3'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_spans_cut_cells_and_rows_out_of_the_text_as_it_is(tmp_path, encoding):
    data = TEXT.encode(encoding)
    table = read_content(tmp_path, data).table
    spans = TableText(table, data)
    assert spans.text.encode(table.origin.encoding) == data
    cells = [spans.cell(row, field) for row in range(3) for field in table.columns]
    expected = ["Axe", '"a ""b"";\r\nc"', "2", "Bow", "", "", "Cap", "", "3"]
    assert [TEXT[cell.start : cell.end] for cell in cells] == expected
    assert [cell.missing for cell in cells[3:6]] == [0, 1, 2]
    bow, header = spans.row(1), spans.row_at(1)
    assert (TEXT[bow.start : bow.end], TEXT[bow.end : bow.after]) == ("Bow", "\r\n")
    assert TEXT[header.start : header.end] == "name;text;count"
    assert cell_place(table, 2, "count")[1:] == (6, 3)


def test_a_workbook_names_its_cells(tmp_path):
    data = xlsx(
        [[], [None, "name", "count"], [None, "Axe", 2]], lambda sheet: setattr(sheet, "title", "My Kit")
    )
    assert cell_name(read_content(tmp_path, data, "a.xlsx").table, 0, "count") == "'My Kit'!C3"


def test_a_yaml_cell_is_where_its_value_is(tmp_path):
    table = read_content(tmp_path, "- Axe\n- name: Bow\n  Unit Cost: 2\n", "a.yaml").table
    assert [cell_place(table, row, "unit_cost")[1:] for row in (0, 1)] == [(1, 3), (3, 14)]
