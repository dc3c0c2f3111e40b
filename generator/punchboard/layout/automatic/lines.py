"""Sorts the columns of the role `line` into tags, badges, facts, paragraphs and a list."""

import re
from collections import Counter

from punchboard.core.patterns import regex
from punchboard.layout.automatic.templates import (
    LETTERS,
    Cells,
    Labelled,
    label,
    quoted,
    template,
)
from punchboard.spec.columns.contents import LINE, Contents, is_picture
from punchboard.spec.columns.series import series_among, stem_and_mark
from punchboard.spec.columns.words import means, mentions, truth
from punchboard.spec.columns.workings import heads_ids
from punchboard.spec.reading import Column, Reading

#: A column whose values are this short on average stands beside its label, and a longer one under it.
_FACT = 20
#: The most characters in an id that is printed at the foot.
_SERIAL = 12
_DRESSED = regex(r"(?:#|[A-Za-z]{1,5}[-. _]?|0)[0-9]{1,4}")


class Lines:
    def __init__(self, reading: Reading, cells: Cells) -> None:
        self._reading, self._cells = reading, cells
        #: The columns that make the card's text.
        self.texts = reading.having("text")
        #: It joins the type.
        self.subtype: Column | None = None
        self.facts: Labelled = []
        self.sections: Labelled = []
        self.section_fields: list[str] = []
        self.entries: Labelled = []
        self.entries_label = ""
        #: In place of `entries`, an expression that gives them all.
        self.choices = ""
        self.badges: list[str] = []
        #: By the name of their group, which is blank for most.
        self.tags: dict[str, list[str]] = {}
        #: Expressions that each give several tags.
        self.tag_lists: list[str] = []
        #: The numbers that print as part of a fact.
        self.amounts: list[Column] = []
        #: The card's id, which is no figure to play with.
        self.serial = next(filter(self._is_serial, reading.columns), None)
        waiting = self._without_list([column for column in reading.having("line") if column != self.serial])
        while waiting:
            self._place(waiting.pop(0), waiting)

    def keep_as_fact(self, column: Column, expression: str | None) -> None:
        """For the cells that are not what their column should hold. None stands for all."""
        if expression := self._cells.words(column.field) if expression is None else expression:
            self.facts.append((label(column.heading), template(expression)))

    def _is_serial(self, column: Column) -> bool:
        if column.role not in ("stat", "line") or not column.guessed:
            return False
        cells = Contents(self._cells.column(column.field))
        if not (
            cells.variety > 0.9
            and cells.longest <= _SERIAL
            and self._reading.field("title") + self._reading.field("text")
        ):
            return False
        # A `Number` may be what the card is worth, unless it counts the rows or is dressed as an id.
        if heads_ids(column.heading) and not means(column.heading, "number"):
            return True
        numbered = mentions(column.heading, "number")
        if numbered and len(cells.texts) > 13 and cells.whole_numbers == [*range(1, len(cells.texts) + 1)]:
            return True
        could = numbered or column.index == 1 or not label(column.heading)
        return could and all(_DRESSED.fullmatch(text) for text in cells.distinct)

    def _without_choices(self, columns: list[Column]) -> list[Column]:
        """The answers to choose from, where they are one list, or one right and several wrong."""
        cells = self._cells
        right = [column for column in self._reading.having("back-text") if means(column.heading, "answer")]
        if wrong := [column for column in columns if right and mentions(column.heading, "wrong")]:
            lists = [c for c in wrong if any(isinstance(row[c.field], list) for row in cells.rows)]
            single = ", ".join(cells.words(c.field) for c in (right[0], *wrong) if c not in lists)
            every = " + ".join([f"[{single}]", *(f"({cells.cell(c.field)} or [])" for c in lists)])
            # In the order of the alphabet, which gives nothing away.
            choices, used = f"(({every}) | reject('blank') | unique | sort)", wrong
        elif used := [column for column in columns if cells.holds_choices(column)][:1]:
            choices = f"({cells.cell(used[0].field)} or [])"
        else:
            return columns
        self.choices = f"zip({quoted(LETTERS)} | list, {choices})"
        return [column for column in columns if column not in used]

    def _without_list(self, columns: list[Column]) -> list[Column]:
        """`Clue 1` to `Clue 5`, or the unheaded words after a word to guess, become `entries`."""
        if (rest := self._without_choices(columns)) != columns:
            return rest
        worded = [c for c in columns if not c.yes_no and not any(map(is_picture, self._cells.texts(c.field)))]
        fields = series_among({column.field: column.heading for column in worded})
        if listed := [column for column in worded if column.field in fields]:
            stem, marks = stem_and_mark(listed[0].heading)[0], [stem_and_mark(c.heading)[1] for c in listed]
            asked = any(means(column.heading, "question") for column in self._reading.columns)
            marked = asked or marks[0].isalpha() or not all(map(self._is_short, listed))
            self.entries_label = "" if asked or marks[0].isalpha() else label(stem)
            marks = [mark.upper() if marked else "" for mark in marks]
        else:
            listed = [column for column in worded if not label(column.heading)]
            if len(listed) < 3 or not all(map(self._is_short, [*self.texts, *listed])):
                return columns
            listed, self.texts = [*self.texts, *listed], []
            marks = [""] * len(listed)
        self.entries = [(m, template(self._cells.prose(c.field))) for m, c in zip(marks, listed, strict=True)]
        return [column for column in columns if column not in listed]

    def _is_short(self, column: Column) -> bool:
        texts = self._cells.texts(column.field)
        short = max(map(len, texts), default=0) <= 2 * _FACT and sum(map(len, texts)) <= _FACT * len(texts)
        return short and not any("\n" in text for text in texts)

    def _place(self, column: Column, waiting: list[Column]) -> None:
        cells, name = self._cells, label(column.heading)
        texts, words = cells.texts(column.field), cells.words(column.field)
        longest = max(map(len, texts), default=0)
        if column.yes_no or self._mostly_yes_no(column):
            self._add_tag(column, texts)
            self.keep_as_fact(column, cells.only(column.field, lambda text: truth(text) is None))
        elif means(column.heading, "tags") and (tags := self._as_tags(column, texts)):
            self.tag_lists.append(tags)
        elif texts and all(map(is_picture, texts)):
            self.badges.append(template(words))
        elif waiting and longest <= LINE and _describes(waiting[0].field, column.field):
            plain = not any("*" in text or "\n" in text for text in texts)
            lead = f"'**' ~ {words} ~ '** '" if plain else f"{words} ~ ' '"
            paragraph = f"(({lead} if {words} != '') ~ {cells.words(waiting.pop(0).field)}) | trim"
            self.sections.append((label(re.sub("(?i)[ _]name$", "", column.heading)), template(paragraph)))
        elif amount := self._amount_of(column):
            self.amounts.append(amount)
            both = f"[{cells.said(amount.field)}, {cells.said(column.field)}] | reject('blank') | join(' ')"
            self.facts.append((name.rpartition(" ")[0], template(both)))
        elif not self.subtype and self._is_subtype(column) and self._fits_after_type(longest):
            self.subtype = column
        elif self._is_short(column):
            says_it = all(text.casefold().startswith(f"{name.casefold()} ") for text in texts)  # `Act 2`
            self.facts.append(("" if says_it else name, template(cells.said(column.field))))
        elif name or self.sections or (waiting and label(waiting[0].heading)):
            self.sections.append((name, template(cells.said(column.field))))
            self.section_fields.append(column.field)
        else:
            self.texts.append(column)

    def _as_tags(self, column: Column, texts: list[str]) -> str:
        """`Flying, Undead` as a list. Blank unless every part is short enough for a tag."""
        sign = max(",;|，、", key="".join(texts).count)
        parts = [text.split(sign) for text in texts]
        fit = all(len(some) < 7 and all(len(p) <= _FACT and "\n" not in p for p in some) for some in parts)
        return f"{self._cells.said(column.field)} | split({quoted(sign)})" if fit else ""

    def _amount_of(self, column: Column) -> Column | None:
        """`Bonus amount` for `Bonus type`, so that they read "Bonus: 2 wood"."""
        stem, _, last = label(column.heading).rpartition(" ")
        for number in self._reading.having("stat") if stem and means(last, "type") else ():
            same, _, word = label(number.heading).rpartition(" ")
            if same == stem and (means(word, "number", "count", "likely-count") or word.lower() == "value"):
                return number if self._is_short(column) and number not in self.amounts else None
        return None

    def _is_subtype(self, column: Column) -> bool:
        """So is a second column of types, if its words can do without their heading."""
        texts = self._cells.texts(column.field)
        kinds = len(texts) <= len(self._cells.rows) / 3 and all(len(text) > 2 for text in texts)
        return means(column.heading, "subtype") or (kinds and means(column.heading, "type"))

    def _fits_after_type(self, letters: int) -> bool:
        kinds = self._cells.texts(field) if (field := self._reading.field("type")) else []
        return bool(kinds) and max(map(len, kinds)) + letters <= 34

    def _mostly_yes_no(self, column: Column) -> bool:
        """As where the last rows of a sheet use a column of ticks for something else."""
        said = Counter(truth(cell) for row in self._cells.rows if (cell := row.get(column.field, "")) != "")
        return bool(said[True] and said[False]) and said[None] < said.total() / 4

    def _add_tag(self, column: Column, texts: list[str]) -> None:
        if ayes := [text for text in texts if truth(text)]:
            group, _, name = column.heading.rpartition(": ")
            name = re.sub("^(?:is|Is)[ _]?(?=[A-Z])|^(?:is|Is)[ _]", "", name)
            tag = f"{quoted(label(name) or ayes[0])} if {self._cells.is_among(column.field, ayes)}"
            self.tags.setdefault(label(group), []).append(template(tag))


def _describes(follower: str, name: str) -> bool:
    """As `ability_description` does `ability_name`."""
    stem, _, last = follower.rpartition("_")
    return bool(stem) and last in ("description", "text", "effect") and stem in name
