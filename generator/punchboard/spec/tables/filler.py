"""Rows that hold only what was filled down the sheet: ticks, numbering, formulas with no input."""

from collections.abc import Collection, Iterator, Mapping

from punchboard.core.patterns import regex
from punchboard.core.values import read_number
from punchboard.spec.columns.words import means, truth
from punchboard.spec.tables.cells import ERROR_VALUE
from punchboard.spec.tables.header import SAMPLE_ROWS, Row, column_of

#: What formulas give for a row with nothing in it, and what people type for "nothing".
NOTHING = regex(r"[-–—=_.,:;/|\s]*|\{\s*\}|\(\s*\)|\[\s*\]")
#: A longer cell was written, and not filled down.
_LONGEST = 30


def filler(
    rows: list[Row], headings: Mapping[int, str], name: int | None, quantities: Collection[int]
) -> Iterator[int]:
    """Their lines. `name` is the column of names, which a deck of numbers lacks."""
    if name is None:
        yield from _unticked(rows, headings)
        return
    nameless = [position for position, (_, cells) in enumerate(rows) if not cells[name]]
    if not nameless:
        return
    foot = 1 + max(position for position, (_, cells) in enumerate(rows) if cells[name])
    inside = len(nameless) - (len(rows) - foot)
    numbering = {
        index for index in headings if index not in quantities and _numbers_rows(index, headings, rows)
    }
    # Where many rows have only a number, as 2 to 10 do between Ace and Jack, the number is the card.
    said = {
        position: _said(
            rows[position][1], headings, numbering if position >= foot or 3 * inside < foot else ()
        )
        for position in nameless
    }
    tail = [said[position] for position in range(foot, len(rows)) if said[position]]
    # One blank row with a quantity is meant. A run of them, all alike, was filled down.
    alike = len(tail) > 2 and all(content == tail[0] for content in tail)
    alike = alike and all(len(cell) <= _LONGEST for cell in tail[0].values())
    named = [row for row in rows[:SAMPLE_ROWS] if row[1][name]]
    full = bool(named) and all(sum(bool(cells[index]) for index in headings) > 4 for _, cells in named)
    kinds = {(index, cell) for _, cells in named for index, cell in enumerate(cells)} if full else set()
    for position, content in said.items():
        # Among full rows, one with only its rarity or its type is a slot for a card to come.
        if len(content) == 1 and content.items() <= kinds and read_number(*content.values()) is None:
            content = {}
        spare = position >= foot and 10 * inside <= foot
        if not content or (spare and (alike or all(read_number(cell) == 0 for cell in content.values()))):
            yield rows[position][0]


def _unticked(rows: list[Row], headings: Mapping[int, str]) -> Iterator[int]:
    ticks = {index for index in headings if column_of(index, rows).yes_no}
    for line, cells in rows if 0 < len(ticks) < len(headings) else ():
        if all(not truth(cells[index]) if index in ticks else not cells[index] for index in headings):
            yield line


def _said(cells: list[str], headings: Mapping[int, str], ignored: Collection[int]) -> dict[int, str]:
    """What a nameless row says."""
    filled = ((index, cells[index]) for index in headings if cells[index] and index not in ignored)
    return {
        index: cell
        for index, cell in filled
        if not (
            NOTHING.fullmatch(cell) or ERROR_VALUE.fullmatch(cell) or (len(cell) > 1 and truth(cell) is False)
        )
    }


def _numbers_rows(index: int, headings: Mapping[int, str], rows: list[Row]) -> bool:
    heading = headings[index]
    could = means(heading, "number") or (index == next(iter(headings)) and not means(heading, "stat"))
    return means(heading, "row-number") or (could and column_of(index, rows).counts_up)
