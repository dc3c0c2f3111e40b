"""Writes the templates that a designer would type under `with`, over the columns of one table."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

from punchboard.core.patterns import regex
from punchboard.core.tex import is_tex
from punchboard.core.tokens import named_in
from punchboard.core.values import Value, as_text, field_name
from punchboard.spec.columns.contents import is_picture
from punchboard.spec.columns.words import means
from punchboard.spec.model import Game
from punchboard.spec.reading import Column

#: Names that mean something else in a template.
_RESERVED = {
    *("and", "or", "not", "in", "is", "if", "else", "true", "false", "none"),
    *("item", "game", "piece", "loop", "self"),
}
#: The most cells that a template lists one by one.
MOST_LISTED = 100
#: A list with an entry longer than this prints one entry to a line.
_LONG_ENTRY = 28
#: What people and programs put in a cell that has nothing to say.
_NOTHING = frozenset(
    ("-", "--", "---", "–", "—", "...", "…", "n/a", "n.a.", "null", "nan", "none", "[]", "{}")
)

#: The markers of a list of choices.
LETTERS = "ABCDEFGH"
_ENTRY = r""""[^"\\]*"|'[^'\\]*'"""
_QUOTED = regex(_ENTRY)
#: `["Pay 2", "Draw"]`, as a program writes a list into a cell.
_TYPED_LIST = regex(rf"\[\s*+(?:(?:{_ENTRY})\s*+,?\s*+)*+\]")
#: A new line, as nanDECK and Squib scripts write it.
_BREAKS = ("\\13\\", "%n")
#: What joins words in `gold_income` and `period.label`, and not in `No.` or `Lv.2`.
_JOINED = regex(r"_|(?<=[a-z]{3})\.(?=[a-z]{2})")
_AMOUNT = regex("value|amount")
_KEY = regex(r"[^\W_]+(?:_[^\W_]+)+")

Labelled = list[tuple[str, Value]]


def quoted(text: str) -> str:
    return repr(str(text))


def says_nothing(text: str) -> bool:
    return len(text) <= 4 and text.lower() in _NOTHING


def template(expression: str) -> str:
    return f"{{{{ {expression} }}}}"


def joined(expressions: Sequence[str]) -> str:
    if len(expressions) < 2:
        return "".join(expressions)
    return f"[{', '.join(expressions)}] | reject('blank') | join('\\n')"


def first_of(*expressions: str) -> str:
    return " or ".join(filter(None, expressions))


def labelled(pairs: Labelled) -> Value:
    """A mapping, which reads better in a spec, unless a label is missing or repeats."""
    mapping = dict(pairs)
    if len(mapping) == len(pairs) and "" not in mapping:
        return mapping
    return [[template(quoted(name)) if "{" in name else name, value] for name, value in pairs]


def in_words(name: str) -> str:
    """`frames/dark_wood.png` is "dark wood"."""
    if not is_picture(name):
        return name
    return name.replace("\\", "/").rpartition("/")[2].rpartition(".")[0].replace("_", " ").strip()


def label(heading: str) -> str:
    """`goldIncome` and `gold_income` are "Gold income". A column that had no heading has no label."""
    if re.fullmatch(r"Column \d+", heading):
        return ""
    words = (
        re.sub("(?<=[a-z])(?=[A-Z])|(?<=[a-z]{3})(?=[0-9])", " ", _JOINED.sub(" ", heading))
        .strip()
        .lstrip(":@")
    )
    return (words[:1].upper() + words[1:]).replace("*", "\\*")


