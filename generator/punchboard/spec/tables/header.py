"""Finding the header among the first rows of a table, and naming its columns."""

from collections.abc import Callable, Collection
from typing import TypeAlias

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, error, warning
from punchboard.core.values import field_name, read_number
from punchboard.spec.columns.contents import Contents
from punchboard.spec.columns.words import means
from punchboard.spec.tables.cells import column_letters
from punchboard.spec.tables.source import TableSource

#: The line or row number, and the cells, already cleaned. At least one cell is filled.
Row: TypeAlias = tuple[int, list[str]]
#: Field name to the column's index and heading.
Columns: TypeAlias = dict[str, tuple[int, str]]

#: How far down a header is looked for.
HEADER_ROWS = 12
#: Past this many rows a reader can stop: the table is too long wherever its header is.
MOST_ROWS = limits.PIECES + HEADER_ROWS
#: How many rows tell what a table's rows are usually like.
SAMPLE_ROWS = 2_000

_USUAL_HEADINGS = frozenset(
    """id name title text description effect rules ability flavor flavour type cost value points suit rank
    count qty quantity copies image art icon color colour back word question answer prompt
    nom titre texte titel anzahl nombre texto nome naam""".split()  # noqa: SIM905
)
NO_HEADER_HINT = "if the table has no header, add one or pass `--no-header`"


class Grouped(str):
    """A heading with the name of its group: `Needs: wood`, whose field is `needs_wood`."""


def column_of(index: int, rows: list[Row]) -> Contents:
    """The top of one column of rows that are all as wide."""
    return Contents(cells[index] for _, cells in rows[:SAMPLE_ROWS])


def usual_headings(cells: list[str]) -> int:
    """How many of these cells are words that tables of cards are often headed with."""
    return sum(cell.strip().lower() in _USUAL_HEADINGS for cell in cells)


def known_headings(cells: list[str]) -> int:
    """The same, in any language."""
    meanings = (
        "title",
        "count",
        "cost",
        "type",
        "text",
        "flavor",
        "art",
        "icon",
        "color",
        "question",
        "answer",
    )
    return sum(
        bool(usual_headings([cell])) or (len(cell) < 40 and means(cell, *meanings)) for cell in cells[:60]
    )


def find_header(rows: list[Row], source: TableSource) -> int:
    """The index of the header: the first row, unless that is a title, a note or a row of group names."""
    if (line := source.options.header_row) is not None:
        return _row_on(line, rows, source)
    index, count = 0, known_headings if source.options.guess else usual_headings
    for later in range(1, min(len(rows), HEADER_ROWS)):
        if _outranks(rows[later][1], rows[:later], rows[later + 1 : later + HEADER_ROWS], count):
            index = later
    line, cells = rows[index]
    if count(cells):
        return index
    numbers_below = any(_has_number(row) for _, row in rows[index + 1 : index + HEADER_ROWS])
    if index and not numbers_below and line == rows[index - 1][0] + 1:
        message = f"line {line} is read as the header, and what stands above it as a title"
        hint = f"if that is wrong, give every column a heading in line {rows[0][0]}; {NO_HEADER_HINT}"
        source.report.add(warning("unclear-header", message, source.at(line), hint))
    elif _has_number(cells) or _filled(cells) == 1 or max(map(len, cells)) > 60:
        message = "this row is read as the header and is not printed, but it may be an item"
        hint = f"{NO_HEADER_HINT}; if it has one, call a column `name` or `text`"
        source.report.add(warning("unclear-header", message, source.at(line), hint))
    return index


def _row_on(line: int, rows: list[Row], source: TableSource) -> int:
    for index, row in enumerate(rows):
        if row[0] == line:
            return index
    message, hint = (
        f"no row starts on line {line}, so it cannot be the header",
        "give the line of the headings",
    )
    raise GameError(error("bad-value", message, source.at(line), hint))


def _outranks(
    cells: list[str], above: list[Row], below: list[Row], count: Callable[[list[str]], int]
) -> bool:
    """Whether `cells` makes a better header than every row above it."""
    filled, usual = _filled(cells), count(cells)
    filled_above = max(_filled(row) for _, row in above)
    usual_above = max(count(row) for _, row in above)
    if usual > max(usual_above, 1) and filled + (not usual_above) > filled_above:
        return True
    if filled <= filled_above or usual < usual_above or (_has_number(cells) and not usual):
        return False
    if len(above) == 1 and usual and any(a and a == b for a, b in zip(above[0][1], cells, strict=False)):
        return True  # A heading merged down through a header of two rows.
    wide_below = sum(_filled(row) > filled_above for _, row in below)
    # Group names leave gaps between them; a title or a note is simply short.
    places = [index for index, cell in enumerate(above[-1][1]) if cell]
    gaps = places[-1] - places[0] >= len(places)
    numbers_below = bool(below) and _has_number(below[0][1])
    sparse = filled >= 2 * filled_above or (gaps and numbers_below)
    return not usual_above and sparse and 2 * wide_below >= max(len(below), 1)


def _filled(cells: list[str]) -> int:
    return len(cells) - cells.count("")


def _has_number(cells: list[str]) -> bool:
    return any(read_number(cell) is not None for cell in cells)


def name_columns(header: Row, used: list[bool], source: TableSource, spare: Collection[int] = ()) -> Columns:
    """`used` says which columns hold data. Those in `spare` may lack a heading, or repeat one."""
    line, cells = header
    headings = [" ".join(cell.replace("\u200b", "").split()) for cell in cells]
    headings += [""] * (len(used) - len(headings))
    names = [field_name(heading) for heading in headings]
    for index in (index for index, cell in enumerate(cells) if isinstance(cell, Grouped)):
        names[index] = names[index].replace(":", "")
    taken, needed = set(names), {name for index, name in enumerate(names) if index not in spare}
    columns: Columns = {}
    for index, heading in enumerate(headings):
        name, letters = names[index], column_letters(index)
        if name and index in spare and (name in needed or name in columns):
            name = f"{name}_{index + 1}"
        if name in columns:
            first = column_letters(columns[name][0])
            message = f"the column `{name}` is repeated: it heads columns {first} and {letters}"
            fault = error("repeated-column", message, source.at(line), f"rename one; {NO_HEADER_HINT}")
            source.report.add(fault, group=(source.name, name), subject=letters)
        elif name:
            columns[name] = index, heading
        elif used[index]:
            name = f"column_{index + 1}"
            while name in taken:
                name += "_"
            columns[name] = index, f"Column {index + 1}"
            if index in spare:
                continue
            message = f"column {letters} has data but no heading, so it is called `{name}`"
            fault = warning("unnamed-column", message, source.at(line), "give it a heading, or delete it")
            source.report.add(fault, group=source.name, subject=letters)
    return columns


def default_columns(used: list[bool]) -> Columns:
    """The columns of a table with no header, named so that the automatic layout places the first two."""
    indexes = [index for index, filled in enumerate(used) if filled]
    headings = ["Name", "Text", *(f"Column {number}" for number in range(3, len(indexes) + 1))]
    return {field_name(heading): (index, heading) for index, heading in zip(indexes, headings, strict=False)}
