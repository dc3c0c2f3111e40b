"""Columns that count through one heading: `Clue 1`, `Clue 2`, `Clue 3`, or just `A`, `B`, `C`."""

from collections.abc import Mapping

from punchboard.core.patterns import regex

_MARKED = regex(r"(.*?)[ _#.-]*(?:([0-9]{1,2})|(?<![^\W_])([A-Fa-f])|(?<=[a-z])([A-F]))")


def stem_and_mark(heading: str) -> tuple[str, str]:
    """The mark is blank if it has none. Unheaded columns are not alike, so they have none."""
    match = None if len(heading) > 40 or heading.startswith("Column ") else _MARKED.fullmatch(heading)
    return (match[1], match[2] or match[3] or match[4]) if match else (heading, "")


def series_among(headings: Mapping[str, str]) -> list[str]:
    """The fields of the longest series, if it has three or more."""
    by_stem: dict[tuple[str, bool], list[str]] = {}
    for field, heading in headings.items():
        stem, mark = stem_and_mark(heading)
        if mark:
            by_stem.setdefault((stem.casefold(), mark.isalpha()), []).append(field)
    longest = max(by_stem.values(), key=len, default=[])
    return longest if len(longest) > 2 else []
