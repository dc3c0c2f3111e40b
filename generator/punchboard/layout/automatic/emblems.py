"""The icon and the colour that a word calls to mind."""

import zlib
from collections.abc import Callable, Sequence

from punchboard.spec.columns.words import color_named

FindIcon = Callable[[str], object]

#: Every theme has its own shade of each.
HUES = ("blue", "red", "green", "purple", "orange", "teal", "pink")
#: Words that games use for their types: an icon, a hue if the word has one, and the words.
_MEANINGS = (
    ("sword-cross", "red", "attack combat battle strike fighter warrior melee"),
    ("sword", "", "weapon"),
    ("shield", "blue", "defense defence defensive armor armour guard tank"),
    ("bow-arrow", "", "bow archer ranger ranged marksman"),
    ("auto-fix", "purple", "spell magic sorcery arcane"),
    ("wizard-hat", "purple", "mage wizard witch"),
    ("flash", "", "action instant reaction interrupt"),
    ("paw", "", "creature beast animal"),
    ("skull", "", "monster enemy villain boss curse undead"),
    ("account", "", "character person hero ally role crew"),
    ("bag-personal", "", "item equipment gear"),
    ("diamond-stone", "", "artifact artefact relic gem"),
    ("treasure-chest", "yellow", "treasure loot reward"),
    ("circle-multiple", "yellow", "coin money wealth"),
    ("bottle-tonic", "", "potion"),
    ("heart-plus", "green", "heal healer support"),
    ("map-marker", "", "location place"),
    ("image-filter-hdr", "", "land terrain mountain"),
    ("home-city", "", "building city"),
    ("bullhorn", "", "event"),
    ("alert", "", "trap hazard danger"),
    ("flag-checkered", "", "quest mission goal objective"),
    ("trophy", "", "victory"),
    ("arrow-up-bold-circle", "", "upgrade"),
    ("run-fast", "", "move movement"),
    ("chat-question", "", "question"),
    ("lightning-bolt", "yellow", "bolt lightning"),
    ("food-apple", "", "apple"),
    ("fire", "red", "fire"),
    ("water", "blue", "water"),
    ("leaf", "green", "nature grass plant"),
    ("pine-tree", "green", "forest wood"),
    ("weather-windy", "teal", "air wind"),
    ("snowflake", "teal", "ice"),
    ("cards-heart", "red", "hearts"),
    ("cards-diamond", "red", "diamonds"),
    ("cards-spade", "black", "spades"),
    ("cards-club", "black", "clubs"),
)
#: The built-in icons of these names are logos, or mean something that no game does.
_MISLEADING = {
    *(
        "steam",
        "android",
        "unity",
        "origin",
        "mastodon",
        "slack",
        "ember",
        "docker",
        "spotify",
        "twitch",
        "plex",
    ),
    *("mouse", "seal", "pin", "tab", "menu", "post", "table", "play", "pan", "filter", "cached"),
}
_BY_WORD = {word: (icon, hue) for icon, hue, words in _MEANINGS for word in words.split()}


def _meaning(text: str) -> tuple[str, str]:
    word = text.strip().lower()
    return _BY_WORD.get(word) or _BY_WORD.get(word.removesuffix("s"), ("", ""))


def type_icon(kind: str) -> str:
    """Only from our own words: the built-in icon called `hardware` or `common` would mean something else."""
    return _meaning(kind)[0]


def title_icon(title: str, find_icon: FindIcon) -> str:
    name = "-".join(title.lower().split())
    return _meaning(title)[0] or (
        name if len(name) > 2 and name not in _MISLEADING and find_icon(name) else ""
    )


def type_colors(kinds: Sequence[str]) -> dict[str, str]:
    """A colour for each, and no two alike while they last. A new type seldom changes that of another."""
    colors = {kind: color for kind in kinds if (color := color_named(kind))}
    for kind in sorted(kinds):
        if (hue := _meaning(kind)[1]) and (hue not in colors.values() or kind.lower().endswith("s")):
            colors.setdefault(kind, hue)
    for kind in sorted(kinds):
        start = zlib.crc32(kind.lower().encode("utf-8", "replace")) % len(HUES)
        in_turn = (*HUES[start:], *HUES[:start], "brown")
        colors.setdefault(kind, min(in_turn, key=list(colors.values()).count))
    return {kind: colors[kind] for kind in kinds}
