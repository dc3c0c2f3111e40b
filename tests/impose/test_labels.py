"""Labels, rulers, crop marks and the printer's offset."""

from itertools import combinations

import pytest

from support.laid_out import deck, imposed
from support.sheets import colour, length, lines, overlap, pieces, texts, trim, words


def ruler(sheet):
    (base,) = (line for line in lines(sheet, black=True) if length(line) == pytest.approx(50))
    return base


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("sides", ["long-edge", "short-edge", "fold"])
@pytest.mark.parametrize("bleed", [0, 3])
def test_every_page_has_a_label_and_ruler_that_a_printer_can_reach(paper, sides, bleed):
    sheets = imposed(deck(9, name="ships", backs=True), paper=paper, sides=sides, bleed=bleed).sheets
    for number, sheet in enumerate(sheets, 1):
        assert words(sheet) == f"Test 1.0 ships 50 mm page {number} of {len(sheets)} · {sheet.side}"
        coloured = [colour(placed) for placed in sheet.placements if placed.laid]
        for box in [ruler(sheet), *(box for _, box in texts(sheet))]:
            assert min(box[0], box[1], sheet.width - box[2], sheet.height - box[3]) >= 4
            assert not any(overlap(box, piece) for piece in coloured)


def test_on_letter_the_label_stands_beside_nine_cards():
    (sheet,) = imposed(deck(9), paper="letter").sheets
    left, _, right, _ = ruler(sheet)
    assert left == right
    assert 12.7 + 190.5 < left < 215.9 - 6


def test_a_page_filled_to_its_margins_keeps_its_piece_and_its_label():
    (sheet,) = imposed(deck(1, (197.3, 284.3))).sheets
    assert trim(pieces(sheet)[0]) == pytest.approx((6.35, 6.35, 203.65, 290.65))
    assert ruler(sheet)[1] > 290.65


def test_a_piece_that_covers_the_paper_has_nothing_written_on_it():
    (sheet,) = imposed(deck(1, (210, 297)), margin=0).sheets
    assert not texts(sheet)


@pytest.mark.parametrize(
    ("label", "shown"),
    [
        ("**A** :star: {{ b }}", "**A** :star: {{ b }}"),
        ("A\U000f0fffB", "A?B"),
        ("A\nB\\nC", "A B C"),
        ("", ""),
    ],
)
def test_any_title_prints_as_one_plain_line(label, shown):
    assert texts(imposed(deck(1), label=label).sheets[0])[0][0] == shown


@pytest.mark.parametrize("label", ["Long title " * 900, "W" * 900])
def test_long_names_are_cut_short_of_the_page_number(label):
    (sheet,) = imposed(deck(1, name="names " * 80), label=label, paper="a5").sheets
    (title, _), (contents, _), *_ = found = texts(sheet)
    assert (title[:4], title[-1], contents[:5], contents[-1]) == (label[:4], "…", "names", "…")
    assert not any(overlap(one, other) for (_, one), (_, other) in combinations(found, 2))


def test_no_crop_mark_points_across_another_component():
    (sheet,) = imposed(deck(4) + deck(3, (30, 100), name="rods")).sheets
    cards, rods = ([trim(p) for p in pieces(sheet) if p.face.width == width] for width in (63.5, 30))
    foot = cards[3][3]
    assert any(rod[1] < foot < rod[3] for rod in rods)
    marks = [line for line in lines(sheet, black=True) if line[1] == line[3] == pytest.approx(foot)]
    assert marks
    assert all(mark[2] < min(rod[0] for rod in rods) for mark in marks)


def test_a_fold_page_has_one_line_through_its_middle():
    (sheet,) = imposed(deck(4, backs=True), sides="fold").sheets
    (fold,) = (line for line in lines(sheet, black=True) if length(line) > 60)
    assert fold[0] == fold[2] == 105


def test_like_pages_share_their_marks_and_clips():
    first, second = imposed(deck(18)).sheets
    assert [id(placed.clip) for placed in pieces(first)] == [id(placed.clip) for placed in pieces(second)]
    own = [{placed.face for placed in sheet.placements if not placed.laid} for sheet in (first, second)]
    (number,) = own[1] - own[0]
    assert [mark.block.text for mark in number.marks] == ["page 2 of 2 · front"]


@pytest.mark.parametrize("sides", ["long-edge", "short-edge"])
def test_the_offset_moves_all_of_a_back_page_and_nothing_else(sides):
    laid_out = deck(4, backs=True) + deck(1, name="standees", backs=True, sides="fold")
    plain, moved = (
        imposed(laid_out, game_print={"sides": sides}, offset=by).sheets for by in ((0, 0), (1.5, -0.5))
    )
    assert [sheet.side for sheet in moved] == ["front", "back", "fold"]
    for before, after in zip(plain, moved, strict=True):
        right, down = (1.5, -0.5) if after.side == "back" else (0, 0)
        for old, new in zip(before.placements, after.placements, strict=True):
            a, b, c, d, x, y = old.transform
            assert new.transform == pytest.approx((a, b, c, d, x + right, y + down))
