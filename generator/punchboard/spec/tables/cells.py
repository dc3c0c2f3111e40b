"""The form of a cell's text, and the limits on a table's size, whatever its format."""

from unicodedata import normalize

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, Place
from punchboard.core.patterns import regex

#: What spreadsheets show for a formula that failed.
ERROR_VALUE = regex(r"#(?:DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!|ERROR!)")
#: The first inner quote opens something, so the outer two only wrap the cell: `"Say "hi", please"`.
_WRAPPED = regex(r'''"([^"]*[ \\]".*)"''')


class Figure(str):
    """A number that a workbook holds as one, so that its point is surely a decimal point."""


def clean(text: str) -> str:
    """Text with `\\n` line endings, composed accents and no stray spaces round it."""
    return tidy(text).strip()


def tidy(text: str) -> str:
    """The part of `clean` that can be done to a whole file at once."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    # A byte order mark turns up in mid-file when two exports are joined.
    return text if text.isascii() else normalize("NFC", text.replace("\ufeff", ""))


def unwrapped(text: str) -> str:
    """Without the quotes round a cell whose own quotes were not doubled."""
    match = _WRAPPED.fullmatch(text)
    return match[1].replace('\\"', '"') if match else text


def column_letters(index: int) -> str:
    """A spreadsheet's name for a column that counts from 0: A, B, … AA."""
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def too_many_rows(place: Place) -> GameError:
    return limits.exceeded("the table", limits.PIECES, "rows", place, "split it into several games")


def too_many_columns(place: Place) -> GameError:
    hint = "delete the columns that no piece shows"
    return limits.exceeded("the table", limits.TABLE_COLUMNS, "columns", place, hint)


def check_cells(count: int, place: Place) -> None:
    if count > limits.TABLE_CELLS:
        hint = "delete the rows and columns that no piece shows"
        raise limits.exceeded("the table", limits.TABLE_CELLS, "cells", place, hint)
