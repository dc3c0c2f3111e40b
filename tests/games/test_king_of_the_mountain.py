from collections import Counter, defaultdict

import pytest

from punchboard.spec.load import load_game
from support.catalogues import Opened

# A hex's corners from its centre, in half widths across and quarter heights down.
CORNERS = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)]


@pytest.fixture(scope="module")
def kit():
    return Opened(load_game("king-of-the-mountain"))


@pytest.fixture(scope="module")
def island(kit):
    """Each corner's hexes, and each corner's neighbours."""
    hexes, roads = defaultdict(list), defaultdict(set)
    for row, line in enumerate(str(kit.value("island")).splitlines()):
        names = line.split()
        for column, name in enumerate(names):
            ring = [(11 - len(names) + 2 * column + x, 3 * row + y) for x, y in CORNERS]
            for corner, onward in zip(ring, ring[1:] + ring[:1], strict=True):
                hexes[corner].append(name)
                roads[corner].add(onward)
                roads[onward].add(corner)
    return hexes, roads


def west_lines(kit):
    return [2 * int(after) + 1 for after in kit.value("values(barricades, 'after', side='West')")]


def west_shore(hexes):
    return [corner for corner, touching in hexes.items() if corner[0] <= 2 and len(touching) < 3]


def test_the_hexes_are_four_ore_and_six_of_each_other_resource(kit):
    copies = Counter()
    for tile in kit.value("hexes"):
        copies[str(tile["resource"])] += tile.copies
    assert copies == {"wood": 6, "brick": 6, "sheep": 6, "wheat": 6, "ore": 4}


def test_a_hex_is_regular_and_as_wide_as_catans(kit):
    width, height = kit.value("[hexes.width, hexes.height]")
    assert 79 <= width <= 80
    assert height == pytest.approx(width * 2 / 3**0.5, abs=0.01)


def test_every_barricade_line_has_four_corners(kit, island):
    hexes, _ = island
    assert [sum(x == line for x, _ in hexes) for line in west_lines(kit)] == [4, 4, 4]


def test_ore_can_be_touched_between_the_second_and_third_barricades(kit, island):
    hexes, _ = island
    nearest = min(x for (x, _), touching in hexes.items() if any("ore" in name for name in touching))
    _, second, third = west_lines(kit)
    assert second < nearest < third


def test_any_landing_stops_short_of_the_barricades_and_leaves_room_for_a_partner(kit, island):
    hexes, roads = island
    shore = west_shore(hexes)
    landings = [(a, b, c) for a in shore for b in roads[a] for c in roads[b] - {a}]
    assert len(shore) == 8
    assert max(c[0] for _, _, c in landings) < west_lines(kit)[0]
    for first, _, second in landings:
        too_near = {first, second} | roads[first] | roads[second]
        assert any(a not in too_near and c not in too_near for a, _, c in landings)
