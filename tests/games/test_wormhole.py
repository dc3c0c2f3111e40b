import csv

import pytest

import punchboard
from support.paths import REPO

SPEC = REPO / "components" / "wormhole.yaml"


@pytest.fixture(scope="module")
def report():
    return punchboard.check(SPEC, strict=True)


def table(name):
    with (SPEC.with_suffix("") / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def waived_for(report, words):
    found = [check for check in report.checks if words in check.name]
    return {check.options["players"] for check in found if check.status == "waived"}


def test_only_six_players_contradict_the_billing(report):
    assert report.ok
    assert waived_for(report, "is billed for") == {6}


def test_four_and_six_players_outrun_the_stated_time(report):
    assert waived_for(report, "45 minutes") == {4, 6}


@pytest.mark.parametrize("grid", ["squares", "hexes"])
def test_formations_differ_and_surround_the_wormhole(grid):
    plans = [tuple(row[grid].split()) for row in table("formations")]
    assert len(set(plans)) == 12
    assert {plan[len(plan) // 2] for plan in plans} == {"@"}
    assert {cell for plan in plans for cell in plan} == set(".@DSFBLM")


def test_every_formation_is_stronger_than_those_of_earlier_waves():
    strength = {"D": 4, "S": 5, "F": 6, "B": 7, "L": 8, "M": 9}
    waves = {"1": [], "2": [], "3": []}
    for row in table("formations"):
        waves[row["wave"]].append(sum(strength.get(cell, 0) for cell in row["squares"]))
    assert max(waves["1"]) < min(waves["2"])
    assert max(waves["2"]) < min(waves["3"])
