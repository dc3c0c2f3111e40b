from collections import Counter

import pytest

from punchboard.spec.load import load_game
from support.catalogues import Opened
from support.paths import REPO


@pytest.fixture(scope="module")
def kit():
    return Opened(load_game("darker-days"))


def test_the_deck_has_ten_kinds_and_enough_markets_for_the_chip_to_change_hands(kit):
    copies = Counter()
    for card in kit.value("dark_development"):
        copies[str(card["name"])] += card.copies
    assert len(copies) == 10
    assert copies["Market"] >= 3 + 4


def test_only_spots_2_4_6_and_the_last_draw_no_cards(kit):
    draws = [int(spot["draw"]) for spot in kit.value("glory")]
    assert [spot for spot, cards in enumerate(draws, 1) if not cards] == [2, 4, 6, len(draws)]


def test_only_master_of_greed_is_played_before_the_roll(kit):
    early = kit.value("select(dark_development, timing=containing('before'))")
    assert [card["name"] for card in early] == ["Master of Greed"]


def test_the_rulebook_has_a_ruling_for_every_card(kit):
    rules = (REPO / "seeds" / "darker-days.md").read_text(encoding="utf-8")
    assert [
        name for name in kit.value("values(dark_development, 'name')") if f"\n**{name}" not in rules
    ] == []
