"""CSV that a spreadsheet opens without running anything that a user typed."""

import csv
import io
from collections.abc import Iterable

from punchboard.core.patterns import regex

_NEGATIVE_NUMBER = regex(r"-[0-9]+(?:\.[0-9]+)?")
_FORMULA = regex(r"[\t\r\n]|\s*[-=+@＝＋－＠]")


def as_cell(text: str) -> str:
    """A leading apostrophe makes a spreadsheet take a cell as text."""
    return f"'{text}" if _FORMULA.match(text) and not _NEGATIVE_NUMBER.fullmatch(text) else text


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    buffer = io.StringIO()
    csv.writer(buffer).writerows([as_cell(str(cell)) for cell in row] for row in rows)
    return buffer.getvalue().encode(errors="replace")
