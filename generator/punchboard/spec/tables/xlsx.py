"""Excel workbooks.

The XML is read directly. Libraries give either a formula or its saved value, so an unsaved one looks
blank, and they expand merged ranges cell by cell before any limit can apply.
"""

import posixpath
import re
from datetime import datetime
from functools import partial
from xml.etree.ElementTree import Element

from punchboard.spec.model import Table
from punchboard.spec.origin import Origin
from punchboard.spec.tables.archive import Archive
from punchboard.spec.tables.cells import clean
from punchboard.spec.tables.date_format import serial_number
from punchboard.spec.tables.number_format import BUILT_IN, show_number, show_text
from punchboard.spec.tables.source import TableSource
from punchboard.spec.tables.workbook import Cells, Worksheet, read_workbook, shown_number

_REFERENCE = re.compile(r"\$?([A-Z]{1,3})\$?([0-9]{1,7})")
_ESCAPE = re.compile(r"_x((?![dD][89a-fA-F])[0-9a-fA-F]{4})_")
_TRUE = ("1", "true")


def read(source: TableSource) -> Table:
    return read_workbook(source, Origin("xlsx"), lambda archive: _Workbook(archive).sheets)


class _Workbook:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        book = archive.xml("xl/workbook.xml")
        # Strict and transitional files differ only in their namespace.
        self._ns = ns = book.tag.removesuffix("workbook")
        self._from_1904 = any(pr.get("date1904") in _TRUE for pr in book.findall(f"{ns}workbookPr"))
        self._stale = any(pr.get("fullCalcOnLoad") in _TRUE for pr in book.findall(f"{ns}calcPr"))
        self._strings: list[str] = []
        self._formats: dict[str, str] = {}
        worksheets = {}
        for link in archive.xml("xl/_rels/workbook.xml.rels"):
            kind = link.attrib["Type"].rpartition("/")[2]
            part = posixpath.normpath(posixpath.join("/xl", link.attrib["Target"])).lstrip("/")
            if kind == "worksheet":
                worksheets[link.get("Id")] = part
            elif kind == "sharedStrings":
                self._strings = [self._string(entry) for entry in archive.xml(part)]
            elif kind == "styles":
                self._formats = self._number_formats(archive.xml(part))
        self.sheets = [
            Worksheet(
                entry.attrib["name"], entry.get("state", "visible") != "visible", partial(self._fill, part)
            )
            for entry in book.iter(f"{ns}sheet")
            for key, link_id in entry.items()
            if key.endswith("}id") and (part := worksheets.get(link_id, ""))
        ]

    def _number_formats(self, styles: Element) -> dict[str, str]:
        """A cell's style number to its format code."""
        codes = dict(BUILT_IN)
        for entry in styles.iterfind(f"{self._ns}numFmts/{self._ns}numFmt"):
            codes[int(entry.attrib["numFmtId"])] = entry.get("formatCode", "")
        cell_styles = enumerate(styles.iterfind(f"{self._ns}cellXfs/{self._ns}xf"))
        return {str(index): codes.get(int(style.get("numFmtId", 0)), "") for index, style in cell_styles}

    def _string(self, entry: Element) -> str:
        """Plain text, or the runs of rich text; not the phonetic guides beside them."""
        runs = [entry, *entry.findall(f"{self._ns}r")]
        return _unescape("".join(run.findtext(f"{self._ns}t", "") for run in runs))

    def _fill(self, part: str, cells: Cells) -> None:
        sheet, ns = self._archive.xml(part), self._ns
        cell_tag, value_tag, formula_tag = f"{ns}c", f"{ns}v", f"{ns}f"
        # Programs that cannot calculate save 0 for every formula, and ask for a recalculation on opening.
        placeholders = self._stale and all(
            cell.findtext(value_tag) in (None, "", "0")
            for cell in sheet.iter(cell_tag)
            if cell.find(formula_tag) is not None
        )
        number = 0
        for row in sheet.iterfind(f"{ns}sheetData/{ns}row"):
            number, column = int(row.get("r", number + 1)), -1
            for cell in row:
                reference = cell.get("r")
                column = _position(reference)[1] if reference else column + 1
                if not len(cell):
                    continue
                value, kind = cell.findtext(value_tag), cell.get("t", "n")
                saved = value or kind == "inlineStr" or (kind == "str" and value is not None)
                if cell.find(formula_tag) is not None and (not saved or (placeholders and value == "0")):
                    cells.put_unsaved(number, column)
                elif kind == "e":
                    cells.put_error(number, column, value or "#N/A")
                elif saved:
                    cells.put(number, column, self._shown(cell, kind, value or ""))
        for merged in sheet.iter(f"{ns}mergeCell"):
            corners = merged.attrib["ref"].split(":")
            cells.merge(*_position(corners[0]), _position(corners[-1])[0])

    def _shown(self, cell: Element, kind: str, value: str) -> str:
        code = self._formats.get(cell.get("s", "0"), "")
        if kind == "s":
            return show_text(self._strings[int(value)], code)
        if kind == "inlineStr":
            return show_text("".join(map(self._string, cell.findall(f"{self._ns}is"))), code)
        if kind == "str":
            return show_text(_unescape(value), code)
        if kind == "b":
            return "TRUE" if value in _TRUE else "FALSE"
        if kind == "d":
            moment = datetime.fromisoformat(value if "-" in value[:5] else f"1899-12-30T{value}")
            return show_number(serial_number(moment), code or BUILT_IN[14])[0]
        text, is_date = show_number(float(value), code, from_1904=self._from_1904)
        return text if is_date else shown_number(text, float(value))


def _unescape(text: str) -> str:
    return clean(_ESCAPE.sub(lambda match: chr(int(match[1], 16)), text) if "_x" in text else text)


def _position(reference: str) -> tuple[int, int]:
    """B7 is row 7, column 1."""
    match = _REFERENCE.fullmatch(reference)
    if not match:
        raise ValueError(reference)
    column = 0
    for letter in match[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(match[2]), column - 1