class Cells:
    """The cells of a component's pieces, and expressions that read them."""

    def __init__(self, game: Game, rows: Sequence[Mapping[str, Value]]) -> None:
        self.rows, self._hidden = rows, {*_RESERVED, *game.options, *game.vars}
        self._texts: dict[str, list[str]] = {}

    def texts(self, field: str) -> list[str]:
        """Each value of a column once, without the blank."""
        if field not in self._texts:
            self._texts[field] = list(filter(None, dict.fromkeys(self.column(field))))
        return self._texts[field]

    def column(self, field: str) -> list[str]:
        return [as_text(row.get(field, "")) for row in self.rows]

    def said(self, field: str) -> str:
        """As `words`, but blank where the cell holds only a dash, `n/a` or the like."""
        said = self.only(field, lambda text: not says_nothing(text))
        return self.prose(field) if said is None else self._tidied(field, said or "''")

    def prose(self, field: str) -> str:
        """As `words`, without the braces, brackets and underscores that a program wanted."""
        return self._tidied(field, self.words(field))

    def _tidied(self, field: str, expression: str) -> str:
        texts = self.texts(field)
        if self._holds_tex(field):
            return expression
        lists = {text: _QUOTED.findall(text) for text in texts if _TYPED_LIST.fullmatch(text)}
        if any(lists.values()) and len(lists) <= MOST_LISTED:
            sign = "\n" if any(" " in entry for entries in lists.values() for entry in entries) else ", "
            worded = {text: sign.join(entry[1:-1] for entry in entries) for text, entries in lists.items()}
            return self.looked_up(field, worded, expression)
        if any(map(_KEY.fullmatch, texts)) and not any(" " in text or "__" in text for text in texts):
            return f"({expression} | replace('_', ' '))"
        for sign in (sign for sign in _BREAKS if sum(sign in text for text in texts) > 1):
            expression = f"({expression} | replace({quoted(sign)}, '\\n'))"
        if not (names := dict.fromkeys(name for text in texts if "{" in text for name in named_in(text))):
            return expression
        # `{attack}` is as likely to be a symbol as the number in that column.
        columns = (name for name in names if field_name(name) in self.rows[0] and field_name(name) != field)
        own = (name for name in columns if means(name, "title") or _AMOUNT.search(name.lower()))
        values = ", ".join(f"{quoted(name)}: {self.cell(field_name(name))}" for name in own)
        return f"({expression} | unbraced" + (f"({{{values}}}))" if values else ")")

    def holds_choices(self, column: Column) -> bool:
        """Each of its cells is a short list of answers to choose from."""
        lists = [row[column.field] for row in self.rows if row.get(column.field, "") != ""]
        return means(column.heading, "choices") and all(
            isinstance(cell, list)
            and len(cell) <= len(LETTERS)
            and not any(isinstance(e, Mapping) for e in cell)
            for cell in lists
        )

    def cell(self, field: str) -> str:
        is_name = field.isascii() and field.isidentifier() and field not in self._hidden
        return field if is_name else f"item[{quoted(field)}]"

    def words(self, field: str) -> str:
        """The cell as text, also where it holds a list."""
        cell, lists = self.cell(field), [row[field] for row in self.rows if isinstance(row.get(field), list)]
        if not lists and self._holds_tex(field):
            return f"({cell} | untex)"
        if any(len(as_text(e)) > _LONG_ENTRY or isinstance(e, Mapping) for entries in lists for e in entries):
            return f"({cell} | join('\\n') if {cell} is list else {cell})"
        nested = lists or any(isinstance(row.get(field), Mapping) for row in self.rows)
        return f"({cell} | string)" if nested else cell

    def _holds_tex(self, field: str) -> bool:
        """Once one cell is plainly LaTeX, so is a column with a cell that starts with a backslash."""
        typed = [text for text in self.texts(field) if "\\" in text and not is_picture(text)]
        return any(map(is_tex, typed)) or (any(text[0] == "\\" for text in typed) and self._is_for_tex)

    @cached_property
    def _is_for_tex(self) -> bool:
        return any(isinstance(cell, str) and is_tex(cell) for row in self.rows for cell in row.values())

    def only(self, field: str, wanted: Callable[[str], object]) -> str | None:
        """The cell if it is wanted, and else a blank. None if too many cells would have to be listed."""
        texts = self.texts(field)
        passing = dict.fromkeys(filter(wanted, texts))
        failing = [text for text in texts if text not in passing]
        if not (passing and failing):
            return self.words(field) if passing else ""
        sign, listed = ("in", list(passing)) if len(passing) <= len(failing) else ("not in", failing)
        if len(listed) > MOST_LISTED:
            return None
        return f"({self.words(field)} if {self.is_among(field, listed, sign)})"

    def is_among(self, field: str, texts: Sequence[str], sign: str = "in") -> str:
        return f"{self.cell(field)} | string {sign} [{', '.join(map(quoted, texts))}]"

    def looked_up(self, field: str, table: Mapping[str, str], otherwise: str = "''") -> str:
        if not table:
            return "" if otherwise == "''" else otherwise
        pairs = ", ".join(f"{quoted(key)}: {quoted(value)}" for key, value in table.items())
        default = "" if otherwise == "''" else f", {otherwise}"
        return f"{{{pairs}}}.get({self.cell(field)} | string{default})"
