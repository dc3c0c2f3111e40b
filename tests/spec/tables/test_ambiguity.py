"""Encodings and numbers that could be read in two ways."""

import pytest

from punchboard.core.diagnostics import GameError
from punchboard.core.values import read_number
from support.tables import bare, read_content, xlsx


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("Rytíř a kněz", "windows-1250"),
        ("Kněz", "windows-1250"),
        ("Zabić, więc", "windows-1250"),
        ("Erdő és tűz", "windows-1250"),
        ("Şövalye ağır", "windows-1254"),
    ],
)
def test_a_neighbours_encoding_is_named(tmp_path, words, encoding):
    data = f"name;text\nA;b\nB;{words}\n".encode(encoding)
    try:
        (said,) = read_content(tmp_path, data).diagnostics
    except GameError as refused:
        (said,) = refused.diagnostics
    assert said.code in ("unclear-encoding", "bad-encoding") and said.line == 3 and encoding in said.hint
    chosen = read_content(tmp_path, data, encoding=encoding)
    assert (chosen.rows[1]["text"], chosen.faults) == (words, [])


@pytest.mark.parametrize(
    "words",
    ["Où est la fée, mère ?", "Größe für Bären", "Añade más", "Così è più", "Lições, você", "Blå træ, sø"],
)
def test_western_words_raise_no_doubt(tmp_path, words):
    assert read_content(tmp_path, f"name;text\nA;{words}\n".encode("cp1252")).faults == []


@pytest.mark.parametrize("text", ["name;cost\nA;800\nB;1.500\n", 'name,cost\nA,"2,5"\nB,1.500\n'])
def test_a_point_before_three_digits_is_doubted_among_decimal_commas(tmp_path, text):
    assert read_content(tmp_path, text).faults == [("warning", "unclear-number", 3)]


@pytest.mark.parametrize(
    "text", ["name,cost\nA,1.500\n", "name;cost\nA;1.500\nB;2.25\n", "name;cost\nA;0.125\n"]
)
def test_it_is_not_among_decimal_points(tmp_path, text):
    assert read_content(tmp_path, text).faults == []


@pytest.mark.parametrize(
    ("mark", "numbers"), [("comma", [1500, 1.5, 1_200_000.5, 7]), ("point", [1.5, 1500, None, 7])]
)
def test_the_decimal_mark_settles_it_and_cells_print_as_typed(tmp_path, mark, numbers):
    result = read_content(tmp_path, "cost;name\n1.500;A\n1,500;B\n1.200.000,5;C\n7;D\n", decimal=mark)
    cells = [row["cost"] for row in result.rows]
    assert (cells, result.faults) == (["1.500", "1,500", "1.200.000,5", 7], [])
    assert list(map(read_number, cells)) == numbers


def test_in_a_workbook_only_numbers_that_are_typed_as_text_are_in_doubt(tmp_path):
    data = xlsx([["name", "cost"], ["A", "2,5"], ["B", 1.125], ["C", "1.500"]])
    assert read_content(tmp_path, data, "a.xlsx").faults == [("warning", "unclear-number", 4)]
    rows = read_content(tmp_path, data, "a.xlsx", decimal="comma").rows
    assert [read_number(row["cost"]) for row in rows] == [2.5, 1.125, 1500]


FRENCH = "Le général français reçoit la clé du château, près de la forêt."
RUSSIAN = "Возьмите две карты. Каждый игрок теряет монету."


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        (FRENCH, "cp850"),
        (FRENCH, "mac-roman"),
        (RUSSIAN, "windows-1251"),
        (RUSSIAN, "cp866"),
        ("抽两张牌，然后弃一张。", "gb18030"),
        ("抽兩張牌，然後棄一張。", "cp950"),
        ("カードを二枚引く。", "cp932"),
        ("카드를 두 장 뽑는다", "cp949"),
        ("Don’t say “go” — wait.", "mac-roman"),
        ("Rytíř přijíždí na koni.", "windows-1250"),
        ("Żółta łódź płynie przez gęstą mgłę.", "windows-1250"),
    ],
)
def test_a_bare_table_is_read_in_the_one_encoding_that_makes_words(tmp_path, words, encoding):
    read = bare(tmp_path, f"name;text\nA;{words}\n".encode(encoding))
    (said,) = read.game.warnings
    assert (said.code, said.line, encoding in said.message) == ("unclear-encoding", 2, True)
    assert read.game.components["cards"].table.items[0].fields["text"] == words


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        (RUSSIAN, "koi8-r"),
        ("קח שני קלפים מהחבילה", "windows-1255"),
        ("اسحب بطاقتين من المجموعة", "windows-1256"),
    ],
)
def test_no_other_encoding_is_taken_for_one_of_those(tmp_path, words, encoding):
    with pytest.raises(GameError, match="bad-encoding"):
        bare(tmp_path, f"name;text\nA;{words}\n".encode(encoding))


def test_several_western_languages_in_one_file_stay_western(tmp_path):
    words = "Crème, café, Bär y más"
    assert bare(tmp_path, f"name;text\nA;{words}\n".encode("cp1252")).rows[0]["text"] == words
