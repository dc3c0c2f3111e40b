"""Papers of any size, and one piece to a page."""

import pypdfium2
import pytest

import punchboard
from support.games import write_game
from support.laid_out import deck, imposed
from support.sheets import pieces, trim, words

MM = 25.4 / 72
SPEC = """
components:
  cards: {items: [{name: Ace, count: 2}, {name: King}], layout: titled-card, back: card-back}
  coins: {size: 30, shape: circle, items: [{name: "1"}]}
"""


def pages(tmp_path, **arguments):
    punchboard.build(write_game(tmp_path, SPEC), out=tmp_path / "out", printer="none", **arguments)
    return list(pypdfium2.PdfDocument(next((tmp_path / "out").glob("*.pdf"))))


@pytest.mark.parametrize(
    ("paper", "size"), [("320x450", (320, 450)), ("13 × 19in", (330.2, 482.6)), ("150X100", (150, 100))]
)
def test_a_paper_may_be_any_size(tmp_path, paper, size):
    assert [side * MM for side in pages(tmp_path, paper=paper)[0].get_size()] == pytest.approx(size, abs=0.01)


@pytest.mark.parametrize("paper", ["a9", "13x19", "320", "320x", "9999x300", "3x4x5"])
def test_what_is_no_paper_is_refused(tmp_path, paper):
    with pytest.raises(ValueError, match="paper"):
        pages(tmp_path, paper=paper)


def test_a_wide_page_flips_on_its_own_long_edge():
    front, back = imposed(deck(1, backs=True), paper="450x320").sheets
    (left, top, right, bottom), behind = trim(*pieces(front)), trim(*pieces(back, "back"))
    assert behind == pytest.approx((left, 320 - bottom, right, 320 - top))


def test_a_page_too_small_for_the_ruler_has_no_label():
    assert [words(sheet) for sheet in imposed(deck(1, (30, 30)), paper="80x80").sheets] == [""]


def test_each_side_of_each_copy_gets_a_page_with_trim_and_bleed_boxes(tmp_path):
    found = pages(tmp_path, paper="piece", bleed=3)
    texts = [page.get_textpage().get_text_range() for page in found]
    assert [text.split()[0] for text in texts[::2]] == ["Ace", "Ace", "King", "1"]
    assert len(found) == 8 and not any("page" in text for text in texts)
    for page, (width, height) in zip(found, [(63.5, 88.9)] * 6 + [(30, 30)] * 2, strict=True):
        assert [n * MM for n in page.get_trimbox()] == pytest.approx((3, 3, width + 3, height + 3), abs=0.01)
        assert [n * MM for n in page.get_bleedbox()] == pytest.approx((0, 0, width + 6, height + 6), abs=0.01)


@pytest.mark.parametrize("sides", ["long-edge", "short-edge", "fold"])
def test_a_back_on_its_own_page_is_upright_and_ignores_the_printer(sides):
    sheets = imposed(deck(1, (90, 60), backs=True), paper="piece", bleed=2, sides=sides, offset=(3, 3)).sheets
    assert [placed.transform for sheet in sheets for placed in sheet.placements] == [(1, 0, 0, 1, 2, 2)] * 2
