"""The bold, italic and struck-out runs of a workbook's cell, as our own markup."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from punchboard.core.patterns import regex
from punchboard.spec.tables.cells import clean
from punchboard.spec.tables.grid import Formatted

#: Both print nothing. The joiner lets stars open or close anywhere, even within a word.
_JOINER = "\u2060"
#: Counts as a letter, and stars between two letters are never markup.
_LETTER = "\u034f"
_STARS = regex(r"\*+")


class Look(NamedTuple):
    bold: bool = False
    italic: bool = False
    struck: bool = False


class Run(NamedTuple):
    text: str
    look: Look


def formatted(runs: Iterable[Run]) -> Formatted | None:
    """None if the text is as good plain. The look of a whole cell is the sheet's style, not emphasis."""
    runs = list(runs)
    kept = [run for run in runs if not run.look.struck]
    struck = any(run.look.struck and run.text.strip() for run in runs)
    looks = {run.look for run in kept if run.text.strip()}
    if len(looks) > 1:
        text = _marked(kept)
    elif struck:
        text = "".join(run.text for run in kept)
    else:
        return None
    return Formatted(clean(re.sub("  +", " ", text) if struck else text), struck)


def _marked(runs: list[Run]) -> str:
    merged = [
        ("".join(run.text for run in group), look) for look, group in groupby(runs, lambda run: run.look)
    ]
    text = ""
    for index, (words, look) in enumerate(merged):
        stars = "*" * (2 * look.bold + look.italic)
        inert = _STARS.sub(rf"{_LETTER}\g<0>{_LETTER}", words)
        before, core, after = inert.partition(inert.strip() or "\0")
        if not (stars and core):
            text += inert
            continue
        following = after or (merged[index + 1][0] if index + 1 < len(merged) else "")
        text += before + _apart((text + before)[-1:], " ([\"'“‘\n") + stars
        text += _JOINER * (core[0] in ")]/,\\") + core + _JOINER * (core[-1] in "([/\\")
        text += stars + _apart(following[:1], " .,;:!?)]\"'”’\n") + after
    return text


def _apart(neighbour: str, harmless: str) -> str:
    return "" if neighbour in harmless else _JOINER
