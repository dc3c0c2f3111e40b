"""Stored results as a table. They are written by hand here, so no script runs."""

import json
import statistics

import pytest

from support.catalogues import open_game
from support.cli import run

ROWS = [[300, 1, 5], [215, 1, 7], [385, 2, 7], [100, 2, 20]]
LENGTHS = [rounds for count, _, rounds in ROWS for _ in range(count)]


def results(**changes):
    part = {"options": {}, "files": {}, "values": {}, "columns": ["winner", "rounds"], "rows": ROWS}
    return json.dumps({"format": 1, "variants": [part | changes]})


def race(folder, expect="true", stored=None):
    spec = f"""
        silence: [stale-simulation]
        components: {{die: {{}}}}
        simulations: {{race: {{script: race.py, runs: 1000}}}}
        checks: [{{name: N, expect: "{expect}"}}]
        """
    return open_game(folder, spec, {"race.py": "", "race.results.json": stored or results()})


def test_there_is_a_row_for_each_run(tmp_path):
    value = race(tmp_path).value
    assert value("[count(race), len(race), len(select(race, winner=1))]") == [1000, 1000, 515]
    assert value("race | sum(attribute='rounds')") == value("total(race, 'rounds')") == sum(LENGTHS)
    assert value("mean(race, 'rounds')") == statistics.mean(LENGTHS)
    assert value("[race[299].rounds, race[300].rounds, race[-1].rounds]") == [5, 7, 20]
    assert [value(f"percentile(race, 'rounds', {p})") for p in (0, 30, 30.1, 90, 91, 100)] == [
        5,
        5,
        7,
        7,
        20,
        20,
    ]
    assert value("share(select(race, rounds=7), winner=2)") == 385 / 600


# By hand: a share of 0.515 in 1,000 has a margin of 0.031, and the mean of 7.7 one of 0.26.
@pytest.mark.parametrize(
    ("expect", "close"),
    [
        ("share(race, winner=1) < 0.545", True),
        ("share(race, winner=1) < 0.547", False),
        ("share(race, winner=1) < 0.485", True),
        ("share(race, winner=1) < 0.483", False),
        ("count(race, winner=1) / count(race) < 0.545", True),
        ("share(race, winner=1) - share(race, winner=2) < 0.091", True),
        ("share(race, winner=1) - share(race, winner=2) < 0.093", False),
        ("mean(race, 'rounds') < 7.95", True),
        ("mean(race, 'rounds') < 7.97", False),
        ("percentile(race, 'rounds', 89) <= 7", True),
        ("percentile(race, 'rounds', 87) <= 7", False),
        ("count(race, winner=1) + count(race, winner=2) == count(race)", False),
        ("count(race, rounds=above(50)) == 0", False),
        ("share(race, winner=1) < 0.52 and count(die) == 2", False),
    ],
)
def test_a_verdict_that_sampling_error_could_turn_is_warned_of(tmp_path, expect, close):
    game = race(tmp_path, expect)
    game.check()
    assert (("within-noise", 4) in game.found) == close


@pytest.mark.parametrize(
    "stored",
    [
        "<<<<<<< HEAD",
        "[]",
        "[" * 100_000,
        results(rows=[[1, 1]]),
        results(rows=[[-1, 1, 1], [2, 1, 1]]),
        results(rows=[[10**12, 1, 1]]),
        results(rows=[[1, {}, float("inf")]]),
        results(rows=[{"a": 1, "b": 2, "c": 3}]),
        results(values={"die": {"digest": "", "fields": 3}}),
        results(options=[]),
    ],
    ids=range(10),
)
def test_damaged_results_are_no_results(tmp_path, stored):
    game = race(tmp_path, "count(race) > 0", stored)
    assert [result.status for result in game.check()] == ["failed"]
    assert (game.only.code, game.only.file.endswith("race.results.json")) == ("no-simulation", True)


def test_results_from_a_later_release_are_refused_and_kept(tmp_path):
    race(tmp_path, stored='{"format": 2}')
    assert "newer-format" in run("simulate", tmp_path).stderr
    assert (tmp_path / "race.results.json").read_text() == '{"format": 2}'


def test_stats_shows_each_result_with_its_margin(tmp_path):
    race(tmp_path)
    said = run("stats", tmp_path).stdout
    run("stats", tmp_path, "--html", tmp_path / "page.html")
    for text in (said, (tmp_path / "page.html").read_text(encoding="utf-8")):
        assert "51.5%" in text and "±3.1" in text
        assert "mean 7.70 ± 0.26, median 7, 9 in 10 from 5 to 20" in text
