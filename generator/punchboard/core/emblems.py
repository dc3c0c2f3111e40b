"""The built-in icon that some words call to mind, going by `emblems.yaml`."""

from collections.abc import Container, Iterator
from functools import cache, lru_cache
from pathlib import Path

from punchboard.core.patterns import regex
from punchboard.core.word_lists import folded, read_lists

#: In the order of the file. Other scripts need no choosing, as their words are like no others.
LANGUAGES = ("en", "de", "fr", "es", "it")

_WORD = regex(r"[^\W\d_]+")
_WIDE = regex("[\u3040-\u9fff]")
#: `str` is short for strength, and no stem of `string`.
_ABBREVIATION = regex("[b-df-hj-np-tv-xz]+")
_ENDINGS = {"en": ("s", "es", "ing", "ed"), "de": ("e", "n", "en", "er", "s"), "it": ()}
#: Only so many letters of a text are looked at.
_LONGEST = 300
#: The fewest letters in a word that is found inside another, as `fire` is in `Fireball`.
_PART = 4
#: Words that end many others with which they have nothing to do.
_MERE_ENDINGS = (
    "action",
    "ally",
    "anger",
    "bond",
    "city",
    "mace",
    "port",
    "robe",
    "rose",
    "tent",
    "tier",
    "ward",
)


def listed() -> dict[str, dict[str, str]]:
    return read_lists(Path(__file__).with_name("emblems.yaml"))


@cache
def _icons(language: str, rules: bool) -> dict[str, str]:
    """By word."""
    found: dict[str, str] = {}
    for icon, line in (listed()["effects"] | ({} if rules else listed()["things"])).items():
        lists = dict(zip((*LANGUAGES, "others"), line.split("|"), strict=False))
        for word in folded(f"{lists.get(language, '')} {lists.get('others', '')}").split():
            found.setdefault(word, icon)
    return found


def _forms(word: str, language: str, rules: bool) -> Iterator[str]:
    """What a word may be listed as, the likeliest first."""
    yield word
    if _WIDE.search(word):
        starts = range(len(word)) if rules else range(len(word) - 1, -1, -1)
        yield from (word[start : start + size] for size in (4, 3, 2, 1) for start in starts)
        return
    if not word.isascii():
        yield from (word[:-cut] for cut in (1, 2) if len(word) - cut > 2)
    for ending in _ENDINGS.get(language, ("s", "es", "x")):
        stem = word.removesuffix(ending)
        if stem != word and len(stem) > 2 and not _ABBREVIATION.fullmatch(stem):
            yield stem
    if language == "en" and word.endswith("ies"):
        yield word[:-3] + "y"
    if language in ("en", "de") and not rules:
        word = word.removesuffix("s")
        cuts = range(3, len(word) - _PART + 1)
        yield from (word[cut:] for cut in cuts if not word.endswith(("ing", "ship", "ation", "ate")))
        yield from (word[:-cut] for cut in cuts if len(word) >= 2 * _PART)


@lru_cache(maxsize=16384)
def _of_word(word: str, language: str, rules: bool, sure: bool) -> str:
    icons = _icons(language, rules)
    known = (form for form in _forms(word, language, rules) if form in icons)
    return next((icons[form] for form in known if not (sure and _by_chance(form, word, icons))), "")


def _by_chance(part: str, word: str, known: Container[str]) -> bool:
    """As `mage` is in `Magellan` and `city` in `Capacity`, but neither `fire` nor `fish` in `Firefish`."""
    rest = word.removeprefix(part) if word.startswith(part) else word.rpartition(part)[0]
    if len(rest) < 3 or part not in word or rest in known or rest in _ENDINGS["en"] or not word.isascii():
        return False
    return len(part) <= _PART if word.startswith(part) else part in _MERE_ENDINGS


def emblem(name: str, language: str = "en", *, rules: bool = False, sure: bool = False) -> str:
    """Blank if no word is known. In `rules` only what cards do counts, since any thing may be spoken of."""
    words = _WORD.findall(folded(name[:_LONGEST]))
    if language in ("en", "de") and not rules:
        # A "Fire Sword" is a sword, and so is a "Sword of Fire".
        end = next((n for n, word in enumerate(words) if n and word in ("of", "des", "der")), len(words))
        words = [*reversed(words[:end]), *words[end:]]
    for word in words:
        if icon := _of_word(word, language, rules, sure):
            return icon
    return ""
