"""The steps from a grid of cells to a bare table's items."""

from collections.abc import Collection, Mapping

from punchboard.core.diagnostics import warning
from punchboard.core.values import field_name, read_number
from punchboard.spec.columns.contents import Contents
from punchboard.spec.columns.words import means
from punchboard.spec.model import Table
from punchboard.spec.origin import HIDDEN
from punchboard.spec.quantity import heads_quantity
from punchboard.spec.tables.cells import column_letters
from punchboard.spec.tables.grid import Grid, make_table, pad, under_header, without_overflow
from punchboard.spec.tables.guess.comments import comments
from punchboard.spec.tables.guess.headings import header_position, is_lower_header, with_groups
from punchboard.spec.tables.guess.sections import later_headers, realign
from punchboard.spec.tables.guess.side_columns import STRAY, side_columns
from punchboard.spec.tables.guess.stray_separators import Mender
from punchboard.spec.tables.header import Columns, Row, default_columns, name_columns
from punchboard.spec.tables.rows import RowJudge
from punchboard.spec.tables.skipped import account_for
from punchboard.spec.tables.source import TableSource


def guessed_table(grid: Grid, source: TableSource) -> Table:
    return _Reading(grid, source).table()


def _by_column(headings: list[str]) -> dict[int, str]:
    return {index: heading for index, heading in enumerate(headings) if heading}


