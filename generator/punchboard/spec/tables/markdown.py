"""The pipe tables of a Markdown file. Each goes by the heading above it, as a sheet does by its name."""

import re
from functools import partial

from punchboard.core.decoding import decode
from punchboard.core.diagnostics import GameError, error
from punchboard.spec.origin import Origin
from punchboard.spec.tables.cells import check_cells, tidy, too_many_rows
from punchboard.spec.tables.from_grid import table_from_grid
from punchboard.spec.tables.grid import Grid
from punchboard.spec.tables.header import MOST_ROWS, Row
from punchboard.spec.tables.source import SheetReader, TableSource

_RULE = re.compile(r":?-+:?")
_PIPE = re.compile(r"(?<!\\)\|")
_HEADING = re.compile(r" {0,3}#{1,6} +(\S.{0,200})")
_BREAK = re.compile(r"<br */?>", re.IGNORECASE)
#: A heading in bold is still that heading.
_BOLD = re.compile(r"(\*\*|__)(.+)\1")


def sheets(source: TableSource) -> list[SheetReader]:
    text, encoding = decode(source.data, source.name, source.options.encoding)
    lines = tidy(text).split("\n")
    check_cells(text.count("|"), source.at())
    tables: dict[str, list[Row]] = {}
    rows: list[Row] | None = None
    heading, fenced = "", False
    for number, line in enumerate(lines, 1):
        fenced ^= line.lstrip().startswith(("```", "~~~"))
        if rows is not None and "|" in line:
            if any(cells := _cells(line)):
                rows.append((number, cells))
            if len(rows) > MOST_ROWS:
                raise too_many_rows(source.at(number))
        elif (
            not fenced and number > 1 and "|" in lines[number - 2] and "-" in line and _is_rule(_cells(line))
        ):
            header = [
                match[2] if (match := _BOLD.fullmatch(cell)) else cell for cell in _cells(lines[number - 2])
            ]
            name = heading if heading and heading not in tables else f"{heading or 'Table'} {len(tables) + 1}"
            rows = tables[name] = [(number - 1, header)] * any(header)
        else:
            rows = None
            if not fenced and (match := _HEADING.match(line)):
                heading = match[1].strip("# ")
    if not tables:
        hint = "write `| Name | Text |`, then `|---|---|`, and then a row for each item"
        raise GameError(error("bad-table", "this Markdown file holds no table", source.at(), hint))
    origin = Origin("markdown", encoding=encoding, separator="|")
    named: dict[str | None, list[Row]] = {
        name if len(tables) > 1 else None: rows for name, rows in tables.items()
    }
    return [
        SheetReader(name, partial(table_from_grid, Grid(rows, origin._replace(sheet=name))))
        for name, rows in named.items()
    ]


def _cells(line: str) -> list[str]:
    """The blank before a first pipe stays, so that a column's number counts the pipes before it."""
    return [_BREAK.sub("\n", cell.replace("\\|", "|")).strip() for cell in _PIPE.split(line)]


def _is_rule(cells: list[str]) -> bool:
    return len(cells) > 1 and any(cells) and all(map(_RULE.fullmatch, filter(None, cells)))
