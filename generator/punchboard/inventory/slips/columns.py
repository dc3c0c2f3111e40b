"""What a part of an expression can stand for, and the warnings about how a column is used."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from punchboard.core.diagnostics import Diagnostic, Place, suggest, warning
from punchboard.core.values import Value, as_text, equal, is_true, quote
from punchboard.inventory.slips import words

#: A search for a near miss looks at no more words than this.
_MOST_WORDS = 2_000


class Column:
    """The values that a field or an option can have, gathered when first needed."""

    def __init__(self, name: str, owner: str, gather: Callable[[], Iterable[Value]]) -> None:
        #: `owner` is blank for an option.
        self.name, self.owner, self._gather = name, owner, gather

    @cached_property
    def values(self) -> list[Value]:
        return list({as_text(value): value for value in self._gather()}.values())

    @cached_property
    def texts(self) -> dict[str, None]:
        return dict.fromkeys(map(as_text, self.values))

    @cached_property
    def tags(self) -> dict[str, None]:
        return dict.fromkeys(tag for value in self.values for tag in words.tags_of(value))

    @cached_property
    def truths(self) -> tuple[list[str], list[str]]:
        return words.truth_words(self.values)

    @cached_property
    def false_friend(self) -> str:
        return words.false_friend(self.values)

    def has(self, value: Value) -> bool:
        return as_text(value) in self.texts or any(equal(value, own) for own in self.values[:_MOST_WORDS])

    def changed(self, change: Callable[[Value], Value]) -> "Column":
        return Column(self.name, self.owner, lambda: map(change, self.values))

    def lacks(self, value: Value) -> str:
        if not self.owner:
            return f"the option `{self.name}` is never {quote(value)}"
        return f"no item of {self.owner} has {self.name}={quote(value)}"


class Items(NamedTuple):
    """One or more items of these components or tables."""

    sources: tuple[str, ...]


class Cells(NamedTuple):
    """A list of a column's values, as `map` and `values` give it."""

    column: Column


class Rounded(NamedTuple):
    """The text that `percent` gives."""


class Literal(NamedTuple):
    """A value that is written out, in the expression or as a var."""

    value: Value


#: None is anything else.
Meaning = Column | Cells | Items | Rounded | Literal | None


def taken_as_true(column: Column, place: Place) -> Diagnostic | None:
    if not (word := column.false_friend):
        return None
    message = f"`{column.name}` holds {quote(word)}, which counts as true here"
    yes = column.truths[0]
    test = f"`{column.name} == '{yes[0]}'`" if yes else f"`{column.name} != '{word}'`"
    hint = f"only blank, `no`, `false` and 0 are false: write one of those, or compare it, as in {test}"
    return warning("unclear-truth", message, place, hint)


def never_that_truth(column: Column, truth: bool, place: Place) -> Diagnostic | None:
    """`unique == true`, where the cells say Y."""
    word = next((w for w in column.truths[0 if truth else 1] if not equal(truth, w)), "")
    if not word or (not truth and not is_true(word)):
        return None
    message = f"`{column.name}` holds {quote(word)}, which does not equal {as_text(truth)}"
    hint = f"write `yes` and `no` in the cells, or compare with '{word}'"
    return warning("unclear-truth", message, place, hint)


def misspelt(column: Column, word: str, among: Iterable[str], place: Place) -> Diagnostic | None:
    if not (meant := words.near_miss(word, list(among)[:_MOST_WORDS])):
        return None
    return warning("misspelt-value", column.lacks(word), place, f"did you mean `{meant}`?")


def unmatched(column: Column, value: Value, place: Place) -> Diagnostic:
    message = f"{column.lacks(value)}, even before `where` and `count` apply"
    hint = suggest(as_text(value), [text[:60] for text in list(column.texts)[:_MOST_WORDS] if text])
    return warning("filter-matches-nothing", message, place, hint)


def within_a_tag(field: str, part: Value, values: Sequence[Value], place: Place) -> Diagnostic | None:
    if not (tag := words.longer_tag(as_text(part), field, values)):
        return None
    message = f"{quote(part)} also matches {quote(tag)}, since `{field}` is text and not a list of tags"
    cells = "".join(map(as_text, values))
    separator = next((f"('{mark}')" for mark in ",;/|+" if mark in cells), "")
    hint = f'to match whole tags, give the component `fields: {{{field}: "{field} | split{separator}"}}`'
    return warning("partial-match", message, place, hint)


def rounded_number(place: Place) -> Diagnostic:
    message = "`| percent` gives rounded text, which is used as a number here: 0.996 becomes 100%, or 1"
    hint = "work with the plain number, as in `p >= 0.5`, and apply the filter last: `(1 - p) | percent`"
    return warning("rounded-number", message, place, hint)
