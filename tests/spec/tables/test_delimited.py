import pytest

from punchboard.core import limits
from support.tables import read_content, refusal

CLEAN = 'name,cost,text\nÉpée,3,"Hit, then run"\nBow,007,Shoot\n'
ROWS = [{"name": "Épée", "cost": 3, "text": "Hit, then run"}, {"name": "Bow", "cost": "007", "text": "Shoot"}]
SEMICOLONS = "name;cost;text\nÉpée;3;Hit, then run\nBow;007;Shoot\n"
WIDE = ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]
SAME = {
    "semicolons": SEMICOLONS,
    "tabs": SEMICOLONS.replace(";", "\t"),
    "pipes": SEMICOLONS.replace(";", "|"),
    "sep line": "sep=~\n" + SEMICOLONS.replace(";", "~"),
    "windows lines": CLEAN.replace("\n", "\r\n"),
    "mac lines": CLEAN.replace("\n", "\r"),
    "no last newline": CLEAN.rstrip(),
    "ctrl-z": CLEAN + "\x1a",
    "title": "My deck,,\n,,\n" + CLEAN,
    "title with a comma": "Deck, second draft\n" + SEMICOLONS,
    "notes": "Version,3\n# exported today\n" + CLEAN,
    "group names": "Card,,Rules\n" + CLEAN,
    "empty rows": "\n" + CLEAN.replace("\nBow", "\n,,\n  \nBow") + ",,\n\n",
    "empty columns": ";name;;cost;text;\n;Épée;;3;Hit, then run;\n;Bow;;007;Shoot;\n",
    "spaces and capitals": ' NAME , Cost,Text\u00a0\nÉpée , 3, "Hit, then run" \n Bow,007 ,Shoot\n',
    "decomposed accents": CLEAN.replace("É", "E\u0301"),
    "fence": f"```csv\n{CLEAN}```\n",
    "markdown": "| name | cost | text |\n|---|---:|---|\n| Épée | 3 | Hit, then run |\n| Bow | 007 | Shoot |",
    **{name: CLEAN.encode(name) for name in ["utf-8", "utf-8-sig", "windows-1252", *WIDE]},
}


@pytest.mark.parametrize("change", SAME)
def test_an_untidy_file_gives_the_clean_files_result(tmp_path, change):
    result = read_content(tmp_path, SAME[change])
    assert (result.rows, result.faults) == (ROWS, [])


def test_an_item_knows_the_line_that_its_row_starts_on(tmp_path):
    result = read_content(tmp_path, 'sep=,\nDeck\n\nname,text\r\nAxe,"one\r\ntwo"\n\nBow,x\n')
    assert (result.table.place.line, result.lines) == (4, [5, 8])
    assert result.rows[0]["text"] == "one\ntwo"


def test_columns_keep_their_headings_and_short_rows_are_filled(tmp_path):
    result = read_content(tmp_path, "Name,Network  Cost,items\nAxe\n")
    assert result.table.columns == {"name": "Name", "network_cost": "Network Cost", "items": "items"}
    assert result.rows == [{"name": "Axe", "network_cost": "", "items": ""}]


@pytest.mark.parametrize("cell", ["007", "+1", "1.50", "No", "1/2", "=1+1", "{{ 7*7 }}", r"a\nb", '6" nail'])
def test_a_cell_stays_as_typed(tmp_path, cell):
    assert read_content(tmp_path, f"name,text\nAxe,{cell}\n").rows[0]["text"] == cell


def test_plain_numbers_are_numbers(tmp_path):
    assert read_content(tmp_path, "id,a,b\n1001,-2,0.5\n").rows == [{"id": 1001, "a": -2, "b": 0.5}]


def test_quotes_round_part_of_a_cell_are_text(tmp_path):
    result = read_content(tmp_path, 'name,text\nAxe,"Run" he said\nBow,"a\n""b"""\nCap,x\n')
    assert [row["text"] for row in result.rows] == ['"Run" he said', 'a\n"b"', "x"]
    assert (result.lines, result.faults) == ([2, 3, 5], [])


