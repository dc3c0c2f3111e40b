"""Headers that are missing, or that take two rows."""

from collections import Counter

from punchboard.core.diagnostics import Report, warning
from punchboard.core.values import field_name, read_number
from punchboard.spec.columns.contents import Contents, is_picture
from punchboard.spec.columns.words import means, mentions
from punchboard.spec.tables.header import Grouped, Row, find_header, known_headings
from punchboard.spec.tables.source import TableSource

_SAMPLE = 200
_HEADINGS = ("title", "subject", "stat", "text", "type", "card", "front", "back", "row-number", "note")


def header_position(rows: list[Row], source: TableSource) -> int | None:
    """None if the first row is an item like the others."""
    options, doubts = source.options, Report()
    if not options.header:
        return None
    start = find_header(rows, source._replace(report=doubts))
    first, below = rows[0][1], rows[1:_SAMPLE]
    if start == 0 and options.header_row is None and (_is_item(first, below) or _is_entry(first, below)):
        line = rows[0][0]
        message = "this row looks like the others, so the table is read as having no header"
        wrong = options.say(f"--header-row {line}", f"header: {line}")
        right = options.say("--no-header", "header: false")
        hint = f"if that is right, add a header or {right}; if not, {wrong}"
        source.report.add(warning("unclear-header", message, source.at(line), hint))
        return None
    source.report.extend(doubts.diagnostics)
    if options.header_row is not None:
        return start
    (line, headings), below = rows[start], rows[start + 1 :]
    if _runs_across(rows[start:]):
        message = "each row is read as an item, but the headings seem to run down the first column"
        advice = "if each column is an item, copy the table and paste it transposed; if not"
    elif _side_by_side(headings, below):
        message = "each row is read as one item, but the columns look like lists of their own"
        advice = "if each cell is an item, put them all in one column; if not"
    elif not doubts.diagnostics and _may_be_item(headings, below):
        message = "this row is read as the header and is not printed, but it may be an item"
        wrong = options.say("--no-header", "header: false")
        advice = f"if it is an item, add a header or {wrong}; if it is the header"
    else:
        return start
    right = options.say(f"--header-row {line}", f"header: {line}")
    source.report.add(warning("unclear-header", message, source.at(line), f"{advice}, {right}"))
    return start


def _runs_across(rows: list[Row]) -> bool:
    labels = [cells[0] for _, cells in rows[:40]]
    known = known_headings(labels[1:])
    return (
        len(rows[0][1]) > 3 and known_headings(rows[0][1][1:]) == 0 and known > 1 and 3 * known >= len(labels)
    )


def _side_by_side(headings: list[str], below: list[Row]) -> bool:
    """Columns of words that each run down from the top, and end where they please."""
    if known_headings(headings):
        return False
    lengths = []
    for index in (index for index, heading in enumerate(headings[:30]) if heading):
        column = Contents(row[index] if index < len(row) else "" for _, row in below)
        length = len(column.texts)
        if (
            length < 2
            or not all(column.values[:length])
            or len(column.distinct) < 0.9 * length
            or column.figures
        ):
            return False
        lengths.append(length)
    return bool(lengths) and min(lengths) < max(lengths) - 1


def _may_be_item(cells: list[str], below: list[Row]) -> bool:
    """As in a list of words and their translations, where nothing sets the first row apart."""
    filled = [(index, cell) for index, cell in enumerate(cells[:30]) if cell]
    if not below or known_headings(cells) or any(mentions(cell, *_HEADINGS) for _, cell in filled):
        return False
    for index, cell in filled:
        column = Contents(row[index] for _, row in below[:_SAMPLE] if index < len(row))
        longer = column.mean_length > 3 * len(cell) and column.mean_length > 25
        if column.figures or column.numeric or column.yes_no or column.pictures or longer:
            return False
    return True


def _is_entry(cells: list[str], below: list[Row]) -> bool:
    """A bare list more often has no heading than one that we do not know."""
    one_column = not any(any(row[1:]) for row in (cells, *(row for _, row in below)))
    return one_column and len(below) > 1 and _may_be_item(cells, below)


def _is_item(cells: list[str], below: list[Row]) -> bool:
    if len(below) < 2 or known_headings(cells):
        return False
    # `Move` heads a column of numbers, unless it is the name of several cards.
    if means(cells[0], "stat", "subject") and not any(
        row[0] == cells[0] and row != cells for _, row in below
    ):
        return False
    if any(len(cell) < 25 and mentions(cell, "title") for cell in cells[:30]):
        return False
    alike = unlike = 0
    for index, cell in enumerate(cells[:30]):
        column = Contents(row[index] for _, row in below if index < len(row))
        if cell and column.numeric:
            alike, unlike = (alike + 1, unlike) if read_number(cell) is not None else (alike, unlike + 1)
        elif cell:
            wordy = len(cell) > 60 or cell.count(" ") > 6 or (len(cell) > 20 and cell[-1] in ".!?")
            sentence = (column.mean_length > 20 and wordy) or (len(cell) > 7 and cell[-1] in "。！？")
            alike += (
                sentence
                or column.texts.count(cell) > max(1, len(below) / 10)
                or (is_picture(cell) and column.pictures)
            )
    # Headings are not among the values, as the words of a word game are.
    values = {cell.casefold() for _, row in below if row[0] != cells[0] for cell in row[:30]}
    recurring = sum(cell.casefold() in values for cell in cells[:30] if cell)
    return (alike > 0 or recurring >= max(2, len(cells) / 3)) and not unlike


def is_lower_header(header: list[str], body: list[Row]) -> bool:
    """Whether the first row names the columns under a wider heading: `wood, stone` under `Cost`."""
    if len(body) < 2:
        return False
    cells = body[0][1]
    filled = [index for index, cell in enumerate(cells) if cell]
    first = next((index for index, heading in enumerate(header) if heading), 0)
    if len(filled) < 2 or any(
        read_number(cells[index]) is not None or len(cells[index]) > 30 for index in filled
    ):
        return False
    spanned = [index for index in filled if index > first and not header[index]]
    plain = (Contents(row[index] for _, row in body[1:_SAMPLE]) for index in spanned)
    return bool(spanned) and cells[first] in ("", header[first]) and all(c.numeric or c.yes_no for c in plain)


def with_groups(upper: list[str], lower: list[str], body: list[Row], *, fall_back: bool) -> list[str]:
    """Headings with the group name above them, where they would mean little alone: `Needs: wood`.

    With `fall_back`, a column that has no heading in the lower row takes the one above.
    """
    repeats = Counter(map(field_name, lower))
    headings, group = [], ""
    for index, heading in enumerate(lower):
        own = upper[index] if index < len(upper) else ""
        group = own or (group if heading else "")
        if not heading or group in ("", heading):
            headings.append(heading or (own if fall_back else ""))
            continue
        column = Contents(cells[index] for _, cells in body[:_SAMPLE])
        ticks = column.yes_no and (fall_back or not upper[0] or len(list(filter(None, upper))) > 1)
        needs_group = repeats[field_name(heading)] > 1 or ticks or fall_back
        headings.append(Grouped(f"{group.rstrip(':')}: {heading}") if needs_group else heading)
    return headings
