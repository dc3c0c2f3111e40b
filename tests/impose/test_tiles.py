"""Pieces larger than the paper."""

from itertools import pairwise

import pytest

from punchboard.core.diagnostics import Report
from punchboard.layout.face import Shape
from support.laid_out import deck, imposed
from support.sheets import around, at, furniture, pieces, words


def shown(placed):
    """The part of the piece that a tile prints, in the piece's coordinates."""
    return around(numbers for _, numbers in placed.clip if numbers)


@pytest.mark.parametrize(
    ("size", "pages"),
    [
        ((500, 500), 6),
        ((297, 210), 2),
        ((560, 380), 4),  # only when turned
        ((389, 280), 2),  # only with less overlap
        ((600, 40), 1),  # three strips side by side
    ],
)
def test_a_large_piece_takes_the_fewest_pages(size, pages):
    assert len(imposed(deck(1, size)).sheets) == pages


def test_tiles_cover_the_board_and_overlap():
    tiles = [placed for sheet in imposed(deck(1, (500, 500))).sheets for placed in pieces(sheet)]
    assert [placed.tile for placed in tiles] == [(number, 6) for number in range(1, 7)]
    for axis in (0, 1):
        spans = sorted({(round(box[axis], 3), round(box[axis + 2], 3)) for box in map(shown, tiles)})
        assert (spans[0][0], spans[-1][1]) == (-2, 502)
        assert all(before[1] - after[0] >= 10 for before, after in pairwise(spans))


def test_neighbours_show_the_same_seam_and_each_page_maps_its_tile():
    seams = []
    for number, sheet in enumerate(imposed(deck(1, (300, 250), name="board")).sheets, 1):
        assert f"tile {number} of 2 · board" in words(sheet)
        assert f"{number}/2 board" in words(sheet)
        (tile,) = pieces(sheet)
        ((seam, to_page),) = ((mark, to) for mark, to in furniture(sheet, Shape) if mark.dash)
        seams.append(seam.outline[0][1][0])
        assert to_page(150, 9) == pytest.approx(at(tile.transform, 150, 9))
        (shaded,) = (mark for mark, _ in furniture(sheet, Shape) if mark.fill and mark.fill[0] < 100)
        part = around(numbers for _, numbers in shaded.outline if numbers)
        assert part == pytest.approx((150 * (number - 1), 0, 150 * number, 250))
    assert seams == pytest.approx([150, 150])


def test_counters_ride_beside_the_tiles():
    assert len(imposed(deck(1, (500, 500)) + deck(1, (16, 16), name="counters", copies=60)).sheets) == 6


def test_a_large_circle_skips_the_tiles_that_it_does_not_reach():
    square, circle = (len(imposed(deck(1, (1900, 1900), shape=shape)).sheets) for shape in ("rect", "circle"))
    assert circle <= square - 4


def test_tiling_only_to_fold_is_worth_a_warning():
    report = Report()
    sheets = imposed(deck(1, (180, 250), backs=True), sides="fold", report=report).sheets
    assert [sheet.side for sheet in sheets] == ["fold", "fold"]
    assert [found.code for found in report.diagnostics] == ["tiled-to-fold"]
