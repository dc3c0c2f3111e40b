"""CSV, TSV and TXT files."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from punchboard.core.decoding import decode
from punchboard.core.diagnostics import GameError, error, warning
from punchboard.core.patterns import regex
from punchboard.core.values import quote
from punchboard.spec.model import Table
from punchboard.spec.origin import Origin
from punchboard.spec.tables.cells import ERROR_VALUE, check_cells, tidy, too_many_rows, unwrapped
from punchboard.spec.tables.from_grid import table_from_grid
from punchboard.spec.tables.grid import Grid
from punchboard.spec.tables.header import MOST_ROWS, Row, known_headings, usual_headings
from punchboard.spec.tables.separator import find_separator, named_separator
from punchboard.spec.tables.source import SheetReader, TableSource

_SEP_LINE = regex(r'"?sep=([^\w\n"])"?[,;\t ]*(?=\n|\Z)', re.IGNORECASE)
_NOT_A_TABLE = regex(r"\s*(<!doctype html|<html|<\?xml|%PDF-|\{\\rtf)", re.IGNORECASE)
#: Splits nothing, since `_tidied` takes it out: the separator of a file with one column.
_NO_SEPARATOR = "\x1a"


def sheets(source: TableSource) -> list[SheetReader]:
    return [SheetReader(None, _read)]


def _decoded(source: TableSource) -> tuple[str, str]:
    try:
        text, encoding = decode(source.data, source.name, source.options.encoding)
    except GameError as refusal:
        from punchboard.spec.tables.alphabets import evident_encoding

        guess = source.options.guess and not source.options.encoding
        is_text = refusal.diagnostics[0].code == "bad-encoding"
        if not (guess and is_text and (evident := evident_encoding(source))):
            raise
        return decode(source.data, source.name, evident)
    if encoding == "windows-1252" and not source.options.encoding:
        from punchboard.spec.tables.alphabets import likelier_encoding

        if likelier := likelier_encoding(text, source):
            return decode(source.data, source.name, likelier)
    return text, encoding


def _read(source: TableSource) -> Table | None:
    text, encoding = _decoded(source)
    text, origin = _tidied(text, source), Origin("text", encoding=encoding)
    separator: str | None = None
    if declared := _SEP_LINE.match(text):
        separator, text = named_separator(declared[1], source), text[declared.end() :]
    if source.options.separator:
        separator = named_separator(source.options.separator, source)
    separator = separator or find_separator(text, source) or _NO_SEPARATOR
    lines = text.count("\n") + (not text.endswith("\n"))
    check_cells(text.count(separator) + lines, source.at())
    if separator == _NO_SEPARATOR and source.path.suffix.lower() == ".txt":
        return _read_list(text, source, origin)
    unclosed: list[tuple[int, str]] = []
    try:
        rows = _limited(_split(text, separator), source)
    except csv.Error:
        rows = _limited(_split_untidy(text, separator, source, unclosed), source)
    widths = {line: len(cells) for line, cells in rows} if unclosed else {}
    if rows and '"' in text:
        _check_swallowed_rows(rows, lines, separator, source)
    if "#" in text and ERROR_VALUE.search(text):
        _check_error_values(rows, source)
    grid = Grid(rows, origin._replace(separator=separator.strip(_NO_SEPARATOR)), text=text)
    table = None
    try:
        return (table := table_from_grid(grid, source))
    finally:
        # Had the quote been meant to run over several lines, some row would now be short.
        harmless = bool(unclosed and source.options.guess and table and _all_rows_whole(table, widths))
        for line, cell in unclosed:
            message, at = (
                f"the quote that opens {quote(cell[1:])} is not closed at the end of its cell",
                source.at(line),
            )
            hint = 'close it, and double each quote inside the cell: "say ""hello"""'
            said = (
                warning("unclosed-quote", message, at, hint)
                if harmless
                else error("unclosed-quote", message, at, hint)
            )
            source.report.add(said, group=source.name, subject=f"line {line}")


def _all_rows_whole(table: Table, widths: dict[int, int]) -> bool:
    lines = (table.place.line or 0, *(item.place.line or 0 for item in table.items))
    found = {widths[line] - len(table.origin.joined.get(line, ())) for line in lines}
    return len(found) == 1 and min(found) > 1


