"""OpenDocument spreadsheets. Each cell comes with the text that the sheet shows."""

import math
from collections.abc import Iterator
from functools import partial
from xml.etree.ElementTree import Element

from punchboard.core import limits
from punchboard.spec.model import Table
from punchboard.spec.origin import Origin
from punchboard.spec.tables.archive import Archive
from punchboard.spec.tables.cells import ERROR_VALUE, clean
from punchboard.spec.tables.number_format import general
from punchboard.spec.tables.source import TableSource
from punchboard.spec.tables.workbook import Cells, Worksheet, read_workbook, shown_number

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_CALC_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_ROW_GROUPS = {f"{_TABLE}table-header-rows", f"{_TABLE}table-rows", f"{_TABLE}table-row-group"}
_CONTENT = {f"{_OFFICE}value-type", f"{_TABLE}formula"}
_BREAKS = {f"{_TEXT}line-break": "\n", f"{_TEXT}tab": "\t"}
# A run of spaces is stored as a count, which could ask for gigabytes.
_LONGEST_GAP = 40


def read(source: TableSource) -> Table:
    return read_workbook(source, Origin("ods"), _sheets)


def _sheets(archive: Archive) -> list[Worksheet]:
    content = archive.xml("content.xml")
    hidden = {
        style.get(f"{_STYLE}name")
        for style in content.iter(f"{_STYLE}style")
        if any(properties.get(f"{_TABLE}display") == "false" for properties in style)
    }
    return [
        Worksheet(
            table.get(f"{_TABLE}name", ""), table.get(f"{_TABLE}style-name") in hidden, partial(_fill, table)
        )
        for table in content.iterfind(f"{_OFFICE}body/*/{_TABLE}table")
    ]


def _rows(parent: Element) -> Iterator[Element]:
    for child in parent:
        if child.tag == f"{_TABLE}table-row":
            yield child
        elif child.tag in _ROW_GROUPS:
            yield from _rows(child)


def _fill(table: Element, cells: Cells) -> None:
    """Empty repeats, which pad most sheets to a million rows, cost nothing; `Cells` bounds the others."""
    number = 1
    for row in _rows(table):
        height, column = _count(row, "number-rows-repeated"), 0
        for cell in row:
            width = _count(cell, "number-columns-repeated")
            if cell.tag == f"{_TABLE}table-cell" and (len(cell) or not _CONTENT.isdisjoint(cell.keys())):
                _put(cell, range(number, number + height), range(column, column + width), cells)
            column += width
        number += height


def _count(element: Element, attribute: str) -> int:
    count = element.get(_TABLE + attribute)
    return min(max(int(count), 1), limits.TABLE_CELLS) if count else 1


def _put(cell: Element, rows: range, columns: range, cells: Cells) -> None:
    paragraphs = cell.findall(f"{_TEXT}p")
    text = clean("\n".join(map(_text, paragraphs)))
    formula = cell.get(f"{_TABLE}formula")
    if formula and not paragraphs and not cell.get(f"{_OFFICE}value-type"):
        cells.put_unsaved(rows[0], columns[0])
    elif cell.get(_CALC_TYPE) == "error" or (formula and (ERROR_VALUE.match(text) or text[:4] == "Err:")):
        cells.put_error(rows[0], columns[0], text or "#N/A")
    elif text := _shown(cell, text if paragraphs else None):
        for row in rows:
            for column in columns:
                cells.put(row, column, text)
        if (span := _count(cell, "number-rows-spanned")) > 1:
            cells.merge(rows[0], columns[0], rows[0] + span - 1)


def _shown(cell: Element, text: str | None) -> str:
    """`text` is None where a script wrote the file and left only the value."""
    kind = cell.get(f"{_OFFICE}value-type")
    if kind in ("float", "percentage", "currency") and (value := cell.get(f"{_OFFICE}value")):
        number = float(value)
        if not math.isfinite(number):
            raise ValueError(value)
        if text is None or text == "###":
            text = f"{general(number * 100)}%" if kind == "percentage" else general(number)
        return shown_number(text, number)
    if text is None:
        text = clean(cell.get(f"{_OFFICE}{kind}-value", ""))
        return text.upper() if kind == "boolean" else text
    return text


def _text(element: Element) -> str:
    parts = [element.text or ""]
    for child in element:
        if child.tag == f"{_TEXT}s":
            parts.append(" " * min(int(child.get(f"{_TEXT}c", 1)), _LONGEST_GAP))
        elif child.tag.startswith(_TEXT):
            parts.append(_BREAKS.get(child.tag) or _text(child))
        parts.append(child.tail or "")
    return "".join(parts)
