import math

import pytest

from punchboard.core.geometry import Box, ellipse, polygon, polyline
from punchboard.core.route import Route


def test_a_circle_is_walked_at_an_even_pace_and_round_again():
    route = Route(ellipse(Box(-10, -10, 20, 20)))
    assert route.closed
    assert route.length == pytest.approx(20 * math.pi, rel=3e-4)
    for degrees in (0, 17, 100, 165, 400, -30):
        point, heading = route.at(route.length * degrees / 360)
        turn = math.radians(degrees)
        assert point == pytest.approx((10 * math.sin(turn), -10 * math.cos(turn)), abs=0.01)
        assert heading == pytest.approx((degrees + 180) % 360 - 180, abs=0.2)


def test_an_open_route_carries_straight_on_past_its_ends():
    route = Route(polyline([(0, 0), (3, 0), (3, 0), (3, 4)]))
    assert (route.length, route.closed) == (7, False)
    for distance, point, heading in ((-2, (-2, 0), 0), (5, (3, 2), 90), (9, (3, 6), 90)):
        assert route.at(distance) == (pytest.approx(point), pytest.approx(heading))


def test_a_closing_side_counts_and_a_jump_does_not():
    assert Route(polygon([(0, 0), (3, 0), (3, 4)])).length == pytest.approx(12)
    assert Route(polyline([(0, 0), (1, 0)]) + polyline([(50, 5), (52, 5)])).at(2).point == pytest.approx(
        (51, 5)
    )


def test_a_curve_whose_handles_lie_on_its_ends_still_has_a_heading():
    assert Route((("M", (0, 0)), ("C", (0, 0, 0, 9, 0, 9)))).at(0) == ((0, 0), 90)
    assert Route(polyline([(2, 2)])).at(0) == ((2, 2), 0)
