"""The package's own lists of words, and the form in which a text is looked up in them."""

from functools import cache
from pathlib import Path
from typing import Any
from unicodedata import normalize

import yaml

from punchboard.core.patterns import regex

_ACCENTS = regex("[\u0300-\u036f]")


@cache
def read_lists(path: Path) -> dict[str, dict[str, str]]:
    """Straight from the nodes, which takes half the time. Every value stays text, so that `no` is a word."""
    document: Any = yaml.compose(path.read_text("utf-8"), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return {
        name.value: {key.value: words.value for key, words in lists.value} for name, lists in document.value
    }


def folded(text: str) -> str:
    """Without capitals or accents."""
    text = text.casefold()
    return text if text.isascii() else normalize("NFC", _ACCENTS.sub("", normalize("NFKD", text)))
