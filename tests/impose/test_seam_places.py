"""Seams keep off text and icons, and never at the cost of a sheet."""

import random

import pytest

import punchboard
from punchboard.core.colors import BLACK
from punchboard.core.geometry import Box, rectangle
from punchboard.layout.face import Face, Shape
from punchboard.pipeline.run import Run
from punchboard.spec.model import PrintSettings
from support.laid_out import component, deck, imposed, laid
from support.rendering import words
from support.sheets import around, at, colour, furniture, overlap, pieces


def icon(x, y, width=10, height=10):
    return Shape(rectangle(Box(x, y, width, height)), BLACK, icon=True)


def board(size, marks, back=None):
    return [laid(component("board"), Face(*size, tuple(marks)), back and Face(*size, tuple(back)))]


def seams(imposition):
    """For each tile, the x and the y of its dashed lines, on the piece."""
    found = []
    for sheet in imposition.sheets:
        for mark in (mark for mark, _ in furniture(sheet, Shape) if len(mark.dash) == 2):
            ends = [numbers for _, numbers in mark.outline]
            lines = list(zip(ends[::2], ends[1::2], strict=True))
            found.append(([a[0] for a, b in lines if a[0] == b[0]], [a[1] for a, b in lines if a[1] == b[1]]))
    return found


def test_a_seam_steps_aside_for_a_label():
    result = imposed(board((300, 250), words("Finish", x=140, y=100, size=30)))
    ((left,), _), ((right,), _) = seams(result)
    assert left == right == pytest.approx(139, abs=0.3)
    assert (len(result.sheets), result.cut_by_seams) == (2, ())


def test_a_seam_minds_the_back_too():
    # Seen from the front, the back's icon covers 148 to 178.
    ((x,), _), _ = seams(imposed(board((300, 250), [], [icon(122, 50, 30)])))
    assert x == pytest.approx(147, abs=0.3)


def test_each_row_has_seams_of_its_own():
    marks = [icon(200, 50, 70), icon(250, 300, 70)]
    xs = [x for (x,), _ in seams(imposed(board((520, 384), marks)))]
    assert xs == pytest.approx([271, 271, 249, 249], abs=0.3)


def test_text_that_no_seam_can_miss_is_named():
    result = imposed(board((385, 280), words("Middlemarch", x=150, y=100, size=48, width=200)))
    assert (len(result.sheets), result.cut_by_seams) == (2, (("board", "Middlemarch"),))


def test_a_seam_stays_where_moving_it_would_cost_a_sheet():
    strips = deck(2, (40, 280), name="strips")
    blocked = board((296, 280), [icon(110, 50, 80)])
    assert len(imposed(blocked + strips).sheets) == 2
    assert seams(imposed(blocked))[0][0] != [148] == seams(imposed(blocked + strips))[0][0]


@pytest.mark.parametrize("seed", range(12))
def test_moved_tiles_still_cover_the_piece_fit_the_page_and_meet_their_backs(seed):
    chance = random.Random(seed)
    width, height = chance.uniform(220, 900), chance.uniform(40, 700)
    marks = [icon(chance.uniform(0, width), chance.uniform(0, height), 25, 25) for _ in range(40)]
    sheets = imposed(board((width, height), marks, marks)).sheets
    assert len(sheets) == len(imposed(board((width, height), [], [Shape((), BLACK)])).sheets)
    shown = []
    for front, back in zip(sheets[::2], sheets[1::2], strict=True):
        boxes = [colour(placed) for placed in pieces(front)]
        assert not any(overlap(a, b) for index, a in enumerate(boxes) for b in boxes[:index])
        assert all(min(left, top, 210 - right, 297 - bottom) > 4.34 for left, top, right, bottom in boxes)
        for ours, theirs in zip(pieces(front), pieces(back, "back"), strict=True):
            x, y = at(ours.transform, 30, 20)
            assert at(theirs.transform, width - 30, 20) == pytest.approx((210 - x, y))
            shown.append(around(numbers for _, numbers in ours.clip if numbers))
    for _ in range(500):
        x, y = chance.uniform(3, width - 3), chance.uniform(3, height - 3)
        assert any(a + 4 < x < c - 4 and b + 4 < y < d - 4 for a, b, c, d in shown)


@pytest.mark.parametrize("game", ["free-peoples", "game-changer", "yut-kart-racing"])
def test_no_seam_cuts_a_label_on_a_kits_board(game):
    kit = Run(punchboard.load(game)).kit({})
    assert [kit.impose(PrintSettings(paper)).cut_by_seams for paper in ("a4", "letter")] == [(), ()]
