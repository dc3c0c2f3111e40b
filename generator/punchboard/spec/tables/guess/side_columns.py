"""Columns that are not part of the table beside them: a tally, a key, or a stray remark."""

from collections import Counter

from punchboard.core.values import read_number
from punchboard.spec.columns.contents import Contents
from punchboard.spec.columns.words import mentions
from punchboard.spec.tables.header import Row, known_headings

SIDE_TABLE = "It belongs to a table at the side."
STRAY = "It has no heading, and few values."
_MOST_TALLIED = 20


def side_columns(headings: list[str], body: list[Row], used: list[bool]) -> dict[int, str]:
    """Why each such column is set aside, by its index."""
    blocks: list[list[int]] = [[]]
    for index, (heading, has_values) in enumerate(zip(headings, used, strict=True)):
        if heading or has_values:
            blocks[-1].append(index)
        elif blocks[-1]:
            blocks.append([])
    blocks = [block for block in blocks if block]
    if not blocks:
        return {}
    main = max(blocks, key=lambda block: known_headings([headings[index] for index in block]))
    rows = [cells for _, cells in body if any(cells[index] for index in main)]
    aside = {
        index: SIDE_TABLE
        for block in blocks
        if block is not main and _stands_apart(block, headings, rows)
        for index in block
    }
    aside |= dict.fromkeys(_tally_within(main, rows), SIDE_TABLE)
    for index in (index for block in blocks for index in block if not headings[index] and index not in aside):
        if index > main[0] and 2 * sum(bool(cells[index]) for cells in rows) < len(rows):
            aside[index] = STRAY
    return aside


def _tally_within(block: list[int], rows: list[list[str]]) -> list[int]:
    """The last columns, if they hold labels and their figures beside the first rows only.

    Creatures listed first may be the only rows with numbers too, so the labels must be those of a tally.
    """
    for start in range(len(block) - 2, max(len(block) - 6, 0), -1):
        side, rest = block[start:], block[:start]
        if len(rows) < 4 or any(rows[-1][index] for index in side):
            return []
        filled = [cells for cells in rows if any(cells[index] for index in side)]
        labels = [cells[side[0]].rstrip(":").casefold() for cells in filled]
        if not 0 < len(filled) <= _MOST_TALLIED or len(set(labels)) < len(labels):
            continue
        if not all(Contents(cells[index] for cells in filled).numeric for index in side[1:]):
            continue
        if any(read_number(label) is not None for label in labels):
            continue
        # The values that several rows share, as types do.
        counts = Counter(cells[index].casefold() for cells in rows[:2000] for index in rest[:30])
        kinds = {kind for kind, count in counts.items() if kind and count > 1}
        tallies = [
            label in kinds or label.removesuffix("s") in kinds or mentions(label, "sum", "average")
            for label in labels
        ]
        if 2 * sum(tallies) > len(labels) and all(cells in rows[: len(filled) + 2] for cells in filled):
            return side
    return []


def _stands_apart(block: list[int], headings: list[str], rows: list[list[str]]) -> bool:
    """An empty column may only space out a wide table, so the block must be unlike the rest too."""
    filled = [position for position, cells in enumerate(rows) if any(cells[index] for index in block)]
    unheaded = [index for index in block if not headings[index]]
    if all(Contents(cells[index] for cells in rows[:2000]).yes_no for index in block):
        return len(unheaded) == len(block)
    if len(unheaded) == len(block):
        return len(block) > 1 or 2 * len(filled) <= len(rows)
    at_top = not filled or (
        len(rows) > 5 and 2 * (filled[-1] + 1) <= len(rows) and len(filled) > filled[-1] / 2
    )
    if known_headings([headings[index] for index in block]):
        return at_top and len(block) > 1
    return at_top or bool(unheaded and 4 * len(filled) < 3 * len(rows))
