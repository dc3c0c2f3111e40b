"""Unicode's bidirectional levels. A browser has no python-bidi, and puts bidi-js here."""

import re


def levels(paragraph: str) -> tuple[list[int], bool]:
    """The level of each character (odd runs from right to left), and whether the paragraph does."""
    from bidi import get_base_level, get_display

    # The library gives levels only in a dump, with one for each byte of UTF-8. So its version is pinned.
    dump = get_display(paragraph, debug=True)
    by_byte = re.findall(r"Level\(\s*([0-9]+)", dump[dump.rindex("levels: [") :])
    starts = (index for index, byte in enumerate(paragraph.encode()) if byte & 0xC0 != 0x80)
    return [int(by_byte[start]) for start in starts], get_base_level(paragraph) == 1