@pytest.mark.parametrize("last", ["Wear", '"Wear"'])
def test_an_unclosed_quote_is_an_error_and_keeps_the_later_rows(tmp_path, last):
    result = read_content(tmp_path, f'name,text\nAxe,"Hit\nBow,Shoot\nCap,{last}\n')
    assert result.faults == [("error", "unclosed-quote", 2)]
    assert [row["name"] for row in result.rows] == ["Axe", "Bow", "Cap"]


def test_rows_between_two_stray_quotes_are_reported(tmp_path):
    result = read_content(tmp_path, 'name,text\nAxe,"Hit\nBow,Shoot\nNail,6"\n')
    assert result.faults == [("warning", "swallowed-rows", 2)]
    assert read_content(tmp_path, 'name,text\nAxe,"Hit, run\nDraw, then rest"\n').faults == []


def test_a_stray_separator_is_an_error_at_its_row(tmp_path):
    result = read_content(tmp_path, "name,text\nAxe,Hit, then run\nBow,Shoot\n")
    assert result.faults == [("error", "extra-cells", 2)]
    assert "then run" in result.diagnostics[0].message


def test_a_repeated_column_is_named(tmp_path):
    (fault,) = read_content(tmp_path, "name,Cost,cost \nAxe,1,2\n").diagnostics
    assert (fault.severity, fault.code) == ("error", "repeated-column")
    assert "`cost`" in fault.message and "B and C" in fault.message


@pytest.mark.parametrize("header", ["name,", "name"])
def test_data_with_no_heading_is_kept_with_a_warning(tmp_path, header):
    result = read_content(tmp_path, f"{header}\nAxe,Hit\nBow,Shoot\n")
    assert result.rows[0] == {"name": "Axe", "column_2": "Hit"}
    assert result.faults == [("warning", "unnamed-column", 1)]


def test_without_a_header_columns_get_useful_names(tmp_path):
    result = read_content(tmp_path, ",Axe,Hit,3\n,Bow\n", header=False)
    assert result.rows[0] == {"name": "Axe", "text": "Hit", "column_3": 3}
    assert (result.lines, result.faults) == ([1, 2], [])


@pytest.mark.parametrize("content", ["Axe,3\nBow,2\n", "Apple\nPear\n"])
def test_a_header_that_looks_like_an_item_gets_a_hint(tmp_path, content):
    (fault,) = read_content(tmp_path, content).diagnostics
    assert fault.code == "unclear-header" and "--no-header" in fault.hint


def test_a_title_is_passed_over_in_any_language_and_a_doubtful_one_is_reported(tmp_path):
    sure = read_content(tmp_path, "Mein Spiel\nKarte;Stufe\nAxt;1\n")
    assert (sure.rows, sure.faults) == ([{"karte": "Axt", "stufe": 1}], [])
    assert read_content(tmp_path, "Angaben;;Werte\nKarte;Farbe;Stufe\nAxt;rot;1\n").table.place.line == 2
    doubtful = read_content(tmp_path, "Mein Spiel\nKarte;Farbe\nAxt;rot\n")
    assert doubtful.faults == [("warning", "unclear-header", 2)]


def test_a_text_list_keeps_every_line_whole(tmp_path):
    lines = ["Draw, then discard", '"Run"', "Wait, wait; go"]
    result = read_content(tmp_path, "\n".join(lines), "list.txt")
    assert (result.rows, result.faults) == ([{"name": line} for line in lines], [])


@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
def test_one_headed_column_may_hold_commas(tmp_path, name):
    result = read_content(tmp_path, "Question\nWho, me?\nWhy, though?\n", name)
    assert result.rows == [{"question": "Who, me?"}, {"question": "Why, though?"}]


def test_a_text_file_with_separators_is_a_table(tmp_path):
    assert read_content(tmp_path, SEMICOLONS, "cards.TXT").rows == ROWS


def test_two_separators_that_fit_alike_name_the_flag(tmp_path):
    (fault,) = read_content(tmp_path, "a,b;c\nd,e;f\n").diagnostics
    assert fault.code == "unclear-separator" and "--separator comma" in fault.hint
    assert read_content(tmp_path, "a,b;c\nd,e;f\n", separator="comma").rows == [{"a": "d", "b;c": "e;f"}]


