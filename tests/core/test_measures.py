"""Lengths, colours and geometry."""

import math
from itertools import pairwise

import pytest
from pytest import approx

from punchboard.core import geometry as g
from punchboard.core.colors import BLACK, WHITE, contrast, parse_color
from punchboard.core.edges import Edges
from punchboard.core.lengths import length, piece_size, relative_length
from punchboard.core.values import BadValueError


@pytest.mark.parametrize(
    ("text", "mm"), [(5, 5), ("1in", 25.4), ("2 CM", 20), ("72pt", 25.4), ("1in - 5.4", 20)]
)
def test_lengths_are_mm(text, mm):
    assert length(text) == approx(mm)


def test_a_length_can_hold_a_share():
    assert relative_length("50% - 1cm") == (-10, 0.5)


@pytest.mark.parametrize(
    ("value", "size"),
    [
        ("Mini Euro", (44, 68)),
        ([20, "1in"], (20, 25.4)),
        ("2.5x3.5in", (63.5, 88.9)),
        (16, (16, 16)),
        (5000, (5000, 5000)),
    ],
)
def test_a_size_is_a_preset_a_pair_or_a_side(value, size):
    assert piece_size(value) == approx(size)


@pytest.mark.parametrize(
    "value", ["pocker", "", [1, 2, 3], [0, 5], ["50%", 5], ["5px", 5], ["1 2", 5], [True, 5]]
)
def test_a_bad_size_is_refused(value):
    with pytest.raises(BadValueError):
        piece_size(value)


def test_a_side_is_at_most_five_metres():
    with pytest.raises(BadValueError, match="limit of 5,000 mm"):
        piece_size(["501cm", 5])


@pytest.mark.parametrize(
    "text", ["#f00", "FF0000", " Red", "rgb(255, 0, 0)", "hsl(0, 100%, 50%)", "#ff0000ff"]
)
def test_colours_have_many_spellings(text):
    assert parse_color(text) == (255, 0, 0, 1)


def test_contrast_follows_wcag():
    assert contrast(BLACK, WHITE) == approx(21)
    assert contrast(WHITE, parse_color("#767676")) == approx(4.54, abs=0.01)


def test_a_faint_colour_shows_its_ground():
    assert BLACK.faded(0.2).over(WHITE).hex == "#cccccc"


def test_matrices_compose_in_order_and_invert():
    matrix = g.then(g.rotation(90, (1, 1)), g.translation(10, 0))
    assert g.apply(matrix, (3, 1)) == approx((11, 3))
    assert g.apply(g.inverse(matrix), (11, 3)) == approx((3, 1))
    assert g.moved_box(g.Box(0, 0, 4, 2), g.rotation(90)) == approx((-2, 0, 2, 4))


@pytest.mark.parametrize(("shape", "area"), [("rect", 200), ("hex", 150), ("circle", 50 * math.pi)])
def test_a_piece_outline_fills_its_box(shape, area):
    box = g.Box(5, 5, 10, 20)
    outline = g.piece_outline(shape, box)
    (ring,) = g.flatten(outline)
    shoelace = sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise([*ring, ring[0]])) / 2
    assert shoelace == approx(area, rel=0.03)
    assert g.bounds(outline) == approx(box)
    assert Edges(outline, 4).hold(box.center)
    assert Edges(outline, 4).hold((5.1, 5.1)) == (shape == "rect")


def test_pixels_are_300_to_the_inch():
    assert length("150px") == pytest.approx(12.7)
    for size in ("750x1050px", "750px x 1050px", ["750px", "1050px"]):
        assert piece_size(size) == pytest.approx((63.5, 88.9))
