import pytest

from punchboard.core.svg_path import parse_path
from punchboard.core.values import BadValueError


def test_numbers_may_be_spelt_in_any_legal_way():
    assert parse_path("M007 1.e1L.5.5-1+2") == (("M", (7, 10)), ("L", (0.5, 0.5)), ("L", (-1, 2)))


@pytest.mark.parametrize(
    "data",
    [
        "",
        "L1 1",
        "x M1 1",
        "M1",
        "M1 1L",
        "M1 1L2 x",
        "M1 1Z3",
        "M1 1A1 1 0 2 0 3 3",
        "M1 1L1e99 0",
        "M1 1L- 2",
    ],
)
def test_a_slip_is_refused_and_never_drawn(data):
    with pytest.raises(BadValueError, match="not a path"):
        parse_path(data)
