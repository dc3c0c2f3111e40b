"""OpenDocument spreadsheets. Each cell comes with the text that the sheet shows."""

import math
from collections.abc import Iterator
from functools import partial
from xml.etree.ElementTree import Element

from punchboard.core import limits
from punchboard.spec.tables.archive import Archive
from punchboard.spec.tables.cells import ERROR_VALUE, clean
from punchboard.spec.tables.grid import Formatted
from punchboard.spec.tables.number_format import general
from punchboard.spec.tables.runs import Look, Run, formatted
from punchboard.spec.tables.source import SheetReader, TableSource
from punchboard.spec.tables.workbook import Cells, Worksheet, shown_number, workbook_sheets

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_CALC_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_GROUPS = {
    f"{_TABLE}table-{group}"
    for part in ("row", "column")
    for group in (f"header-{part}s", f"{part}s", f"{part}-group")
}
_FONT = "{urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0}font-"
_LOOK_KEYS = (f"{_FONT}weight", f"{_FONT}style", f"{_STYLE}text-line-through-style")
_HREF = "{http://www.w3.org/1999/xlink}href"
_CONTENT = {f"{_OFFICE}value-type", f"{_TABLE}formula"}
_BREAKS = {f"{_TEXT}line-break": "\n", f"{_TEXT}tab": "\t"}
# A run of spaces is stored as a count, which could ask for gigabytes.
_LONGEST_GAP = 40


def sheets(source: TableSource) -> list[SheetReader]:
    return workbook_sheets(source, "ods", _sheets)


def _sheets(archive: Archive) -> list[Worksheet]:
    content = archive.xml("content.xml")
    styles = {style.get(f"{_STYLE}name", ""): style for style in content.iter(f"{_STYLE}style")}
    hidden = {name for name, style in styles.items() if _property(style, f"{_TABLE}display") == "false"}
    return [
        Worksheet(
            table.get(f"{_TABLE}name", ""),
            table.get(f"{_TABLE}style-name") in hidden,
            partial(_fill, table, styles, archive),
        )
        for table in content.iterfind(f"{_OFFICE}body/*/{_TABLE}table")
    ]


def _property(style: Element, key: str) -> str | None:
    return next((properties.get(key) for properties in style if key in properties.attrib), None)


def _look(style: Element | None, outer: Look) -> Look:
    """What a style does not say stays as it is outside it."""
    if style is None:
        return outer
    said = (_property(style, key) for key in _LOOK_KEYS)
    return Look(
        *(old if new is None else new not in ("normal", "none") for old, new in zip(outer, said, strict=True))
    )


def _within(parent: Element, tag: str) -> Iterator[Element]:
    """Rows or columns, which may stand in groups."""
    for child in parent:
        if child.tag == _TABLE + tag:
            yield child
        elif child.tag in _GROUPS:
            yield from _within(child, tag)


def _fill(table: Element, styles: dict[str, Element], archive: Archive, cells: Cells) -> None:
    """Empty repeats, which pad most sheets to a million rows, cost nothing; `Cells` bounds the others."""
    number, usual = 1, _column_styles(table, cells) if cells.looks else {}
    for row in _within(table, "table-row"):
        height, column = _count(row, "number-rows-repeated"), 0
        for cell in row:
            width = _count(cell, "number-columns-repeated")
            if cell.tag == f"{_TABLE}table-cell" and (len(cell) or not _CONTENT.isdisjoint(cell.keys())):
                looks = _formatted(cell, usual.get(column, ""), styles) if cells.looks else None
                _put(cell, range(number, number + height), range(column, column + width), cells, looks)
                for image in cell.findall("{*}frame/{*}image")[:1] if cells.looks else ():
                    if archive.holds(part := image.get(_HREF, "")):
                        cells.pictures.append((number, column, part))
            column += width
        number += height


def _column_styles(table: Element, cells: Cells) -> dict[int, str]:
    """The style of the cells that name none, by column. Hidden columns are noted on the way."""
    found: dict[int, str] = {}
    start = 0
    for column in _within(table, "table-column"):
        end = min(start + _count(column, "number-columns-repeated"), limits.TABLE_COLUMNS)
        if column.get(f"{_TABLE}visibility") == "collapse":
            cells.hide(start, end - 1)
        found |= dict.fromkeys(range(start, end), column.get(f"{_TABLE}default-cell-style-name", ""))
        start = end
    return found


def _formatted(cell: Element, usual_style: str, styles: dict[str, Element]) -> Formatted | None:
    look = _look(styles.get(cell.get(f"{_TABLE}style-name", usual_style)), Look())
    if not look.struck and cell.find(f"{_TEXT}p/{_TEXT}span") is None:
        return None
    paragraphs = cell.findall(f"{_TEXT}p")
    return formatted(run for p in paragraphs for run in (*_runs(p, look, styles), Run("\n", Look())))


def _count(element: Element, attribute: str) -> int:
    count = element.get(_TABLE + attribute)
    return min(max(int(count), 1), limits.TABLE_CELLS) if count else 1


def _put(cell: Element, rows: range, columns: range, cells: Cells, looks: Formatted | None) -> None:
    paragraphs = cell.findall(f"{_TEXT}p")
    text = clean("\n".join(map(_text, paragraphs)))
    formula = cell.get(f"{_TABLE}formula")
    if formula and not paragraphs and not cell.get(f"{_OFFICE}value-type"):
        cells.put_unsaved(rows[0], columns[0])
    elif cell.get(_CALC_TYPE) == "error" or (formula and (ERROR_VALUE.match(text) or text[:4] == "Err:")):
        cells.put_error(rows[0], columns[0], text or "#N/A", (formula or "").partition("=")[2])
    elif text := _shown(cell, text if paragraphs else None):
        for row in rows:
            for column in columns:
                cells.put(row, column, text, looks)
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


def _text(paragraph: Element) -> str:
    return (
        "".join(run.text for run in _runs(paragraph, Look(), {})) if len(paragraph) else paragraph.text or ""
    )


def _runs(element: Element, look: Look, styles: dict[str, Element]) -> Iterator[Run]:
    yield Run(element.text or "", look)
    for child in element:
        if child.tag == f"{_TEXT}s":
            yield Run(" " * min(int(child.get(f"{_TEXT}c", 1)), _LONGEST_GAP), look)
        elif child.tag in _BREAKS:
            yield Run(_BREAKS[child.tag], look)
        elif child.tag.startswith(_TEXT):
            yield from _runs(child, _look(styles.get(child.get(f"{_TEXT}style-name", "")), look), styles)
        yield Run(child.tail or "", look)
