"""Unicode's bidirectional levels, from python-bidi, or in a browser from bidi-js."""

import re
from importlib import import_module
from unicodedata import bidirectional

from punchboard.host import IN_BROWSER

#: A character of each class that has others past U+FFFF.
_STAND_INS = {bidirectional(character): character for character in "\u05d0\u0627\u0660\u0300\xad0$!"}


def levels(paragraph: str) -> tuple[list[int], bool]:
    """The level of each character (odd runs from right to left), and whether the paragraph does."""
    if IN_BROWSER:
        base, *found = import_module("punchboard_worker").bidiLevels("".join(map(_one_unit, paragraph)))
        return found, base == 1
    from bidi import get_base_level, get_display

    # The library gives levels only in a dump, with one for each byte of UTF-8. So its version is pinned.
    dump = get_display(paragraph, debug=True)
    by_byte = re.findall(r"Level\(\s*([0-9]+)", dump[dump.rindex("levels: [") :])
    starts = (index for index, byte in enumerate(paragraph.encode()) if byte & 0xC0 != 0x80)
    return [int(by_byte[start]) for start in starts], get_base_level(paragraph) == 1


def _one_unit(character: str) -> str:
    """bidi-js takes each half of a UTF-16 pair for a Latin letter. It also gives a tab the base level."""
    if character > "\uffff":
        return _STAND_INS.get(bidirectional(character), "a")
    return " " if character == "\t" else character
