"""The Free Peoples: what its checks cannot see, measured on the map's drawing and read from the cards."""

import csv
import itertools
import math
import re
from xml.etree import ElementTree

import pytest
import yaml

from support.paths import REPO

KIT = REPO / "components" / "free-peoples"
VARS = yaml.safe_load(KIT.with_suffix(".yaml").read_text("utf-8"))["vars"]
PLACES = {
    row["name"].lower().replace("'", "").replace(" ", "-"): {"x": int(row["x"]), "y": int(row["y"])}
    for row in csv.DictReader((KIT / "territories.csv").read_text("utf-8").splitlines())
}
MORDOR = {"black-gate", "minas-morgul", "mount-doom", "barad-dur", "nurn"}


def table(name):
    with (KIT / f"{name}.csv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def drawn(group):
    """The points of each path in one group of the map, by the path's id."""
    paths = ElementTree.parse(KIT / "map.svg").find(f".//*[@id='{group}']")
    return {
        path.get("id"): [(float(x), float(y)) for x, y in re.findall(r"([\d.]+),([\d.]+)", path.get("d"))]
        for path in paths
    }


OUTLINES = drawn("territories")
BORDERS = {
    frozenset((a, b)): shared
    for a, b in itertools.combinations(OUTLINES, 2)
    if len(shared := set(OUTLINES[a]) & set(OUTLINES[b])) > 1
}
CROSSINGS = set(BORDERS) - {frozenset(name.split("_")) for name in drawn("ranges")}


def steps_from(start):
    steps, queue = {start: 0}, [start]
    for here in queue:
        for there in OUTLINES:
            if there not in steps and frozenset((here, there)) in CROSSINGS:
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps


def inside(x, y, outline):
    edges = itertools.pairwise([*outline, outline[0]])
    return sum((b > y) != (d > y) and x < a + (c - a) * (y - b) / (d - b) for (a, b), (c, d) in edges) % 2


def test_every_territory_is_drawn_and_can_be_reached():
    assert set(PLACES) == set(OUTLINES) == set(steps_from("rivendell"))


def test_four_counters_fit_in_the_middle_of_every_territory():
    for name, place in PLACES.items():
        corners = itertools.product((-16, 0, 16), repeat=2)
        assert all(inside(place["x"] + dx, place["y"] + dy, OUTLINES[name]) for dx, dy in corners), name


def test_no_border_is_short_enough_to_be_taken_for_a_corner():
    for pair, points in BORDERS.items():
        assert max(math.dist(a, b) for a, b in itertools.combinations(points, 2)) > 19, pair


def test_the_table_lists_the_neighbours_that_the_map_draws():
    rows = table("territories")
    ids = {row["name"]: name for row, name in zip(rows, PLACES, strict=True)}
    listed = {(ids[row["name"]], ids[other]) for row in rows for other in row["neighbours"].split("; ")}
    assert listed == {pair for crossing in CROSSINGS for pair in itertools.permutations(crossing)}
    assert ("anfalas", "dol-amroth") in listed


def test_no_seat_has_the_maps_sign_for_mountains_as_its_emblem():
    assert "image-filter-hdr" not in {realm["icon"] for realm in VARS["realms"].values()}


def test_mount_doom_is_as_far_from_rivendell_as_the_rules_say():
    stated = yaml.safe_load((REPO / "seeds" / "free-peoples.yaml").read_text("utf-8"))["vars"]
    assert steps_from("rivendell")["mount-doom"] == stated["steps_to_doom"] == 7


def test_mordor_has_three_ways_in():
    ways = {min(pair & MORDOR) for pair in CROSSINGS if len(pair & MORDOR) == 1}
    assert ways == {"black-gate", "minas-morgul", "nurn"}


@pytest.mark.parametrize("deck", ["movement", "combat", "reinforcement", "special"])
def test_a_card_names_only_its_own_seats_factions_each_by_its_emblem(deck):
    factions = {faction["icon"]: faction for faction in table("factions")}
    for card in table(deck):
        for icon, rest in re.findall(r":([a-z-]+): ([^:]+)", card["text"]):
            assert factions[icon]["player"] == card["player"]
            assert rest.startswith(factions[icon]["name"])


def test_the_shadow_musters_more_units_than_the_free_peoples():
    mustered = {"Shadow": 0, "Free Peoples": 0}
    for card in table("reinforcement"):
        mustered[VARS["realms"][card["player"]]["side"]] += sum(
            map(int, re.findall(r"(\d+) :", card["text"]))
        )
    assert mustered == {"Shadow": 26, "Free Peoples": 18}
