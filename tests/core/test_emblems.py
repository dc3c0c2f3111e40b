import pytest

from punchboard.core.emblems import LANGUAGES, emblem, listed
from punchboard.host.icons import icon_path


@pytest.mark.parametrize(
    ("name", "language", "icon"),
    [
        ("Fire Sword", "en", "sword"),
        ("Sword of Fire", "en", "sword"),
        ("Hungry WOLVES", "en", "dog-side"),
        ("Fireball", "en", "fire"),
        ("Zauberwald", "de", "pine-tree"),
        ("Épée de feu", "fr", "sword"),
        ("Огненный меч", "en", "sword"),
        ("古代的城", "en", "castle"),
        ("Gift", "en", "gift"),
        ("Gift", "de", "bottle-tonic-skull"),
        *(
            (name, "en", "")
            for name in ("General", "Explanation", "Offering", "Liquidate", "String", "", "42")
        ),
    ],
)
def test_a_name_calls_its_main_word_to_mind(name, language, icon):
    assert emblem(name, language) == icon


def test_in_rules_only_the_first_deed_counts():
    assert emblem("If you have a castle, draw a card and discard one.", rules=True) == "cards"


def test_every_icon_exists_and_no_line_has_too_many_languages():
    lines = [entry for group in listed().values() for entry in group.items()]
    assert [icon for icon, words in lines if not icon_path(icon) or words.count("|") > len(LANGUAGES)] == []
