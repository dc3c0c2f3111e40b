"""The icon and the colour that a word calls to mind."""

import zlib
from collections import Counter
from collections.abc import Callable, Sequence

from punchboard.core.emblems import LANGUAGES, emblem
from punchboard.layout.automatic.templates import in_words
from punchboard.spec.columns.words import color_named

FindIcon = Callable[[str], object]

#: Every theme has its own shade of each.
HUES = ("blue", "red", "green", "purple", "orange", "teal", "pink")
#: The types whose icons call for a hue.
_HUE_OF_ICON = {
    **dict.fromkeys(("sword-cross", "flare", "fire", "cards-heart", "cards-diamond"), "red"),
    **dict.fromkeys(("shield", "water", "waves"), "blue"),
    **dict.fromkeys(("auto-fix", "wizard-hat"), "purple"),
    **dict.fromkeys(("treasure-chest", "circle-multiple", "lightning-bolt"), "yellow"),
    **dict.fromkeys(("heart-plus", "leaf", "pine-tree"), "green"),
    **dict.fromkeys(("weather-windy", "snowflake"), "teal"),
    **dict.fromkeys(("cards-spade", "cards-club"), "black"),
}
_SUITS = {f"{suit}s": f"cards-{suit}" for suit in ("heart", "diamond", "spade", "club")}
_SUIT_COLORS = {"♥": "red", "♦": "red", "♠": "black", "♣": "black"}
_SMALL_WORDS = {
    "en": "the of and to you your is this with",
    "de": "der das und du ein eine einen ist mit von nicht",
    "fr": "le les des et vous une du est pour à dans",
    "es": "el los las y que por para uma um os você não",
    "it": "il di che gli per della è una tuo",
}
#: So many of a deck's texts show its language.
_SAMPLE = 120
#: The built-in icons of these names are logos, or mean something that no game does.
_MISLEADING = {
    *("steam", "android", "unity", "origin", "mastodon", "slack", "ember", "docker", "spotify", "twitch"),
    *("plex", "mouse", "seal", "pin", "tab", "menu", "post", "table", "play", "pan", "filter", "cached"),
    *("bash", "arch", "babel", "box", "fedora", "gnome", "opera", "pandora", "polymer", "react", "sass"),
    *("tailwind", "terraform", "twitter", "unreal", "meteor", "angular", "bootstrap", "gatsby", "qi"),
}


def language_of(names: Sequence[str], rules: Sequence[str]) -> str:
    """Going by the small words of its texts, and by the names that call an icon to mind."""
    words = Counter(" ".join(text[:200] for text in (*names[:_SAMPLE], *rules[:_SAMPLE])).lower().split())

    def signs(language: str) -> int:
        named = sum(bool(emblem(name, language)) for name in names[:_SAMPLE])
        return named + sum(words[word] for word in _SMALL_WORDS[language].split())

    return max(LANGUAGES, key=signs)


def type_icon(kind: str, language: str = "en") -> str:
    """Only from our own words: the built-in icon called `hardware` or `common` would mean something else."""
    return _SUITS.get(kind.strip().lower()) or emblem(kind, language, sure=True)


def namesake(title: str, find_icon: FindIcon) -> str:
    """The icon that is called just as the title is."""
    name = "-".join(title.lower().split())
    return name if len(name) > 2 and name not in _MISLEADING and find_icon(name) else ""


def type_colors(kinds: Sequence[str], language: str = "en") -> dict[str, str]:
    """A colour for each, and no two alike while they last. A new type seldom changes that of another."""
    colors = {
        kind: color
        for kind in kinds
        if (color := color_named(in_words(kind)) or _SUIT_COLORS.get(kind.strip("\ufe0f")))
    }
    for kind in sorted(kinds):
        hue = _HUE_OF_ICON.get(type_icon(kind, language))
        if hue and (hue not in colors.values() or kind.lower() in _SUITS):
            colors.setdefault(kind, hue)
    for kind in sorted(kinds):
        start = zlib.crc32(kind.lower().encode("utf-8", "replace")) % len(HUES)
        in_turn = (*HUES[start:], *HUES[:start], "brown")
        colors.setdefault(kind, min(in_turn, key=list(colors.values()).count))
    return {kind: colors[kind] for kind in kinds}
