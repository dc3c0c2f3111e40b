"""Numbers whose commas and points could be read in two ways."""

import re

from punchboard.core.diagnostics import warning
from punchboard.core.patterns import regex
from punchboard.core.values import Shown
from punchboard.spec.tables.header import Row
from punchboard.spec.tables.source import TableSource

DECIMAL_MARKS = ("comma", "point")
#: Three digits after the comma could be thousands, so `1,500` stays text.
_DECIMAL_COMMA = regex(r"[-+]?[0-9]{1,12},[0-9]{1,2}")
_DECIMAL_POINT = regex(r"[-+]?(?:0?\.[0-9]+|[0-9]+\.(?:[0-9]{1,2}|[0-9]{4,}))")
_THOUSANDS = regex(r"[-+]?[1-9][0-9]{0,2}(?:\.[0-9]{3}){1,4}")
_WITH_MARK = {
    "comma": re.compile(
        r"([-+]?(?:[0-9]{1,15}|[0-9]{1,3}(?:[. \xa0\u202f'’][0-9]{3}){1,4}))(?:,([0-9]{1,15}))?"
    ),
    "point": re.compile(
        r"([-+]?(?:[0-9]{1,15}|[0-9]{1,3}(?:[, \xa0\u202f'’][0-9]{3}){1,4}))(?:\.([0-9]{1,15}))?"
    ),
}


def with_numbers(body: list[Row], separator: str, source: TableSource) -> list[Row]:
    """The rows, in which such cells print as typed and count as the number that is meant."""
    if mark := source.options.decimal:
        return [(line, [_with_mark(cell, mark) for cell in cells]) for line, cells in body]
    _check_thousands(body, separator, source)
    if separator != ";":
        return body
    # A spreadsheet saves with semicolons where the comma is its decimal mark.
    return [
        (line, [_with_mark(cell, "comma") if _DECIMAL_COMMA.fullmatch(cell) else cell for cell in cells])
        for line, cells in body
    ]


def _with_mark(cell: str, mark: str) -> str:
    if (
        cell >= ":"
        or type(cell) is not str
        or cell.isdigit()
        or not (match := _WITH_MARK[mark].fullmatch(cell))
    ):
        return cell
    whole = re.sub("[^-0-9]", "", match[1])
    return Shown(cell, float(f"{whole}.{match[2]}") if match[2] else int(whole))


def _check_thousands(body: list[Row], separator: str, source: TableSource) -> None:
    # Only what starts with a sign, a mark or a digit can be one.
    figures = [
        (line, cell) for line, cells in body for cell in cells if "+" < cell < ":" and not cell.isdigit()
    ]
    figures = [(line, cell) for line, cell in figures if type(cell) is str]
    commas = any(_DECIMAL_COMMA.fullmatch(cell) for _, cell in figures)
    points = any(_DECIMAL_POINT.fullmatch(cell) for _, cell in figures)
    if points or not (commas or separator == ";"):
        return
    for line, cell in figures:
        if _THOUSANDS.fullmatch(cell) and cell.count(".") == 1:
            whole = cell.replace(".", "")
            message = f"`{cell}` prints as typed and counts as {float(cell):g}, but it may mean {whole}"
            remedy = source.options.say("--decimal comma", "items: {file: …, decimal: comma}")
            hint = f"if it means {whole}, {remedy}; if not, give `point`"
            fault = warning("unclear-number", message, source.at(line), hint)
            source.report.add(fault, group=source.name, subject=f"line {line}")
