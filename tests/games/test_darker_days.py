import re
from collections import Counter

import pytest

import punchboard
from punchboard.spec.load import load_game
from support.builds import pdf_text
from support.catalogues import Opened
from support.cli import run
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


def test_the_german_edition_prints_no_english_and_says_that_a_model_translated_it(tmp_path):
    for lang in ("en", "de"):
        built = punchboard.build("darker-days", out=tmp_path / lang, options={"lang": lang})
        assert (built.diagnostics, built.pieces, built.sheets) == ((), 48, 6)
    english, german = (
        " ".join(map(pdf_text, sorted(tmp_path.glob(f"{lang}/*.pdf")))) for lang in ("en", "de")
    )
    shared = set(re.findall(r"[a-zäöüß]{3,}", german.lower())) & set(
        re.findall(r"[a-z]{3,}", english.lower())
    )
    names = {"darker", "days", "catan", "cameron", "walker", "ada", "ben", "iii"}
    also_german = "also chip die errata fan hand limit marker name omen stand start version"
    assert shared - names - set(also_german.split()) == set()
    assert "von einem Sprachmodell übersetzt" in " ".join(german.split())
    assert "translated" not in english


def test_each_check_gives_the_same_in_german():
    checks = punchboard.check("darker-days", strict=True).checks

    def verdicts(lang):
        return [(check.name, check.status) for check in checks if check.options["lang"] == lang]

    assert verdicts("de") == verdicts("en") and {status for _, status in verdicts("de")} == {"passed"}


def test_a_copy_brings_the_german_table_which_is_up_to_date(tmp_path):
    assert run("new", tmp_path / "copy", "--from", "darker-days").exit_code == 0
    (table,) = tmp_path.rglob("de.csv")
    before = table.read_bytes()
    assert "all translated" in run("translate", tmp_path / "copy", "de").stdout
    assert table.read_bytes() == before and b"no longer used" not in before
