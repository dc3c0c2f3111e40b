"""Several tables stacked in one, each under a header of its own."""

from collections.abc import Collection, Mapping
from itertools import pairwise

from punchboard.core import limits
from punchboard.core.values import field_name, read_number
from punchboard.spec.columns.words import means, mentions
from punchboard.spec.tables.cells import check_cells, too_many_columns
from punchboard.spec.tables.header import Columns, Row, known_headings
from punchboard.spec.tables.source import TableSource

#: Columns with these meanings are one column, whatever each header calls them.
_SAME = ("title", "count", "cost", "type", "text", "flavor", "art")
_LONGEST_HEADING = 40


def later_headers(headings: Mapping[int, str], body: list[Row]) -> list[int]:
    """The lines that head the rows below them anew. `headings` are the first header's, by column."""
    folded = {index: heading.casefold() for index, heading in headings.items()}
    if len(folded) < 2:
        return []
    echoes = {
        index: {position for position, (_, cells) in enumerate(body) if cells[index].casefold() == heading}
        for index, heading in list(folded.items())[:4]
    }
    # A `Forest` column may well be full of "Forest".
    echoing = {
        position for some in echoes.values() if len(some) <= max(1, len(body) / 3) for position in some
    }
    after_gaps = {
        position for position in range(1, len(body)) if body[position][0] > body[position - 1][0] + 1
    }
    found = []
    for position in sorted(echoing | after_gaps):
        line, cells = body[position]
        filled = {index: cells[index] for index in folded if cells[index]}
        if len(filled) < 2 or any(
            read_number(c) is not None or len(c) > _LONGEST_HEADING for c in filled.values()
        ):
            continue
        others = [cell for index, cell in filled.items() if cell.casefold() != folded[index]]
        same, known = len(filled) - len(others), known_headings(others)
        below = body[position + 1][1] if position + 1 < len(body) else None
        if below is None:
            is_header = not others
        elif same:
            over_numbers = any(read_number(below[index]) is not None for index in filled)
            is_header = (
                same > 1 or known > 0 or over_numbers or any(means(c, "stat", "subject") for c in others)
            )
        else:
            is_header = known > 1 and any(means(cell, "title") for cell in others)
        found += [line] * is_header
    return found


def realign(
    columns: Columns, body: list[Row], lines: Collection[int], source: TableSource
) -> tuple[tuple[int, Mapping[str, int]], ...]:
    """Move the cells under each later header to the columns of their headings, adding any that are new.

    `columns` and `body` are changed. Gives each header's line, with the column numbers of its fields.
    """
    first, width = dict(columns), len(body[0][1])
    starts = [position for position, (line, _) in enumerate(body) if line in lines]
    sections: list[tuple[int, Mapping[str, int]]] = []
    moved = []
    for start, end in pairwise([*starts, len(body)]):
        (line, headings), rows = body[start], [cells for _, cells in body[start + 1 : end]]
        moves = _fields(headings, first)
        unplaced = (
            index for index in set(range(width)) - set(moves.values()) if any(row[index] for row in rows)
        )
        moves |= {f"column_{index + 1}": index for index in sorted(unplaced)}
        for name, index in moves.items():
            heading = headings[index] or f"Column {index + 1}"
            columns.setdefault(name, (width + len(columns) - len(first), heading))
        if len(columns) > limits.TABLE_COLUMNS:
            raise too_many_columns(source.at(line))
        sections.append((line, {name: index + 1 for name, index in moves.items()}))
        moved += [(cells, {name: cells[index] for name, index in moves.items()}) for cells in rows]
    width += len(columns) - len(first)
    check_cells(width * len(body), source.at())
    for _, cells in body:
        cells.extend([""] * (width - len(cells)))
    for cells, values in moved:
        cells[:] = [""] * width
        for name, value in values.items():
            cells[columns[name][0]] = value
    return tuple(sections)


def _fields(headings: list[str], first: Columns) -> dict[str, int]:
    """The field that each column holds under a later header."""
    by_index = {index: name for name, (index, _) in first.items()}
    by_meaning = {
        m: name for name, (_, heading) in reversed(first.items()) for m in _SAME if means(heading, m)
    }
    if named := [name for name, (_, heading) in first.items() if mentions(heading, "title")]:
        by_meaning.setdefault("title", named[0])
    fields: dict[str, int] = {}
    for index, heading in enumerate(headings):
        name = field_name(heading)
        if name not in first:
            name = next(
                (field for m, field in by_meaning.items() if means(heading, m) and field not in fields), name
            )
        if name:
            fields[name if name not in fields else f"{name}_{index + 1}"] = index
    # What stands where the names stood is a name, whatever it is called.
    if (title := by_meaning.get("title")) and title not in fields:
        there = next((name for name, index in fields.items() if index == first[title][0]), None)
        if there and there not in first:
            fields[title] = fields.pop(there)
    # A column that this header leaves blank is still the one above it.
    return {
        name: index for index, name in by_index.items() if not headings[index] and name not in fields
    } | fields
