"""The package's own lists of words, and the form in which a text is looked up in them."""

from functools import cache
from pathlib import Path
from unicodedata import normalize

import yaml

from punchboard.core.patterns import regex

_ACCENTS = regex("[\u0300-\u036f]")


@cache
def read_lists(path: Path) -> dict[str, dict[str, str]]:
    """Every value stays text, so that `no` is a word."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    found: dict[str, dict[str, str]] = yaml.load(path.read_text("utf-8"), loader)
    return found


def folded(text: str) -> str:
    """Without capitals or accents."""
    text = text.casefold()
    return text if text.isascii() else normalize("NFC", _ACCENTS.sub("", normalize("NFKD", text)))
