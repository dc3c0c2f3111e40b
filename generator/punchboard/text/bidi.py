"""The order of right-to-left and mixed text."""

import re
import unicodedata
from itertools import groupby

from punchboard.text.shaping import Part


def embedding_levels(text: str) -> tuple[list[int], bool] | None:
    """Each character's level, and whether the paragraph runs from right to left; None if nothing does."""
    if text.isascii() or not any(
        unicodedata.bidirectional(character) in ("R", "AL", "AN", "RLE", "RLO", "RLI")
        for character in set(text)
        if character >= "\u0590"
    ):
        return None
    from bidi import get_base_level, get_display

    # The library gives levels only in this form: a dump with one for each byte of UTF-8.
    dump = get_display(text, debug=True)
    by_byte = re.findall(r"Level\(\s*([0-9]+)", dump[dump.rindex("levels: [") :])
    levels, offset = [], 0
    for character in text:
        levels.append(int(by_byte[offset]))
        offset += len(character.encode())
    return levels, get_base_level(text) == 1


def visual_order(parts: list[Part]) -> list[Part]:
    """The parts of one line from left to right (rule L2 of Unicode's algorithm)."""
    for level in range(max((part.level for part in parts), default=0), 0, -1):
        groups = [(turned, list(group)) for turned, group in groupby(parts, lambda p: p.level >= level)]  # noqa: B023
        parts = [part for turned, group in groups for part in (reversed(group) if turned else group)]
    return parts