class _Reading:
    def __init__(self, grid: Grid, source: TableSource) -> None:
        self._grid, self._source, self._options = grid, source, source.options
        self._width = grid.width(source)
        #: The code of each line that is no item.
        self._verdicts: dict[int, str] = {}
        #: Why a column is kept off the cards, by its index.
        self._aside = dict.fromkeys(grid.hidden, HIDDEN)
        self._start = header_position(grid.rows, source)
        self._line = grid.rows[self._start or 0][0]
        self._body = grid.rows[0 if self._start is None else self._start + 1 :]

    def table(self) -> Table:
        self._leave_out(dict.fromkeys(comments(self._body), "comment"))
        columns = self._unheaded_columns() if self._start is None else self._headed_columns(self._start)
        origin = self._grid.origin._replace(numbers={name: index + 1 for name, (index, _) in columns.items()})
        self._apply_formatting(columns)
        if self._start is not None and (later := self._later_headers(columns)):
            origin = origin._replace(sections=realign(columns, self._body, set(later), self._source))
            self._leave_out(dict.fromkeys(later, "header"))
        self._judge_rows(columns)
        aside = {name: self._aside[index] for name, (index, _) in columns.items() if index in self._aside}
        origin = origin._replace(left_out=account_for(self._verdicts, self._source), aside=aside)
        origin = origin._replace(kept=frozenset(filter(self._options.keeps, dict(self._body))))
        return make_table(self._line, columns, self._body, origin, self._source)

    def _leave_out(self, verdicts: Mapping[int, str]) -> None:
        if found := {line: code for line, code in verdicts.items() if not self._options.keeps(line)}:
            self._verdicts |= found
            self._body = [row for row in self._body if row[0] not in found]

    def _given_role(self, index: int, heading: str) -> str | None:
        names = (str(index + 1), field_name(heading))
        return next((role for key, role in self._options.roles if field_name(key) in names), None)

    def _unheaded_columns(self) -> Columns:
        self._place_pictures([""] * self._width)
        used = pad(self._body, self._width)
        columns = default_columns(used)
        cells = [
            Contents(row[index] for _, row in self._body[:200]) for index, _ in list(columns.values())[:2]
        ]
        if all(not (column.numeric or column.pictures) for column in cells):
            return columns
        # `--count name` has always been a way to count by the first column.
        renamed = self._options.header or any(key.isdigit() for key, _ in self._options.roles)
        return {
            f"column_{index + 1}" if renamed else name: (index, f"Column {index + 1}")
            for name, (index, _) in columns.items()
        }

    def _headed_columns(self, start: int) -> Columns:
        rows, source = self._grid.rows, self._source
        self._verdicts |= dict.fromkeys((line for line, _ in rows[:start]), "title")
        self._verdicts |= (under := under_header(rows[start], self._body, source))
        self._body = [row for row in self._body if row[0] not in under]
        headings = rows[start][1]
        if (separator := self._grid.origin.separator) and self._width > len(headings):
            self._check_overflow(headings, separator)
        pad(self._body, self._width)
        headings = [*headings, *[""] * (self._width - len(headings))]
        if is_lower_header(headings, self._body) and not self._options.keeps(self._body[0][0]):
            headings = with_groups(headings, self._body[0][1], self._body[1:], fall_back=True)
            self._leave_out({self._body[0][0]: "header"})
        elif start and rows[start - 1][0] >= self._line - 2:
            headings = with_groups(rows[start - 1][1], headings, self._body, fall_back=False)
        for index, cell in self._grid.formatted.get(self._line, {}).items():
            if cell.struck and not cell.text:
                self._aside[index] = "Its heading is struck out."
        self._place_pictures(headings)
        return self._named(headings)

    def _check_overflow(self, headings: list[str], separator: str) -> None:
        """Each row is held against the header above it, since a later one may be wider."""
        pad(padded := [(line, [*cells]) for line, cells in self._body], self._width)
        later = set(later_headers(_by_column(headings), padded))
        sections: list[tuple[int, list[Row]]] = [(len(headings), [])]
        for row in self._body:
            if row[0] in later:
                sections += [(len(row[1]), [row]), (len(row[1]), [])]
            else:
                sections[-1][1].append(row)
        if self._grid.text:
            mender = Mender(self._grid.text.split("\n"), separator, self._source)
            sections = [(width, mender.mend(width, rows)) for width, rows in sections]
            self._grid = self._grid._replace(origin=self._grid.origin._replace(joined=mender.joined))
        self._body = [
            row for width, rows in sections for row in without_overflow(width, rows, separator, self._source)
        ]

    def _named(self, headings: list[str]) -> Columns:
        """Columns that stay off the cards need neither a heading nor one of their own."""
        later = later_headers(_by_column(headings), self._body)
        body = [row for row in self._body if not later or row[0] < later[0]]
        used = pad(body, self._width)
        self._aside = side_columns(headings, body, used) | self._aside
        given = {index: self._given_role(index, heading) for index, heading in enumerate(headings)}
        self._aside = {index: why for index, why in self._aside.items() if given.get(index) in (None, "none")}
        for index in (index for index, why in self._aside.items() if why == STRAY and not given[index]):
            message = f"column {column_letters(index)} has no heading and few values, so it is not printed"
            hint = f"to print it, give it a heading, or {self._options.say_role(index + 1, 'line')}"
            fault = warning("unnamed-column", message, self._source.at(self._line), hint)
            self._source.report.add(fault, group=(self._source.name, STRAY), subject=column_letters(index))
        numbered = [index for index in given if self._given_role(index, "")]
        spare = {*self._aside, *numbered, *(index for index, filled in enumerate(used) if not filled)}
        return name_columns((self._line, headings), used, self._source, spare | self._twins(headings, spare))

    def _twins(self, headings: list[str], spare: Collection[int]) -> set[int]:
        """The columns that repeat a heading. Two of names may be two tables, which is for the user to say."""
        first: dict[str, int] = {}
        twins = set()
        for index, heading in enumerate(headings):
            name = field_name(heading)
            if (
                name
                and index not in spare
                and first.setdefault(name, index) != index
                and not means(heading, "title")
            ):
                twins.add(index)
                earlier, letters = column_letters(first[name]), column_letters(index)
                message = f"`{heading}` heads columns {earlier} and {letters}, and both are read"
                hint = f"rename one, or to leave the second out, {self._options.say_role(index + 1, 'none')}"
                fault = warning("repeated-column", message, self._source.at(self._line), hint)
                self._source.report.add(
                    fault, group=(self._source.name, "twins"), subject=f"`{heading}` in {letters}"
                )
        return twins

    def _place_pictures(self, headings: list[str]) -> None:
        """Each goes in the cell that it lies in, or else in a column for pictures. `headings` may grow."""
        if not self._grid.pictures:
            return
        rows, used, spill = dict(self._body), pad(self._body, self._width), None
        for line, index, name in self._grid.pictures:
            if line <= self._line and self._start is not None:
                continue  # a logo
            if (
                index >= len(used)
                or not headings[index]
                or (used[index] and not means(headings[index], "art"))
            ):
                if line not in rows:
                    continue
                if spill is None:
                    spill, self._width = self._width, self._width + 1
                    headings.append("Picture" if "picture" not in map(field_name, headings) else "")
                    pad(self._body, self._width)
                index = spill
            if line not in rows and line not in self._verdicts:
                self._body.append((line, rows.setdefault(line, [""] * self._width)))
            if line in rows:
                rows[line][index] = name
        self._body.sort()

    def _apply_formatting(self, columns: Columns) -> None:
        """A row is struck out if its name is. Other struck-out words leave their cells."""
        shown = [(index, heading) for index, heading in columns.values() if index not in self._aside]
        names = [index for index, heading in shown if means(heading, "title")]
        struck_rows = {}
        for line, cells in self._body if self._grid.formatted else ():
            formatted = self._grid.formatted.get(line, {})
            gone = [index for index, cell in formatted.items() if cell.struck and not cell.text]
            worded = [index for index, _ in shown if cells[index] and read_number(cells[index]) is None]
            first = names[:1] if names and cells[names[0]] else worded or [n for n, _ in shown if cells[n]]
            if first and all(index in gone for index in first):
                struck_rows[line] = "struck-out"
                continue
            for index, cell in formatted.items():
                if cell.struck and self._options.keeps(line):
                    continue
                cells[index] = cell.text
                if cell.struck and index not in self._aside and "struck-out" not in self._options.leave_out:
                    self._say_struck(line, index)
        self._leave_out(struck_rows)

    def _say_struck(self, line: int, index: int) -> None:
        name = f"{column_letters(index)}{line}"
        keep = self._options.say_keep(line)
        message, hint = (
            f"cell {name} has struck-out text, which is not printed",
            f"delete it, or to print it {keep}",
        )
        fault = warning("struck-out", message, self._source.at(line), hint)
        self._source.report.add(fault, group=self._source.name, subject=name)

    def _shown(self, columns: Columns) -> dict[int, str]:
        """The headings of the table proper, by column. A hidden column is still a part of it."""
        return {index: h for index, h in columns.values() if self._aside.get(index, HIDDEN) == HIDDEN}

    def _later_headers(self, columns: Columns) -> list[int]:
        return [
            line for line in later_headers(self._shown(columns), self._body) if not self._options.keeps(line)
        ]

    def _judge_rows(self, columns: Columns) -> None:
        headings = self._shown(columns)
        if len(headings) < len(columns) or self._grid.formatted:
            self._leave_out(
                {line: "side" for line, cells in self._body if not any(cells[n] for n in headings)}
            )
        roles = {index: self._given_role(index, heading) for index, heading in headings.items()}
        quantities: Collection[int] = [index for index, role in roles.items() if role == "count"] or [
            index for index, heading in headings.items() if heads_quantity(heading) and not roles[index]
        ]
        kept = {line for line, _ in self._body if self._options.keeps(line)}
        judge = RowJudge(self._body, headings, quantities, kept)
        self._leave_out(judge.verdicts)
        for line in judge.doubts:
            keep = self._options.say_keep(line)
            message = "this row is printed, but its quantity may be a sum that is out of date"
            hint = f"if it is a sum, delete it; if it is an item, {keep}"
            self._source.report.add(warning("unclear-row", message, self._source.at(line), hint))
