"""Inputs that other card generators get wrong, from the file to the PDF."""

import pypdfium2
import pytest

import punchboard
from support.games import write_game

EXACT_FIT = """
    print: {paper: letter, margin: 0.5in}
    components:
      tiles:
        size: [2.5in, 2.5in]
        items: [{name: Tile, count: 12}]
"""
SOME_BACKS = """
    components:
      plain:
        items: [{name: Axe, count: 3}]
      backed:
        items: [{name: Bow}]
        back: mark
    layouts:
      mark:
        elements:
          label: {text: Reverse, box: [5, 38, 53.5, 12], align: center, valign: middle}
"""


def built(path, **flags):
    out = path.parent / "out"
    punchboard.build(path, out=out, printer="none", **flags)
    (pdf,) = out.glob("*.pdf")
    return list(pypdfium2.PdfDocument(pdf.read_bytes()))


def found(page, word):
    """The middle of each occurrence, in mm from the top left."""
    text, middles = page.get_textpage(), []
    search = text.search(word, match_case=True)
    while hit := search.get_next():
        left, bottom, right, top = text.get_charbox(hit[0] + hit[1] // 2)
        middles.append(((left + right) / 2 * 25.4 / 72, (page.get_height() - (top + bottom) / 2) * 25.4 / 72))
    return middles


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nine_cards_are_exactly_one_page(tmp_path, paper):
    (table := tmp_path / "nine.csv").write_text("name,qty\nAxe,9\n")
    (page,) = built(table, paper=paper)
    assert len(found(page, "Axe")) == 9


def test_rounding_does_not_cost_a_column(tmp_path):
    (page,) = built(write_game(tmp_path, EXACT_FIT))
    tiles = found(page, "Tile")
    assert (len(tiles), len({round(x) for x, _ in tiles}), len({round(y) for _, y in tiles})) == (12, 3, 4)


@pytest.mark.parametrize("sides", ["long-edge", "short-edge", "fold"])
def test_the_one_back_lies_behind_its_card(tmp_path, sides):
    pages = built(write_game(tmp_path, SOME_BACKS), sides=sides)
    assert len(pages) == (1 if sides == "fold" else 2)
    ((x, y),) = found(pages[-1], "Reverse")
    x, y = (x, 297 - y) if sides == "short-edge" else (210 - x, y)
    half_width, half_height = (44.45, 31.75) if sides == "fold" else (31.75, 44.45)

    def on_that_card(word):
        return [abs(u - x) < half_width and abs(v - y) < half_height for u, v in found(pages[0], word)]

    assert (on_that_card("Bow"), on_that_card("Axe")) == ([True], [False] * 3)


def test_fronts_alone_leave_the_back_out(tmp_path):
    (page,) = built(write_game(tmp_path, SOME_BACKS), sides="fronts")
    assert (len(found(page, "Bow")), found(page, "Reverse")) == (1, [])
    assert len(found(page, "page 1 of 1")) == 1
