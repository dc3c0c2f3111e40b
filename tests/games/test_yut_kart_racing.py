"""Yut: the stated pieces, and the shape of the track, which checks cannot walk."""

import math
from itertools import pairwise

import pytest
import yaml

from support.cli import run
from support.paths import REPO

GAME = "yut-kart-racing"
SPEC = yaml.safe_load((REPO / "components" / f"{GAME}.yaml").read_text(encoding="utf-8"))
RIM, LONG_CUT, SHORT_CUT = SPEC["vars"]["roads"]
(BOARD,) = SPEC["components"]["board"]["items"]


def listed(*flags):
    return {part["name"]: part for part in run("list", GAME, "--format", "json", *flags).json()["components"]}


def test_the_deck_holds_the_eight_stated_items():
    names = {piece["fields"]["name"] for piece in listed()["item_cards"]["pieces"]}
    assert names == {"Mine", "Water Balloon", "Banana", "Missile", "Magnet", "Kamikaze", "Drift", "Shield"}


@pytest.mark.parametrize(("players", "karts"), [(2, 8), (3, 12), (4, 16)])
def test_each_team_has_four_karts_and_all_share_four_sticks(players, karts):
    parts = listed("--players", players)
    assert (parts["karts"]["total"], parts["sticks"]["total"]) == (karts, 4)


def test_the_four_ways_round_have_their_traditional_lengths():
    to_5, to_10 = RIM[1 : RIM.index(5)], RIM[1 : RIM.index(10)]
    by_the_hub = to_5 + LONG_CUT[: LONG_CUT.index("Hub")] + SHORT_CUT[SHORT_CUT.index("Hub") :]
    straight_across = to_5 + LONG_CUT[:-1] + RIM[RIM.index(15) :]
    assert [len(way) for way in (by_the_hub, to_10 + SHORT_CUT, straight_across, RIM[1:])] == [11, 16, 16, 20]


def test_the_rim_runs_anticlockwise():
    corners = [BOARD["stations"][name] for name in RIM]
    # The shoelace sum is negative for an anticlockwise loop when y runs down the page.
    assert sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairwise(corners)) < 0


@pytest.mark.parametrize(("fork", "road"), [(5, LONG_CUT), (10, SHORT_CUT), ("Hub", SHORT_CUT)])
def test_the_arrow_on_a_fork_points_down_its_shortcut(fork, road):
    (x1, y1), (x2, y2) = (BOARD["stations"][name] for name in road[road.index(fork) :][:2])
    assert BOARD["forks"][fork] == pytest.approx(math.degrees(math.atan2(y2 - y1, x2 - x1)))
