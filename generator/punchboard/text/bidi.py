"""The order of right-to-left and mixed text."""

import re
from itertools import groupby
from operator import itemgetter

from punchboard.host.bidi import levels
from punchboard.text.shaping import Part

#: The blocks that Unicode keeps for right-to-left scripts, and the controls that turn text round.
_RIGHT_TO_LEFT = (
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)


def embedding_levels(text: str) -> tuple[list[int], bool] | None:
    """Each character's level, and whether the paragraph runs from right to left; None if nothing does."""
    return None if text.isascii() or not re.search(_RIGHT_TO_LEFT, text) else levels(text)


def visual_order(parts: list[Part]) -> list[Part]:
    """The parts of one line from left to right (rule L2 of Unicode's algorithm)."""
    for level in range(max((part.level for part in parts), default=0), 0, -1):
        groups = groupby(zip([part.level >= level for part in parts], parts, strict=True), itemgetter(0))
        parts = [part for turned, group in groups for _, part in list(group)[:: -1 if turned else 1]]
    return parts
