import pytest

import punchboard
from support.builds import pdf_text
from support.games import write_game
from support.tables import xlsx

LAYOUT = 'layouts: {l: {elements: {a: {text: "{{ name }} costs {{ price }}", inset: 5}}}}'


def drafted(game, out):
    report = punchboard.build(game, out=out, draft=True)
    assert not report.ok
    return pdf_text(next(out.glob("*.pdf"))), [d.code for d in report.diagnostics]


@pytest.mark.parametrize(
    ("row", "code", "printed", "copies"),
    [
        ("Bow,x,2,l", "bad-expression", "Bow costs ?", 2),
        ("Bow,4,many,l", "bad-quantity", "Bow costs 5", 1),
        ("Bow,4,1,gone", "unknown-layout", "Bow", 1),
    ],
)
def test_a_draft_prints_and_marks_a_row_that_has_an_error(tmp_path, row, code, printed, copies):
    spec = "components: {c: {items: c.csv, fields: {price: cost + 1}, layout: '{{ look }}'}}\n" + LAYOUT
    game = write_game(tmp_path, spec, {"c.csv": f"name,cost,count,look\nAxe,1,3,l\n{row}\n"})
    text, codes = drafted(game, tmp_path / "out")
    assert (codes, text.count("Axe costs 2"), text.count(printed)) == ([code], 3, copies)
    assert text.count("DRAFT") == text.count(f"DRAFT: {code}") == copies


def test_only_a_draft_prints_a_workbook_with_an_error_in_a_cell(tmp_path):
    book = tmp_path / "deck.xlsx"
    book.write_bytes(xlsx([["name", "text"], ["Axe", "Sharp"], ["Bow", "#REF!"]]))
    with pytest.raises(punchboard.GameError, match="cell-error"):
        punchboard.build(book, out=tmp_path / "out")
    text, codes = drafted(book, tmp_path / "out")
    assert (codes, text.count("DRAFT: cell-error")) == (["cell-error"], 1)
    assert "Axe" in text and "#REF!" in text
