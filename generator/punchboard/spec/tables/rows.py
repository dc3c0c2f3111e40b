"""The rows of a table that are no items: filler, sums, headings and notes.

A row is judged by how it differs from the others, and never by a word alone.
"""

import re
from collections.abc import Collection, Mapping
from functools import cached_property
from itertools import islice

from punchboard.core.patterns import regex
from punchboard.core.values import Number, read_number
from punchboard.spec.columns.contents import Contents
from punchboard.spec.columns.words import means, mentioning, plain, words
from punchboard.spec.tables.filler import NOTHING, filler
from punchboard.spec.tables.header import SAMPLE_ROWS, Row, column_of
from punchboard.spec.tables.sums import RunningFigures

_DECORATED = regex(r"[-=*_~–—]{2}.*|.*[-=*_~–—]{2}|.*:|\[.*\]")
_SENTENCE = 30


class RowJudge:
    """`verdicts` gives a code for each line that is no item, and `doubts` the lines that may be none."""

    def __init__(
        self, rows: list[Row], headings: Mapping[int, str], quantities: Collection[int], kept: Collection[int]
    ) -> None:
        """`headings` and `quantities` go by column. The lines in `kept` are items in any case."""
        self._rows, self._headings, self._quantities, self._kept = rows, headings, quantities, kept
        self.verdicts: dict[int, str] = {}
        self.doubts: list[int] = []
        self._name = self._name_column()
        for line in filler(rows, headings, self._name, quantities):
            self._rule(line, "filler")
        self._rows = [row for row in rows if row[0] not in self.verdicts]
        self._figures = RunningFigures(self._rows, self.verdicts)
        if len(self._rows) > 1:
            self._headings_of_sections()
            self._sums_and_notes()

    def _rule(self, line: int, code: str) -> None:
        if line not in self._kept:
            self.verdicts[line] = code

    def _filled(self, cells: list[str]) -> dict[int, str]:
        return {index: cells[index] for index in self._headings if cells[index]}

    def _name_column(self) -> int | None:
        """The column of words that tells rows apart. A deck of numbers has none."""
        likely = sorted(self._headings, key=lambda index: not means(self._headings[index], "title"))
        for index in likely[:30]:
            column = column_of(index, self._rows)
            worded = sum(read_number(text) is None for text in column.texts)
            numbering = means(self._headings[index], "row-number")
            if 2 * worded > len(column.texts) and not (column.yes_no or numbering):
                return index
        return None

    def _nameless(self, cells: list[str]) -> bool:
        return self._name is not None and not cells[self._name]

    @cached_property
    def _labels(self) -> set[str]:
        """The cells that speak of a sum or an average."""
        columns = {*islice(self._headings, 3), self._name, *(index - 1 for index in self._quantities)}
        texts = {cells[index] for index in self._headings if index in columns for _, cells in self._rows}
        return mentioning(texts, "sum", "average")

    def _is_lone(self, cells: list[str]) -> bool:
        return len(self._filled(cells)) == 1

    @cached_property
    def _usual(self) -> list[int]:
        """The columns that nearly every ordinary row fills."""
        rows = [row for row in self._rows[:SAMPLE_ROWS] if self._labels.isdisjoint(row[1])]
        full = [row for row in rows if not self._is_lone(row[1]) and not self._nameless(row[1])]
        rows = full if 3 * len(full) >= len(rows) else rows
        # In a short table, the odd rows at its foot would weigh too much.
        top = rows[: max(3, -(-len(rows) * 3 // 5))]
        return [
            index
            for index in self._headings
            if column_of(index, rows).filled >= 0.8 or (len(rows) < 20 and column_of(index, top).filled == 1)
        ]

    def _missing(self, cells: list[str]) -> int:
        return sum(not cells[index] for index in self._usual)

    def _after_gap(self, position: int) -> bool:
        if not position:
            return False
        line, cells = self._rows[position - 1]
        return self._rows[position][0] > line + 1 + sum(cell.count("\n") for cell in cells)

    def _headings_of_sections(self) -> None:
        """A name alone in its row, over full ones. One such row is an item, unless it is set off."""
        rows, first, width = self._rows, {*islice(self._headings, 1), self._name}, len(self._headings)
        found = [
            position
            for position, (_, cells) in enumerate(rows[:-1])
            if cells.count("") >= width - 1 > 0
            and len(filled := self._filled(cells)) == 1
            and all(index in first and read_number(cell) is None for index, cell in filled.items())
            and not self._is_lone(rows[position + 1][1])
        ]
        regular = len(found) > 1 and found[0] == 0 and 2 * len(found) <= len(rows)
        for position in found:
            line, cells = rows[position]
            (text,) = self._filled(cells).values()
            missing = self._missing(cells)
            set_off = _DECORATED.fullmatch(text) or (self._after_gap(position) and missing > 1)
            shouted = text.isupper() and not any(map(str.isupper, rows[position + 1][1][: width + 1]))
            if missing and (
                set_off or ((regular or shouted) and missing > 1) or (shouted and len(found) > 1)
            ):
                self._rule(line, "heading")

    def _sums_and_notes(self) -> None:
        rows, labels = self._rows, self._labels
        foot, all_named, summed = self._foot(), True, False
        for position, (line, cells) in enumerate(rows):
            nameless = self._nameless(cells)
            last = position >= foot or position == len(rows) - 1
            if line in self.verdicts or not (nameless or last or (labels and not labels.isdisjoint(cells))):
                summed = False
                continue
            code = self._kind(position, all_named=all_named, last=last, summed=summed)
            if code is None and position >= foot and self._is_note(position, foot, summed=summed):
                code = "note"
            if code:
                self._rule(line, code)
            all_named = all_named and (bool(code) or not nameless)
            summed = code in ("sum", "average") or (summed and bool(code))

    def _foot(self) -> int:
        """Where the rows start that end the table and are unlike its items."""
        position = len(self._rows)
        while position > max(len(self._rows) - 40, 1):
            cells = self._rows[position - 1][1]
            if self._labels.isdisjoint(cells) and not self._missing(cells):
                break
            position -= 1
        return position

    def _is_note(self, position: int, foot: int, *, summed: bool) -> bool:
        """A remark or a tally, below a sum or an empty line."""
        cells = self._rows[position][1]
        missing, filled = self._missing(cells), self._filled(cells)
        if not missing or not (summed or any(map(self._after_gap, range(foot, position + 1)))):
            return False
        if (
            self._nameless(cells)
            and missing == len(self._usual) > 1
            and filled.keys().isdisjoint(self._quantities)
        ):
            return True  # such as a legend, with nothing of what every item has
        numbers = [index for index, cell in filled.items() if read_number(cell) is not None]
        texts = {index: cell for index, cell in filled.items() if index not in numbers}
        if len(texts) != 1:
            return not texts and summed and all(index not in self._quantities for index in numbers)
        ((place, text),) = texts.items()
        if not numbers:
            return len(text) > _SENTENCE or bool(_DECORATED.fullmatch(text)) or summed
        above = {index: column_of(index, self._rows[:foot]) for index in islice(self._headings, 30)}
        # "Weapons 12" tallies the rows whose type is "Weapon".
        kinds = {
            kind.casefold()
            for n, column in above.items()
            if n != place or n != self._name
            for kind in column.distinct
        }
        if not {text.casefold().rstrip(":"), text.casefold().rstrip("s:")}.isdisjoint(kinds):
            return (
                place == self._name
                or missing > 1
                or summed
                or any(self._among_words(n, above) for n in numbers)
            )
        if any(index in self._quantities for index in numbers):
            return False
        return any(self._among_words(index, above) for index in numbers) or (summed and missing > 1)

    def _among_words(self, index: int, above: Mapping[int, Contents]) -> bool:
        column = above.get(index)
        return (
            column is not None
            and column.filled > 0.5
            and all(read_number(t) is None for t in column.distinct)
        )

    def _kind(self, position: int, *, all_named: bool, last: bool, summed: bool) -> str | None:
        """`sum` or `average`, if the row is one. With `summed`, the row above was."""
        line, cells = self._rows[position]
        filled = {index: cell for index, cell in self._filled(cells).items() if not NOTHING.fullmatch(cell)}
        numbers = {index: n for index, cell in filled.items() if (n := read_number(cell)) is not None}
        texts = [cell for index, cell in filled.items() if index not in numbers]
        labels = [text for text in texts if text in self._labels]
        if len(texts) == 1 and labels and not numbers and re.search(r"[:=] *[0-9]", labels[0]):
            return "sum"
        if not numbers or len(texts) - len(labels) > 1 or any(len(text) > 2 * _SENTENCE for text in texts):
            return None
        above = {index: self._figures.above(position, index) for index in numbers}
        adding = [index for index, number in numbers.items() if above[index].add_up_to(number)]
        large = [index for index, number in numbers.items() if number > above[index].largest > 0]
        mean = any(above[index].average_to(number) for index, number in numbers.items())
        counted = [index for index in numbers if index in self._quantities]
        sparse, apart = self._missing(cells) > 0, summed or self._after_gap(position)
        if any(_says_only(label, "sum") for label in labels):
            alone = len(texts) == len(labels)
            return "sum" if adding or (alone and (sparse or (large and (last or apart)))) else None
        if len(texts) == len(labels) and any(_says_only(label, "average") for label in labels):
            derived = mean or bool(adding) or position in numbers.values()
            return "average" if summed or (sparse and last) or (last and apart and derived) else None
        if not texts:
            if self._name is None or not all_named:
                return "sum" if adding and last and sparse and all_named and position > 2 else None
            if adding and set(counted) <= set(adding):
                return "sum"
            if last and not counted and (summed or self._quantities or apart or self._missing(cells) > 1):
                return "average" if mean else "sum" if position in numbers.values() else None
        elif len(texts) == 1 and adding and set(counted) <= set(adding):
            # "Total Eclipse" may cost just what the cards above it do, so more must speak against it.
            plain_sum = _stands_out(numbers, adding, position) and last
            if (
                (sparse and (labels or last) and position > 2 - bool(labels))
                or plain_sum
                or texts[0][-1] == ":"
            ):
                return "sum"
        if last and line not in self._kept and (not texts or (labels and max(numbers.values()) >= 10)):
            high = (
                numbers[index] > max(2 * above[index].largest, 0.7 * above[index].total) for index in counted
            )
            self.doubts += [line] * (position > 2 and any(high))
        return None


def _stands_out(numbers: Mapping[int, Number], adding: list[int], rows_above: int) -> bool:
    """A large sum of many rows is no coincidence."""
    return rows_above > 3 and any(numbers[index] >= 10 for index in adding)


def _says_only(label: str, meaning: str) -> bool:
    """`Total`, `Total cards:` and `Total number of cards`, but not `Total Eclipse`."""
    idle = {"of", "all", "in", *words("card"), *words("number"), *words("count")}
    return means(label, meaning) or " ".join(w for w in plain(label).split() if w not in idle) in words(
        meaning
    )
