"""DDoS: what its checks cannot express, worked out from the tables."""

import csv

import pytest

from support.paths import REPO


def table(name):
    with (REPO / "components" / "ddos" / f"{name}.csv").open(encoding="utf-8") as file:
        return [
            {key: int(cell) if cell.isdigit() else cell for key, cell in row.items()}
            for row in csv.DictReader(file)
        ]


def strongest_network(master):
    """The best total Strength that fits this Master, by the knapsack recurrence."""
    best = [0] * (master["connections"] + 1)
    for card in table("computers"):
        for _ in range(card["count"] - (card == master)):
            for room in range(master["connections"], card["cost"] - 1, -1):
                best[room] = max(best[room], best[room - card["cost"]] + card["strength"])
    return master["strength"] + best[-1]


def test_the_seven_targets_come_in_order():
    assert [target["level"] for target in table("targets")] == [1, 2, 3, 4, 5, 6, 7]


@pytest.mark.parametrize("master", table("masters"), ids=lambda master: master["crew"])
def test_a_starting_master_cannot_clear_the_last_target_and_a_mean_guard_unaided(master):
    deck = table("computers")
    per_cost = sum(c["strength"] * c["count"] for c in deck) / sum(c["cost"] * c["count"] for c in deck)
    last = table("targets")[-1]
    assert strongest_network(master) < last["strength"] + per_cost * last["connections"]


def test_every_hub_can_support_enough_strength_for_every_target():
    hubs = [card for card in table("computers") if card["kind"] == "Hub"]
    hardest = max(target["strength"] for target in table("targets"))
    assert min(map(strongest_network, hubs)) >= hardest


def test_no_two_computers_in_the_deck_have_the_same_stats():
    deck = table("computers")
    stats = {(c["strength"], c["speed"], c["cost"], c["connections"]) for c in deck}
    assert len(stats) == len(deck)


def test_the_example_in_the_rulebook_uses_the_printed_values():
    cards = {
        card["name"]: card for name in ("computers", "masters", "starters", "targets") for card in table(name)
    }
    starters = [card for card in table("starters") if card["crew"] == "Owl"]
    assert [cards["Spam Mill"][key] for key in ("strength", "speed", "connections")] == [6, 2, 3]
    assert cards["Smartphone"]["cost"] == cards["Smart TV"]["cost"] == 2
    assert cards["Smartphone"]["strength"] == cards["Night Owl"]["strength"] == 3
    assert (cards["Night Owl"]["speed"], cards["Night Owl"]["connections"]) == (1, 5)
    assert sum(card["cost"] for card in starters) == 3
    assert sum(card["strength"] for card in starters) == 5
