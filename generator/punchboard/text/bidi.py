"""The order of right-to-left and mixed text."""

import re
from itertools import groupby
from operator import itemgetter

from punchboard.text.shaping import Part

#: The blocks that Unicode keeps for right-to-left scripts, and the controls that turn text round.
_RIGHT_TO_LEFT = (
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)


def has_right_to_left(text: str) -> bool:
    return re.search(_RIGHT_TO_LEFT, text) is not None


def embedding_levels(text: str) -> tuple[list[int], bool] | None:
    """Each character's level, and whether the paragraph runs from right to left; None if nothing does."""
    if text.isascii() or not has_right_to_left(text):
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
        groups = groupby(zip([part.level >= level for part in parts], parts, strict=True), itemgetter(0))
        parts = [part for turned, group in groups for _, part in list(group)[:: -1 if turned else 1]]
    return parts
