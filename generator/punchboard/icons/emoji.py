"""Colour emoji, as icons."""

import unicodedata
from dataclasses import replace
from functools import cache

from punchboard.core.colors import Color
from punchboard.core.diagnostics import GameError, Place
from punchboard.host.fonts import emoji_file
from punchboard.icons.model import Icon

_AS_EMOJI, _AS_TEXT = "\ufe0f", "\ufe0e"
#: A kiss with two skin tones is the longest, at ten.
_LONGEST = 16


def asks_for_color(cluster: str) -> bool:
    """Whether it was typed as an emoji. A bare ♠ or ⚔ is a symbol, and takes the colour of its text."""
    if _AS_TEXT in cluster:
        return False
    first = cluster[0]
    return _AS_EMOJI in cluster or first >= "\U0001f1e6" or unicodedata.east_asian_width(first) == "W"


def emoji_icon(cluster: str) -> Icon | None:
    """The drawing of one emoji, with its skin tone and all that is joined to it."""
    if not 0 < len(cluster) <= _LONGEST:
        return None
    first = cluster[0]
    likely = "\u203c" <= first <= "\u2b55" or "\U0001f004" <= first <= "\U0001faff"
    return _drawn(cluster) if likely or _AS_EMOJI in cluster or cluster[1:] == "\u20e3" else None


@cache
def _drawn(cluster: str) -> Icon | None:
    from punchboard.icons.drawing import read_icon

    for spelling in _spellings(cluster):
        if data := emoji_file("-".join(f"{ord(character):x}" for character in spelling)):
            try:
                icon = read_icon(cluster, data, Place(""))
            except GameError:
                return None  # it is reported as a character that no font has
            # In an icon, black stands for the colour of the text. Here it is black.
            layers = (layer._replace(color=layer.color or Color(0, 0, 0)) for layer in icon.layers)
            return replace(icon, layers=tuple(layers))
    return None


def _spellings(cluster: str) -> list[str]:
    """Keyboards and the files' names each leave out some of the marks that ask for colour."""
    bare = cluster.replace(_AS_EMOJI, "").replace(_AS_TEXT, "")
    joined = [
        part + _AS_EMOJI if len(part) == 1 and not _is_colored_alone(part) else part
        for part in bare.split("\u200d")
    ]
    return list(dict.fromkeys(filter(None, (bare, cluster, "\u200d".join(joined)))))


def _is_colored_alone(character: str) -> bool:
    # Python may be older than the emoji, and then calls it unassigned.
    return unicodedata.east_asian_width(character) == "W" or unicodedata.category(character) == "Cn"
