"""Columns that are in a table for its designer's sake, or another program's."""

from collections.abc import Mapping

from punchboard.spec.columns.contents import SHORT, Contents
from punchboard.spec.columns.words import means, mentions, plain, stem_and_language, words

_ID_WORDS = frozenset(("id", "uid", "slug", "idx"))


def is_note(heading: str, cells: Contents) -> bool:
    *first, last = plain(heading).split() or [""]
    if means(heading, "note") or heading.lower().startswith(("est. ", "estimated ")):
        return True
    if first and last in words("remark"):
        return True
    return last in ("status", "state", "progress") and all(
        plain(t) in words("progress") for t in cells.distinct
    )


def is_setting(heading: str, cells: Contents) -> bool:
    """`frame[style:fill]` is how Inkscape's Countersheets sets an attribute."""
    named = means(heading, "tool") or mentions(heading, "setting") or "[style:" in heading
    return named and not cells.sentences


def is_code(heading: str, cells: Contents) -> bool:
    """The rules again, as a program runs them. Under `Reward`, `gold:2` may be all that says so."""
    return mentions(heading, "text", "code") and cells.code and not cells.pictures


def heads_ids(heading: str) -> bool:
    """`ID`, `card_index`, `Set ID` and `No.`; Unreal heads its keys with `---`."""
    parts = plain(heading).split()
    return means(heading, "row-number", "number") or heading == "---" or not _ID_WORDS.isdisjoint(parts)


def numbers_rows(heading: str, cells: Contents) -> bool:
    """1, 2, 3, or keys for a program. An id such as 501 or A7 may be what the rules call the card."""
    if cells.counts_up and cells.whole_numbers[0] <= 1:
        return heads_ids(heading) or (heading == "Column 1" and len(cells.texts) > 13)
    keyed = heads_ids(heading) and not means(heading, "number")
    if cells.numeric and keyed and len(numbers := cells.whole_numbers) > 9:
        # As after the rows were sorted, and some deleted or copied.
        rows = len(numbers)
        return len(cells.distinct) > 0.7 * rows and min(numbers) < 10 and max(numbers) < 2 * rows
    keys = len(cells.distinct) >= 0.9 * len(cells.texts) and cells.filled > 0.8 and cells.longest > SHORT
    return keys and keyed and not any(" " in text for text in cells.distinct)


def translations(headings: Mapping[str, str]) -> dict[str, str]:
    """The fields that say again in another language what an earlier one does, each with that one's heading.

    A card for learning a language needs both, so it takes a name and a text that are each there twice.
    """
    first: dict[str, str] = {}
    found: dict[str, tuple[str, str]] = {}
    for name, heading in headings.items():
        stem, language = stem_and_language(heading)
        if first.setdefault(stem, name) != name and language:
            found[name] = language, headings[first[stem]]
    named, described = (
        {language for language, h in found.values() if means(h, m)} for m in ("title", "text")
    )
    return {name: heading for name, (language, heading) in found.items() if language in named & described}
