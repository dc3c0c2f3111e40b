"""A translation's CSV file, as spreadsheets save it and as `translate` writes it."""

import csv
import io
import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from punchboard.core import limits
from punchboard.core.decoding import decode
from punchboard.core.diagnostics import GameError, Place, error

COLUMNS = ("source", "translation", "used_by")
#: Stands in `used_by` of a translation whose source has left the game.
SET_ASIDE = "(no longer used)"
#: What a spreadsheet would run as a formula gets an apostrophe, and so does what looks as if it had one.
_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[-=+@＝＋－＠])")


class Row(NamedTuple):
    #: By column, with any that the translator added.
    cells: Mapping[str, str]
    place: Place

    @property
    def source(self) -> str:
        return tidied(self.cells.get("source", ""))

    @property
    def translation(self) -> str:
        return tidied(self.cells.get("translation", ""))

    @property
    def context(self) -> str:
        return self.cells.get("context", "").strip()


class TranslationTable(NamedTuple):
    #: Each column's name, and its heading as typed.
    columns: Mapping[str, str] = dict(zip(COLUMNS, COLUMNS, strict=True))
    rows: Sequence[Row] = ()
    separator: str = ","


def tidied(text: str) -> str:
    """One spelling for what editors and spreadsheets change without being asked."""
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n")).strip()


def read_table(data: bytes, file: str) -> TranslationTable:
    text = decode(data, file)[0]
    if not text.strip():
        return TranslationTable()
    separator = max(",;\t", key=text.lstrip().partition("\n")[0].count)
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, strict=True)
    records, line = [], 1
    try:
        for record in reader:
            records += [(record, Place(file, line))] if any(map(str.strip, record)) else []
            line = reader.line_num + 1
            if len(records) > limits.TABLE_ROWS:
                raise limits.exceeded(
                    "this translation", limits.TABLE_ROWS, "rows", Place(file, line), "split the game"
                )
    except csv.Error:
        hint = 'close its quote, and write a quote inside a cell as ""; or save the file from a spreadsheet'
        raise _fault("this row cannot be read", Place(file, line), hint) from None
    (headings, top), *body = records or [([], Place(file, 1))]
    names = ["_".join(heading.lower().split()) for heading in headings]
    if names.count("source") != 1 or names.count("translation") != 1:
        hint = "start it with the row `source,translation,used_by`"
        raise _fault("a translation needs one column `source` and one `translation`", top, hint)
    names = [name if name and names.index(name) == n else f"column {n}" for n, name in enumerate(names)]
    for record, place in body:
        if any(map(str.strip, record[len(names) :])):
            hint = f"put quotes around a cell that holds a `{separator}`, or give the column a heading"
            raise _fault("this row has more cells than there are columns", place, hint)
    rows = [Row(dict(zip(names, map(_unguarded, record), strict=False)), place) for record, place in body]
    return TranslationTable(dict(zip(names, headings, strict=True)), rows, separator)


def _fault(message: str, place: Place, hint: str) -> GameError:
    return GameError(error("bad-translation", message, place, hint))


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def refreshed(table: TranslationTable, sources: Mapping[str, Sequence[str]]) -> TranslationTable:
    """A row for each source, with its uses. No row that anyone typed in is dropped: it goes to the end."""
    known: dict[str, list[Row]] = {}
    for row in table.rows:
        known.setdefault(row.source, []).append(row)
    rows = []
    for source, uses in sources.items():
        own = known.pop(source, [])
        if not any(not row.context for row in own) and not _covered(own, uses):
            own.insert(0, Row({"source": source}, Place("")))
        used_by = "; ".join(uses[:6]) + ("; …" if uses[6:] else "")
        rows += [row._replace(cells={**row.cells, "used_by": used_by}) for row in own]
    for row in (row for own in known.values() for row in own):
        if any(cell.strip() for name, cell in row.cells.items() if name not in ("source", "used_by")):
            rows.append(row._replace(cells={**row.cells, "used_by": SET_ASIDE}))
    return table._replace(
        columns={**table.columns, "used_by": table.columns.get("used_by", "used_by")}, rows=rows
    )


def contexts(use: str) -> tuple[str, ...]:
    """What `context` may say to mean this use, the most exact first: `cards.type`, `type`, `cards`."""
    return (use, *reversed(use.split(".", 1)))


def _covered(rows: Sequence[Row], uses: Sequence[str]) -> bool:
    return all(any(row.context in contexts(use) for row in rows) for use in uses)


def table_bytes(table: TranslationTable) -> bytes:
    """With a byte order mark, without which Excel garbles UTF-8."""
    buffer = io.StringIO()
    writer = csv.writer(buffer, delimiter=table.separator, lineterminator="\n")
    lines = (
        [row.cells.get(name, "").replace("\r\n", "\n").replace("\r", "\n") for name in table.columns]
        for row in table.rows
    )
    for cells in (table.columns.values(), *lines):
        writer.writerow(["'" + cell if _FORMULA.match(cell) else cell for cell in cells])
    return buffer.getvalue().encode("utf-8-sig", "replace")
