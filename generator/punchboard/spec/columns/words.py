"""What a heading or a cell means, in any of the languages of `words.yaml`."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

from punchboard.core.colors import parse_color
from punchboard.core.patterns import regex
from punchboard.core.values import BadValueError, Value, as_text
from punchboard.core.word_lists import folded, read_lists

_CAMEL = regex(r"(?<=[a-z])(?=[A-Z])|(?<=[^\W\d_])(?=[0-9])")
_SIGNS = regex(r"[\s_\-./:()\[\]?*@'’]+")
_WIDE = regex("[\u3040-\u9fff\uac00-\ud7af]")
#: No word of ours is longer, so a longer text need not be looked up.
_LONGEST = 40


def _folded(text: str) -> str:
    return _SIGNS.sub(" ", folded(text.replace("\ufe0f", "")))


def _file() -> dict[str, dict[str, str]]:
    return read_lists(Path(__file__).with_name("words.yaml"))


@cache
def words(meaning: str) -> dict[str, int]:
    """The words with this meaning, in `plain` form, each with its rank: 0 is the best."""
    listed = _folded(",".join(_file()[meaning].values())).split(",")
    return {word: rank for rank, word in enumerate(dict.fromkeys(map(str.strip, listed)))}


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """`CardTitle_2` is `card title 2`, and `Coût:` is `cout`."""
    return _folded(_CAMEL.sub(" ", text[: 2 * _LONGEST])).strip()


@lru_cache(maxsize=4096)
def _readings(heading: str) -> tuple[str, ...]:
    """A heading as it stands, in the singular, and without the words that say only "card" or "file"."""
    whole = plain(heading)
    idle = words("card").keys() | words("file").keys() | {"of", "the", "in", "per"}
    found = [whole, whole.replace(" ", ""), " ".join(word for word in whole.split() if word not in idle)]
    found.append(found[-1].removesuffix("s") if len(found[-1]) > 4 else "")
    stem, language = stem_and_language(heading)
    found += _readings(stem) if language else ()
    # German, Dutch and Chinese join them up: `Kartenname`, `卡牌名称`.
    found += [
        whole.removeprefix(word).removeprefix("の")
        for word in words("card")
        if whole.startswith(word) and (len(word) > 3 or (not word.isascii() and _WIDE.match(word)))
    ]
    return tuple(filter(None, dict.fromkeys(found)))


def stem_and_language(heading: str) -> tuple[str, str]:
    """`name_de` is `name` and `de`. The language is blank if the heading ends with none."""
    stem, _, last = plain(heading).rpartition(" ")
    return (stem, last) if stem and last in words("language") else (plain(heading), "")


def rank(heading: str, meaning: str) -> int | None:
    """How good a word for `meaning` the heading is, from 0. None if it does not mean that."""
    known = words(meaning)
    return min((2 * known[r] + bool(n) for n, r in enumerate(_readings(heading)) if r in known), default=None)


def means(heading: str, *meanings: str) -> bool:
    return any(rank(heading, meaning) is not None for meaning in meanings)


def mentions(heading: str, *meanings: str) -> bool:
    """Whether one of the heading's words has one of these meanings: `Scenario Name` mentions a title."""
    whole = plain(heading)
    known = [words(meaning) for meaning in meanings]
    if any(word in some for word in whole.split() for some in known):
        return True
    wide = (word for some in known for word in some if len(word) > 1 and _WIDE.match(word))
    return not whole.isascii() and bool(_WIDE.search(whole)) and any(word in whole for word in wide)


def mentioning(texts: Iterable[str], *meanings: str) -> set[str]:
    """Those of many texts that mention one of these meanings. It takes one pass over them all."""
    short = [text for text in texts if len(text) <= _LONGEST and "\0" not in text]
    known = {word for meaning in meanings for word in words(meaning)}
    joined = _folded("\0".join(short))
    if known.isdisjoint(joined.replace("\0", " ").split()) and (joined.isascii() or not _WIDE.search(joined)):
        return set()
    parts = "|".join(re.escape(word) for words in known for word in words.split() if word in joined) or "(?!)"
    part = re.compile(f"(?:{parts})s?(?![a-z])")
    likely = (text for text, letters in zip(short, joined.split("\0"), strict=True) if part.search(letters))
    return {text for text in likely if mentions(text, *meanings) or means(text, *meanings)}


def truth(value: Value) -> bool | None:
    """What a cell says, if it says yes or no: `TRUE`, `ja`, `x`, `нет`. A blank or a dash says no."""
    text = as_text(value)
    if len(text) > _LONGEST:
        return None
    if text in ("", "-", "–", "—"):
        return False
    word = plain(text)
    return True if word in words("yes") else False if word in words("no") else None


def is_yes_no(values: Iterable[Value]) -> bool:
    """Whether a column's cells all say yes or no. Ones and zeros are numbers, so they do not."""
    texts = set(map(as_text, values)) - {"", "-", "–", "—"}
    if not 0 < len(texts) <= 6 or any(truth(text) is None for text in texts):
        return False
    # `X` and `Y` are names, not two ways to say yes.
    return len({plain(text) for text in texts if truth(text) and len(text) == 1 and text.isalpha()}) < 2


@cache
def _colors() -> dict[str, str]:
    lists = _file()["colors"].items()
    return {word.strip(): name for name, text in lists for word in _folded(f"{name},{text}").split(",")}


def color_named(value: Value) -> str | None:
    """The colour that a cell names, as CSS would: `Verde` is `green`, and `#c00` is itself."""
    text = as_text(value)
    if not text or len(text) > _LONGEST:
        return None
    if known := _colors().get(plain(text)):
        return known
    try:
        parse_color(text)
    except BadValueError:
        return None
    return text
