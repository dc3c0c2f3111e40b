"""What must hold for any sizes, counts, paper and sides."""

from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from punchboard.core.lengths import PAPERS
from support.laid_out import POKER, deck, imposed
from support.sheets import EPSILON, at, colour, cuts_apart, length, lines, overlap, pieces, texts, trim

SIDES = ["long-edge", "short-edge", "fold", "fronts"]
side = st.one_of(st.floats(10, 130), st.integers(10, 100), st.floats(100, 450))
components = st.fixed_dictionaries(
    {
        "count": st.integers(1, 4),
        "copies": st.integers(1, 7),
        "size": st.one_of(st.just(POKER), st.tuples(side, side)),
        "shape": st.sampled_from(["rect", "rect", "circle", "hex"]),
        "backs": st.booleans(),
        "sides": st.sampled_from([None, None, None, *SIDES]),
        "bleed": st.sampled_from([None, None, 0.5, 3, 10]),
    }
)
jobs = st.fixed_dictionaries(
    {"paper": st.sampled_from(list(PAPERS)), "sides": st.sampled_from(SIDES), "margin": st.floats(0, 20)}
)


def footprint(placed):
    """A tile's trim is the whole piece's, so it is cut down to what shows, less the colour round it."""
    if not placed.tile:
        return trim(placed)
    bleed = max(placed.laid.piece.component.print.bleed or 0, 2)
    left, top, right, bottom = colour(placed)
    return left + bleed, top + bleed, right - bleed, bottom - bleed


@settings(max_examples=60, derandomize=True, database=None, deadline=None)
@given(st.lists(components, min_size=1, max_size=5), jobs)
def test_every_piece_is_printed_whole_as_often_as_its_count(specs, job):
    laid_out = [laid for index, spec in enumerate(specs) for laid in deck(name=f"c{index}", **spec)]
    result = imposed(laid_out, game_print=job)
    printed = Counter()
    for number, sheet in enumerate(result.sheets):
        fronts = pieces(sheet)
        printed.update((id(placed.laid), placed.tile) for placed in fronts)
        check_page(sheet, job["margin"])
        if result.sides.endswith("edge"):
            assert (sheet.side == "back") == (number % 2 == 1)
        if sheet.side != "back":
            wanted = [
                p
                for p in fronts
                if p.laid.back and (p.laid.piece.component.print.sides or job["sides"]) != "fronts"
            ]
            check_backs(wanted, result, number)
    for laid in laid_out:
        parts = {tile: copies for (key, tile), copies in printed.items() if key == id(laid)}
        assert set(parts.values()) == {laid.copies}
        assert list(parts) == [None] or sorted(parts) == [(n + 1, len(parts)) for n in range(len(parts))]


def check_page(sheet, margin):
    placed = pieces(sheet) + pieces(sheet, "back")
    boxes = [footprint(one) for one in placed]
    for left, top, right, bottom in boxes:
        assert min(left, top, sheet.width - right, sheet.height - bottom) >= margin - EPSILON
    assert cuts_apart(boxes)
    for (one, one_colour), (other, other_colour) in combinations(
        zip(boxes, map(colour, placed), strict=True), 2
    ):
        assert not overlap(one_colour, other)
        assert not overlap(other_colour, one)
    small_print = [box for _, box in texts(sheet)]
    if not any(one.tile for one in placed):
        black = lines(sheet, black=True)
        assert not any(overlap(mark, box) for mark in black + small_print for box in boxes)
        assert not any(overlap(mark, box) for mark in black for box in small_print)


def check_backs(fronts, result, number):
    """Each corner of a front has the back's opposite top or bottom corner behind it."""
    sheet = result.sheets[number]
    if sheet.side == "fold":
        backs = pieces(sheet, "back")
        left, _, right, _ = max(lines(sheet, black=True), key=length)
        across = left == right
    else:
        backs = [
            back
            for reverse in result.sheets[number + 1 : number + 2]
            if reverse.side == "back"
            for back in pieces(reverse, "back")
        ]
        across = result.sides == "long-edge"
    for front, back in zip(fronts, backs, strict=True):
        assert (back.laid, back.tile, back.face) == (front.laid, front.tile, front.laid.back)
        width, height = front.face.width, front.face.height
        for u, v in ((0, 0), (width, 0), (0, height)):
            x, y = at(front.transform, u, v)
            expected = (sheet.width - x, y) if across else (x, sheet.height - y)
            assert at(back.transform, width - u, v) == pytest.approx(expected, abs=EPSILON)
