"""Excel workbooks.

The XML is read directly. Libraries give either a formula or its saved value, so an unsaved one looks
blank, and they expand merged ranges cell by cell before any limit can apply.
"""

import re
from datetime import datetime
from functools import cached_property, partial
from xml.etree.ElementTree import Element

from punchboard.spec.tables.archive import Archive
from punchboard.spec.tables.cells import clean
from punchboard.spec.tables.date_format import serial_number
from punchboard.spec.tables.grid import Formatted
from punchboard.spec.tables.number_format import BUILT_IN, show_number, show_text
from punchboard.spec.tables.runs import Look, Run, formatted
from punchboard.spec.tables.source import SheetReader, TableSource
from punchboard.spec.tables.workbook import Cells, Worksheet, shown_number, workbook_sheets
from punchboard.spec.tables.xlsx_pictures import cell_pictures, floating_pictures

_REFERENCE = re.compile(r"\$?([A-Z]{1,3})\$?([0-9]{1,7})")
_ESCAPE = re.compile(r"_x((?![dD][89a-fA-F])[0-9a-fA-F]{4})_")
_TRUE = ("1", "true")
_PLAIN = Look()


def sheets(source: TableSource) -> list[SheetReader]:
    return workbook_sheets(source, "xlsx", lambda archive: _Workbook(archive).sheets)


class _Workbook:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        found = (link.part for link in archive.links("").values() if link.kind == "officeDocument")
        book = archive.xml(book_part := next(found, "xl/workbook.xml"))
        if not book.tag.endswith("workbook"):
            raise ValueError(book.tag)
        # Strict and transitional files differ only in their namespace.
        self._ns = ns = book.tag.removesuffix("workbook")
        self._from_1904 = any(pr.get("date1904") in _TRUE for pr in book.findall(f"{ns}workbookPr"))
        self._stale = any(pr.get("fullCalcOnLoad") in _TRUE for pr in book.findall(f"{ns}calcPr"))
        self._strings: list[str] = []
        self._formats: dict[str, str] = {}
        #: The shared strings that are made of runs, by number.
        self._runs: dict[int, Element] = {}
        self._looks: dict[str, Look] = {}
        self._links = archive.links(book_part)
        worksheets = {key: link.part for key, link in self._links.items() if link.kind == "worksheet"}
        if not self._links:
            raise LookupError(book_part)
        for kind, part in self._links.values():
            if kind == "sharedStrings":
                entries = archive.xml(part)
                self._strings = [self._string(entry) for entry in entries]
                self._runs = {n: entry for n, entry in enumerate(entries) if entry.find(f"{ns}r") is not None}
            elif kind == "styles":
                self._formats = self._number_formats(styles := archive.xml(part))
                self._looks = self._cell_looks(styles)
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

    def _cell_looks(self, styles: Element) -> dict[str, Look]:
        """A cell's style number to the look of its font."""
        fonts = dict(enumerate(map(self._look, styles.iterfind(f"{self._ns}fonts/{self._ns}font"))))
        cell_styles = enumerate(styles.iterfind(f"{self._ns}cellXfs/{self._ns}xf"))
        return {str(index): fonts.get(int(style.get("fontId", 0)), Look()) for index, style in cell_styles}

    def _look(self, font: Element) -> Look:
        marks = (font.find(self._ns + tag) for tag in ("b", "i", "strike"))
        return Look(*(mark is not None and mark.get("val", "1") in _TRUE for mark in marks))

    def _formatted(self, cell: Element, kind: str, value: str) -> Formatted | None:
        """A run with no font of its own has the cell's."""
        ns, look = self._ns, self._looks.get(cell.get("s", "0"), _PLAIN)
        entry = (
            self._runs.get(int(value))
            if kind == "s"
            else cell.find(f"{ns}is")
            if kind == "inlineStr"
            else None
        )
        if entry is None or not (runs := entry.findall(f"{ns}r")):
            return Formatted("", struck=True) if look.struck else None
        fonts = ((run, run.find(f"{ns}rPr")) for run in (entry, *runs))
        return formatted(
            Run(_unescaped(run.findtext(f"{ns}t", "")), look if font is None else self._look(font))
            for run, font in fonts
        )

    @cached_property
    def _cell_pictures(self) -> dict[str, str]:
        return cell_pictures(self._archive, self._links)

    def _string(self, entry: Element) -> str:
        """Plain text, or the runs of rich text; not the phonetic guides beside them."""
        runs = [entry, *entry.findall(f"{self._ns}r")]
        return clean(_unescaped("".join(run.findtext(f"{self._ns}t", "") for run in runs)))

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
                elif kind == "e" and cells.looks and (picture := self._cell_pictures.get(cell.get("vm", ""))):
                    cells.pictures.append((number, column, picture))
                elif kind == "e":
                    cells.put_error(number, column, value or "#N/A", cell.findtext(formula_tag, ""))
                elif saved:
                    looks = self._formatted(cell, kind, value or "") if cells.looks else None
                    cells.put(number, column, self._shown(cell, kind, value or ""), looks)
        for merged in sheet.iter(f"{ns}mergeCell"):
            corners = merged.attrib["ref"].split(":")
            cells.merge(*_position(corners[0]), _position(corners[-1])[0])
        if cells.looks:
            cells.pictures += floating_pictures(self._archive, part, sheet)
            for entry in sheet.iterfind(f"{ns}cols/{ns}col"):
                if entry.get("hidden") in _TRUE:
                    cells.hide(int(entry.get("min", 1)) - 1, int(entry.get("max", 0)) - 1)

    def _shown(self, cell: Element, kind: str, value: str) -> str:
        code = self._formats.get(cell.get("s", "0"), "")
        if kind == "s":
            return show_text(self._strings[int(value)], code)
        if kind == "inlineStr":
            return show_text("".join(map(self._string, cell.findall(f"{self._ns}is"))), code)
        if kind == "str":
            return show_text(clean(_unescaped(value)), code)
        if kind == "b":
            return "TRUE" if value in _TRUE else "FALSE"
        if kind == "d":
            moment = datetime.fromisoformat(value if "-" in value[:5] else f"1899-12-30T{value}")
            return show_number(serial_number(moment), code or BUILT_IN[14])[0]
        text, is_date = show_number(float(value), code, from_1904=self._from_1904)
        return text if is_date else shown_number(text, float(value))


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text) if "_x" in text else text


def _position(reference: str) -> tuple[int, int]:
    """B7 is row 7, column 1."""
    match = _REFERENCE.fullmatch(reference)
    if not match:
        raise ValueError(reference)
    column = 0
    for letter in match[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(match[2]), column - 1
