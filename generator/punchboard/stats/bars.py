"""Values gathered into bars, and bars as lines of text."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from punchboard.core.patterns import regex
from punchboard.core.values import Value, as_text, match_key, read_number
from punchboard.inventory.stock import Entry

#: More values than this go into ranges if they are numbers. Otherwise the rarest share a row.
MOST_BARS = 20
LONGEST_VALUE = 32
BLANK = "(blank)"
#: From one eighth of a cell to a whole one.
BLOCKS = "▏▎▍▌▋▊▉█"
_SHORTEST_BAR, _LONGEST_BAR = 8, 36
#: As text markup spells one.
ICON = regex(r":([^\W_][\w-]{0,99}):")


class Others(str):
    """The label of the row that the rarest values share. It gets no bar, since it is no one value."""


class ChartRow(NamedTuple):
    label: str
    #: None for a heading.
    length: int | None
    cells: Sequence[str]


def percent(share: float) -> str:
    """Only what is certain reads as 0% or 100%."""
    if share in (0, 1):
        return f"{share:.0%}"
    return "<0.1%" if share < 0.0005 else ">99.9%" if share >= 0.9995 else f"{share:.1%}"


def bar_length(label: str, count: int) -> int:
    return 0 if isinstance(label, Others) else count


def number_rows(tally: Sequence[tuple[Value, int]], most: float = MOST_BARS) -> list[tuple[str, int]]:
    blanks = [(BLANK, copies) for value, copies in tally if value == ""]
    found = sorted((read_number(value) or 0, value_text(value), n) for value, n in tally if value != "")
    if len(found) <= most:
        return [(text, copies) for _, text, copies in found] + blanks
    rough = (found[-1][0] - found[0][0]) / (MOST_BARS - 2)
    unit = 10 ** math.floor(math.log10(rough))
    step = next(unit * times for times in (1, 2, 5, 10) if unit * times >= rough)
    ranges = Counter[int]()
    for number, _, copies in found:
        ranges[math.floor(round(number / step, 9))] += copies
    whole = all(isinstance(number, int) for number, _, _ in found)
    rows = []
    for index in range(min(ranges), max(ranges) + 1):
        end = f"{(index + 1) * step - 1}" if whole else f"<{as_text((index + 1) * step)}"
        rows.append((f"{as_text(index * step)} to {end}", ranges[index]))
    return rows + blanks


def word_rows(
    tally: Sequence[tuple[Value, int]], *, ranked: bool, most: float = MOST_BARS
) -> list[tuple[str, int]]:
    """A piece whose field is a list counts once under each of its entries."""
    pieces = [({match_key(e): e for e in _entries(value)}, copies) for value, copies in tally]
    counts, texts = Counter[Hashable](), {}
    for entries, copies in pieces:
        for key, entry in entries.items():
            counts[key] += copies
            texts[key] = value_text(entry)
    many = len(counts) > most
    kept = dict(counts.most_common(MOST_BARS - 1 if many else None) if ranked or many else counts.items())
    rows = [(_short(texts[key]), copies) for key, copies in kept.items()]
    if many:
        others = sum(copies for entries, copies in pieces if entries.keys() - kept.keys())
        rows.append((Others(f"({len(counts) - len(kept):,} others)"), others))
    return rows


def _entries(value: Value) -> list[Value]:
    return (value or [""]) if isinstance(value, list) else [value]


def value_text(value: Value) -> str:
    return " ".join((value.label if isinstance(value, Entry) else as_text(value)).split()) or BLANK


def _short(text: str) -> str:
    letters = _letters(text)
    return text if len(letters) <= LONGEST_VALUE else "".join(letters[: LONGEST_VALUE - 3]) + "..."


def value_length(value: Value) -> int:
    return len(_letters(value_text(value)))


def _letters(text: str) -> list[str]:
    """An icon counts as one."""
    return [match[0] for match in re.finditer(f"{ICON.pattern}|.", text)]


def chart_lines(charts: Sequence[Sequence[ChartRow]], width: int, blocks: bool) -> Iterator[str]:
    """They share their columns, and each has its own scale."""
    rows = [row for chart in charts for row in chart]
    labels = min(max(_width(row.label) for row in rows if row.length is not None), width // 2)
    cells = [max(map(len, column)) + 2 for column in zip_longest(*(row.cells for row in rows), fillvalue="")]
    room = min(max(width - labels - sum(cells) - 3, _SHORTEST_BAR), _LONGEST_BAR)
    for chart in charts:
        longest = max(row.length or 0 for row in chart) or 1
        for label, length, texts in chart:
            if length is not None:
                label = f"{_padded(label, labels)}  {_bar(room * length / longest, blocks)}"
            yield _padded(label, labels + 2 + room) + "".join(map(str.rjust, texts, cells))


def _bar(cells: float, blocks: bool) -> str:
    """Anything above 0 shows."""
    if not blocks:
        return "#" * max(round(cells), cells > 0)
    whole, eighths = divmod(max(round(8 * cells), cells > 0), 8)
    return BLOCKS[-1] * whole + BLOCKS[eighths - 1] * (eighths > 0)


def _padded(text: str, width: int) -> str:
    return text + " " * (width - _width(text))


def _width(text: str) -> int:
    return sum(0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in text)
