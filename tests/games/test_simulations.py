"""The kits' simulations. `.ci/run` replays them in full; these hold them to the pieces and the rulebooks."""

import csv
import re

import pytest
import yaml

from support.cli import run
from support.paths import REPO

WHOLE_GAMES = {"ddos": "attack", "game-changer": "race", "yut-kart-racing": "race"}
SIMULATED = [*WHOLE_GAMES, "free-peoples", "wormhole"]
# Wormhole suggests its short game for four or six.
TURNS = {game: f"mean({name}, 'turns')" for game, name in WHOLE_GAMES.items()} | {
    "wormhole": "stated.waves * players * (rounds.full if players < 4 else rounds.short)[players]"
}
WORDS = {"a": 1, "one": 1, "two": 2}


def spec(game):
    return yaml.safe_load((REPO / "components" / f"{game}.yaml").read_text("utf-8"))


def numbers_in(text):
    return {int(n) for n in re.findall(r"\d+", text)} | {
        WORDS[word] for word in re.findall(r"[a-z]+", text) if word in WORDS
    }


@pytest.mark.parametrize("game", TURNS)
def test_a_kits_minutes_are_those_of_its_turns_to_the_nearest_five(game):
    found = run("calc", game, f"{TURNS[game]} * seconds_a_turn / 60", "--format", "json").json()
    minutes = [variant["value"] for variant in found]
    assert spec(game)["minutes"] == [5 * round(end / 5) for end in (min(minutes), max(minutes))]


@pytest.mark.parametrize(
    ("table", "column"),
    [
        ("ddos/upgrades", "amount"),
        ("free-peoples/special", "value"),
        ("game-changer/game-changers", "amount"),
        ("wormhole/upgrades", "value"),
        ("yut-kart-racing/items", "push"),
    ],
)
def test_a_card_prints_the_number_that_the_simulation_reads(table, column):
    with (REPO / "components" / f"{table}.csv").open(encoding="utf-8") as file:
        cards = [card for card in csv.DictReader(file) if card[column]]
    assert cards
    for card in cards:
        printed = numbers_in(card["text"] + card.get("effect", "")) or {1}
        assert abs(int(card[column])) in printed, card["name"]


def test_wormholes_invaders_move_and_attack_in_the_simulation_as_the_board_says():
    for kind in spec("wormhole")["vars"]["fleet"].values():
        moves = re.findall(r"(orbits|advances|flies)\D*(\d)", kind["move"].lower())
        assert {verb: int(n) for verb, n in moves} == {
            verb: kind[verb] for verb in ("orbits", "advances", "flies") if verb in kind
        }
        reach = 1 if "next to" in kind["attack"] else int(re.sub(r"\D", "", kind["attack"]) or 0)
        assert kind.get("reach", 0) == reach
        assert ("ignores_cover" in kind) == ("ignoring cover" in kind["attack"])


@pytest.mark.parametrize("game", SIMULATED)
def test_a_copy_of_a_kit_has_fresh_results_and_scripts_that_run(game, tmp_path):
    copy = tmp_path / "copy"
    assert run("new", copy, "--from", game).exit_code == 0
    (name,) = (path.name.removesuffix(".results.json") for path in copy.glob("*.results.json"))
    stored = run("calc", copy, f"count({name})", "--players", 3)
    assert (stored.exit_code, stored.stderr) == (0, "")
    played = run("simulate", copy, "--players", 3, "--runs", 5)
    assert (played.exit_code, name in played.stdout, "5 runs" in played.stdout) == (0, True, True)
