"""Game Changer: the geometry of the road and the length of the race, which its checks cannot express."""

import csv
import math
from itertools import combinations, pairwise

import yaml

from support.paths import REPO

SPEC = yaml.safe_load((REPO / "components" / "game-changer.yaml").read_text(encoding="utf-8"))
ROWS = csv.DictReader((REPO / "components" / SPEC["tables"]["road"]).read_text("utf-8").splitlines())
ROAD = [(float(row["x"]), float(row["y"])) for row in ROWS]
SPACE = 19  # mm across


def test_no_two_spaces_overlap():
    assert min(math.dist(a, b) for a, b in combinations(ROAD, 2)) > SPACE


def test_each_space_is_nearer_to_its_neighbours_than_to_any_other():
    longest_step = max(math.dist(a, b) for a, b in pairwise(ROAD))
    others = [math.dist(a, b) for i, a in enumerate(ROAD) for b in ROAD[i + 2 :]]
    assert longest_step < min(others)


def test_every_space_is_on_the_board_and_holds_a_pawn():
    width, height = SPEC["components"]["board"]["size"]
    assert all(SPACE < x < width - SPACE and SPACE < y < height - SPACE for x, y in ROAD)
    assert SPEC["components"]["pawns"]["size"][0] <= SPACE


def test_the_seam_of_the_two_sheets_runs_between_the_spaces():
    middle = SPEC["components"]["board"]["size"][0] / 2
    assert min(abs(x - middle) for x, _ in ROAD) > SPACE / 2
    assert abs(ROAD[-1][0] - middle) > 30 / 2  # Finish is larger


def test_a_runner_stops_on_about_three_draw_spaces_in_a_race():
    cards = [1, 2, 3, 4, 5, 6, 7, 3, 3, 3]
    runs = [card + roll for card in cards for roll in (1, 2, 3, -1, -2, -3)]
    finish, draw_spaces = len(ROAD) - 1, SPEC["vars"]["marked"]["draw"]["at"]
    odds, draws = {0: 1.0}, 0.0
    for _ in range(40):
        after = dict.fromkeys(range(finish), 0.0)
        for space, chance in odds.items():
            for run in runs:
                if (end := max(0, space + run)) < finish:
                    after[end] += chance / len(runs)
                    draws += chance / len(runs) * (run != 0 and end in draw_spaces)
        odds = after
    assert 2.5 < draws < 3.5


def test_the_example_in_the_rulebook_matches_the_board():
    marked = SPEC["vars"]["marked"]
    assert 3 in marked["draw"]["at"]
    assert not any(5 in mark["at"] for mark in marked.values())