@pytest.mark.parametrize(
    ("word", "encoding"),
    [
        ("Меч", "windows-1251"),
        ("Głaz", "windows-1250"),
        ("Ξίφος", "windows-1253"),
        ("Kılıç", "windows-1254"),
        ("Schlüssel", "mac-roman"),
        ("魔法の剣", "shift_jis"),
        ("宝剑", "gbk"),
    ],
)
def test_another_legacy_encoding_is_never_guessed(tmp_path, word, encoding):
    content = f"name,cost\nAxe,1\n{word},2\n".encode(encoding)
    fault = refusal(read_content, tmp_path, content)
    assert (fault.code, fault.line) == ("bad-encoding", 3)
    assert "--encoding" in fault.hint and f'"{word}"' in fault.hint
    assert read_content(tmp_path, content, encoding=encoding).rows[1]["name"] == word


@pytest.mark.parametrize(
    "text",
    [
        "Coûte 3 €",
        "créée à l’été",
        "«Élan» ½ 20°",
        "¿Qué? ¡Sí! 2º",
        "Größe „groß“",
        "ação – £5 m²",
        "Ø på ön",
    ],
)
def test_western_text_in_windows_1252_needs_no_flag(tmp_path, text):
    assert read_content(tmp_path, f"name;text\nx;{text}\n".encode("cp1252")).rows[0]["text"] == text


def test_mixed_encodings_name_the_odd_line(tmp_path):
    fault = refusal(read_content, tmp_path, "name\nÉpée\n".encode() + "Coûte\n".encode("cp1252"))
    assert (fault.code, fault.line) == ("bad-encoding", 3)


@pytest.mark.parametrize(
    ("row", "line"),
    [("Axe,1\nBow,2\nTotal,3", 4), (",$\nAxe,1\nBow,2", 2), ("Axe,1\nname,qty\nBow,2", 3)],
)
def test_totals_units_and_repeated_headers_are_left_out_with_a_warning(tmp_path, row, line):
    result = read_content(tmp_path, f"name,qty\n{row}\n")
    assert [row["name"] for row in result.rows] == ["Axe", "Bow"]
    assert result.faults == [("warning", "skipped-row", line)]


def test_a_card_called_total_stays(tmp_path):
    assert len(read_content(tmp_path, "name,qty\nAxe,1\nBow,2\nTotal,1\n").rows) == 3


def test_an_exported_error_value_is_reported(tmp_path):
    assert read_content(tmp_path, "name,cost\n#1,#REF!\n").faults == [("warning", "cell-error", 2)]


def test_a_header_alone_gives_no_items_and_says_so(tmp_path):
    result = read_content(tmp_path, "name,cost\n")
    assert (result.rows, list(result.table.columns)) == ([], ["name", "cost"])
    assert result.faults == [("warning", "no-rows", 1)]


@pytest.mark.parametrize(
    ("content", "options", "code"),
    [
        ("", {}, "empty-table"),
        (",,\n\n", {}, "empty-table"),
        ("<!DOCTYPE html><p>Sign in", {}, "bad-table"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", {}, "bad-table"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", {}, "bad-table"),
        (CLEAN, {"name": "cards.docx"}, "bad-table"),
        (CLEAN, {"encoding": "klingon"}, "bad-encoding"),
        (CLEAN, {"encoding": "zlib"}, "bad-encoding"),
        (CLEAN, {"encoding": "ascii"}, "bad-encoding"),
        (CLEAN, {"separator": "ab"}, "bad-separator"),
    ],
)
def test_what_is_no_table_is_refused(tmp_path, content, options, code):
    assert refusal(read_content, tmp_path, content, **options).code == code


@pytest.mark.parametrize(
    ("header", "row", "count", "unit"),
    [
        ("name\n", "x\n", limits.PIECES + 1, "rows"),
        ("name\n", '"x"y\n', 2 * limits.PIECES, "rows"),
        ("name", ",x", limits.TABLE_COLUMNS, "columns"),
        ("name,text", "\n", limits.TABLE_CELLS + 1, "cells"),
    ],
)
def test_a_table_past_a_limit_is_refused(tmp_path, header, row, count, unit):
    fault = refusal(read_content, tmp_path, header + row * count)
    assert fault.code == "limit-exceeded" and fault.message.endswith(unit)
