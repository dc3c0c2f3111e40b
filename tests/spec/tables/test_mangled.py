import csv
import io
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from punchboard.core.diagnostics import GameError
from punchboard.core.values import as_text
from punchboard.spec.tables.number_format import show_number
from support.tables import ods, ods_row, read_content, unzipped, xlsx, zipped

ROWS = [["name", "cost", "text"], ["Épée", 3.5, "Hit, run\nDraw"], ["Bow", 2, 'Say "hi"'], ["Total", 5.5]]
SCRAPS = [*(bytes([byte]) for byte in b'",;\t|\r\n\0 <>&=-09Ae#\xff\xe9'), b"\xff\xfe", b"sep=", b"9" * 30]
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def sample(suffix):
    if suffix == "xlsx":
        return xlsx(ROWS, lambda sheet: sheet.merge_cells("C3:C4"))
    if suffix == "ods":
        return ods(*(ods_row(*map(str, row)) for row in ROWS))
    return b"- name: Axe\n  tags: [a, {b: 1}]\n- Bow\n" if suffix == "yaml" else as_csv(ROWS).encode()


def mangle(data, chance):
    for _ in range(chance.randint(1, 4)):
        start = chance.randint(0, len(data))
        scrap = chance.choice([*SCRAPS, b"", data[start // 2 : start]])
        data = data[:start] + scrap + data[start + chance.choice([0, 1, 1, 9]) :]
    return data


@pytest.mark.parametrize("suffix", ["csv", "txt", "yaml", "xlsx", "ods"])
def test_a_mangled_file_gives_a_table_or_a_diagnostic(tmp_path, suffix):
    chance, original, outcomes = random.Random(5), sample(suffix), set()
    for _ in range(200):
        if original.startswith(b"PK") and chance.random() < 0.8:
            parts = unzipped(original)
            name = chance.choice([name for name in parts if "sheet" in name or "content" in name])
            data = zipped(parts | {name: mangle(parts[name], chance)})
        else:
            data = mangle(original, chance)
        try:
            options = {"header": chance.random() < 0.8, "guess": chance.random() < 0.5}
            table = read_content(tmp_path, data, f"a.{suffix}", **options).table
        except GameError as refused:
            assert all(fault.hint and fault.file for fault in refused.diagnostics)
            outcomes.add("refused")
        else:
            assert all(list(item.fields) == list(table.columns) for item in table.items)
            outcomes.add("read")
    assert outcomes == {"read", "refused"}


@seeded
@given(
    st.lists(
        st.lists(st.text('ab1,;|\t" \né', max_size=8).map(str.strip), min_size=2, max_size=2), max_size=5
    ),
    st.sampled_from(",;\t|"),
)
def test_what_a_csv_writer_wrote_is_read_back(tmp_path_factory, cells, separator):
    rows = [[f"card {number}", *row] for number, row in enumerate(cells)]
    content = as_csv([ROWS[0], *rows], delimiter=separator)
    result = read_content(tmp_path_factory.getbasetemp(), content)
    assert [list(map(as_text, row.values())) for row in result.rows] == rows


@seeded
@given(
    st.floats(allow_nan=False, allow_infinity=False),
    st.lists(st.sampled_from([*'0#?.,%/@; "\\[]ymdhs', "E+", "[h]", "[<0]", "AM/PM"]), max_size=9).map(
        "".join
    ),
)
def test_any_format_code_gives_text(number, code):
    assert isinstance(show_number(number, code)[0], str)