def _tidied(text: str, source: TableSource) -> str:
    # Old exports pad cells with NUL and end with Ctrl-Z.
    text = tidy(text).replace("\0", "").replace("\x1a", "")
    if _NOT_A_TABLE.match(text):
        message = "this file is a web page or a document, not a table"
        raise GameError(error("bad-table", message, source.at(1), "export the table as CSV or XLSX"))
    if text.startswith("```"):  # Pasted with its Markdown fence. The lines stay, to keep their numbers.
        text = re.sub(r"\A```\w*|(?<=\n)```\s*\Z", "", text)
    return text


def _read_list(text: str, source: TableSource, origin: Origin) -> Table | None:
    """One item a line, quotes and all. A list seldom has a header, so only a usual heading is one."""
    lines = enumerate(map(str.strip, text.split("\n")), 1)
    rows = _limited(((number, [line]) for number, line in lines if line), source)
    options, count = source.options, known_headings if source.options.guess else usual_headings
    header = options.header and bool(options.header_row or (rows and count(rows[0][1])))
    return table_from_grid(Grid(rows, origin), source._replace(options=options._replace(header=header)))


def _limited(rows: Iterator[Row], source: TableSource) -> list[Row]:
    kept = list(islice(rows, MOST_ROWS))
    if next(rows, None):
        raise too_many_rows(source.at())
    return kept


def _split(text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    for raw in reader:
        cells = list(map(str.strip, raw))
        if any(cells):
            yield line, cells
        line = reader.line_num + 1


def _split_untidy(
    text: str, separator: str, source: TableSource, unclosed: list[tuple[int, str]]
) -> Iterator[Row]:
    """Split what `csv` refuses. Its lenient mode would drop quotes and run rows together in silence.

    `unclosed` gains the line and text of each cell whose quote is not closed.
    """
    mark = re.escape(separator)
    pattern = rf'(?: *+"((?:[^"]++|"")*+)" *|([^{mark}\n]*+))({mark}|\n)'
    cells: list[str] = []
    first = line = 1
    for match in re.finditer(pattern, text + "\n"):
        quoted, plain, end = match.groups()
        if quoted is None:
            cells.append(plain := plain.strip())
            if plain.startswith('"') and plain.count('"') % 2:
                unclosed.append((line, plain))
            elif source.options.guess:
                cells[-1] = unwrapped(plain)
        else:
            cells.append(quoted.replace('""', '"').strip())
            line += quoted.count("\n")
        if end == "\n":
            if any(cells):
                yield first, cells
            first = line = line + 1
            cells = []


def _check_swallowed_rows(rows: list[Row], lines: int, separator: str, source: TableSource) -> None:
    """Two stray quotes make valid CSV in which the rows between them are one cell."""
    if lines == len(rows):
        return
    ends = [line for line, _ in rows[1:]] + [lines + 1]
    tight = re.compile(re.escape(separator) + "(?! )")
    for (line, cells), end in zip(rows, ends, strict=True):
        if end == line + 1 or len(cells) < 2:
            continue
        for index, cell in enumerate(cells):
            if "\n" not in cell or separator not in cell:
                continue
            # Were they rows, each would be whole, and the last would end in this cell's column.
            *between, last = [len(tight.findall(part)) for part in cell.split("\n")[1:]]
            if last == index and all(count == len(cells) - 1 for count in between) and (last or between):
                message = f"a quoted cell runs on to line {line + len(between) + 1}, over what look like rows"
                hint = "if they are rows, close or remove the quote that opens on this line"
                fault = warning("swallowed-rows", message, source.at(line), hint)
                source.report.add(fault, group=source.name, subject=f"line {line}")


def _check_error_values(rows: list[Row], source: TableSource) -> None:
    for line, cells in rows:
        for cell in filter(ERROR_VALUE.fullmatch, cells):
            message = f"a cell reads {cell}, as a failed formula does"
            fault = warning("cell-error", message, source.at(line), "fix the formula in the spreadsheet")
            source.report.add(fault, group=(source.name, cell), subject=f"line {line}")
