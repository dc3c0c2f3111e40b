"""Columns that are not part of the table beside them: a tally, a key, or a stray remark."""

from punchboard.spec.columns.contents import Contents
from punchboard.spec.tables.header import Row, known_headings

SIDE_TABLE = "It belongs to a table at the side."
STRAY = "It has no heading, and few values."


def side_columns(headings: list[str], body: list[Row], used: list[bool]) -> dict[int, str]:
    """Why each such column is set aside, by its index."""
    blocks: list[list[int]] = [[]]
    for index, (heading, has_values) in enumerate(zip(headings, used, strict=True)):
        if heading or has_values:
            blocks[-1].append(index)
        elif blocks[-1]:
            blocks.append([])
    blocks = [block for block in blocks if block]
    if not blocks or (all(headings[index] for block in blocks for index in block) and len(blocks) == 1):
        return {}
    main = max(blocks, key=lambda block: known_headings([headings[index] for index in block]))
    rows = [cells for _, cells in body if any(cells[index] for index in main)]
    aside = {
        index: SIDE_TABLE
        for block in blocks
        if block is not main and _stands_apart(block, headings, rows)
        for index in block
    }
    for index in (index for block in blocks for index in block if not headings[index] and index not in aside):
        if index > main[0] and 2 * sum(bool(cells[index]) for cells in rows) < len(rows):
            aside[index] = STRAY
    return aside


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
