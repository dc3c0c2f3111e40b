"""CSV, TSV and TXT files."""

import csv
import io

from punchboard.spec.model import Table
from punchboard.spec.tables.cells import tidy
from punchboard.spec.tables.grid import table_from_rows
from punchboard.spec.tables.source import Source


def read(source: Source) -> Table:
    text = tidy(source.data.decode(source.options.encoding or "utf-8", "replace"))
    separator = source.options.separator or max(",;\t|", key=text.partition("\n")[0].count)
    reader = csv.reader(io.StringIO(text), delimiter=separator)
    rows, line = [], 1
    for cells in reader:
        if any(cells):
            rows.append((line, [cell.strip() for cell in cells]))
        line = reader.line_num + 1
    return table_from_rows(rows, source)
