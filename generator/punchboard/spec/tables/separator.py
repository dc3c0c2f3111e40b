"""Which character separates the cells of a text file."""

import csv
import io
import re
from collections import Counter
from itertools import islice
from typing import NamedTuple

from punchboard.core.diagnostics import GameError, error, warning
from punchboard.spec.tables.header import HEADER_ROWS, usual_headings
from punchboard.spec.tables.source import TableSource

# In the order that breaks ties: the rarer in prose, the likelier to be meant.
_SEPARATORS = {"tab": "\t", "semicolon": ";", "pipe": "|", "comma": ","}
_SAMPLE_CHARACTERS = 20_000
_SAMPLE_ROWS = 40


class _Fit(NamedTuple):
    """How well a separator explains the first rows. Greater is better, field by field."""

    usual_headings: int
    #: Not always followed by a space, as punctuation is.
    tight_in_most_rows: bool
    rows_split: float
    rows_alike: float
    stray_quotes_negated: int


def named_separator(name: str, source: TableSource) -> str:
    separator = "\t" if name == "\\t" else _SEPARATORS.get(name.lower(), name)
    if len(separator) != 1 or separator.isalnum() or separator in '"\r\n\0':
        hint = "give `--separator` one character, or one of: " + ", ".join(_SEPARATORS)
        raise GameError(error("bad-separator", f"{name!r} cannot separate cells", source.at(), hint))
    return separator


def find_separator(text: str, source: TableSource) -> str | None:
    """The separator, or None for a file of one column."""
    sample, suffix = text.lstrip("\n")[:_SAMPLE_CHARACTERS], source.path.suffix.lower()
    fits = {mark: fit for mark in _SEPARATORS.values() if mark in sample and (fit := _fit(sample, mark))}
    if not fits:
        return None
    if suffix in (".tsv", ".tab") and "\t" in fits:
        return "\t"
    best = max(fits, key=fits.__getitem__)
    fit = fits[best]
    if best != "\t" and not fit.usual_headings:
        prose = not fit.tight_in_most_rows
        if suffix == ".txt" and (prose or fit.rows_split < 0.75):
            return None
        if prose and (fit.rows_split <= 0.5 or usual_headings([sample.partition("\n")[0]])):
            return None
    rivals = [name for name, mark in _SEPARATORS.items() if fits.get(mark) == fit]
    if len(rivals) > 1 and best != "\t":
        message = f"cells could be separated by {' or '.join(rivals)}; {rivals[0]} is used"
        hint = f"settle it with `--separator {rivals[0]}` or `--separator {rivals[1]}`"
        source.report.add(warning("unclear-separator", message, source.at(1), hint))
    return best


def _fit(sample: str, separator: str) -> _Fit | None:
    reader = csv.reader(io.StringIO(sample), delimiter=separator)
    rows = list(islice((cells for cells in reader if separator.join(cells).strip(" ")), _SAMPLE_ROWS))
    split = [cells for cells in rows if len(cells) > 1]
    if not split:
        return None
    tight = sum(any(not cell.startswith(" ") for cell in cells[1:]) for cells in split)
    headers = [[cell.strip(' "') for cell in cells] for cells in rows[:HEADER_ROWS] if len(cells) > 1]
    return _Fit(
        max((usual_headings(cells) for cells in headers), default=0),
        2 * tight > len(split) or (separator == "|" and len(split) == len(rows)),
        len(split) / len(rows),
        max(Counter(map(len, split)).values()) / len(rows),
        -sum(len(re.findall(r'[,;|\t]"', cell)) for cells in rows for cell in cells),
    )
