"""One language of a game: looks each source up, and says what is missing or amiss."""

import re
from collections.abc import Collection, Iterable

from punchboard.core.diagnostics import GameError, Place, Report, error, warning
from punchboard.core.files import shown
from punchboard.core.values import as_text, quote
from punchboard.core.words import PLACEHOLDER, untranslated
from punchboard.spec.model import Game
from punchboard.translation.table import Row, contexts, read_table, tidied

#: The use of the words that Punchboard adds, and of those that the spec gives them.
LABELS = "labels"
#: Of options: these are in phrases of our own.
_NOT_PRINTED = ("players", "player")
_FIGURE = re.compile(r"\{\{(?:(?!\{\{).)*?\}\}", re.DOTALL)
_NO_WORDS = re.compile(
    r"\{%(?:(?!\{%).)*?%\}|\{#(?:(?!\{#).)*?#\}|:[^\W_][\w-]{0,99}:|\]\{[^{}]*\}|\]\([^()]*\)"
    r"|</?\w+ ?/?>|&\w+;|\\n",
    re.DOTALL,
)
#: A letter beside a digit is a code, as in 2d6 and x3.
_WORD = re.compile(r"[^\W\d_]{2}|(?<![0-9])[^\W\d_](?![0-9])|[^\W\d_a-zA-Z]")


class Language:
    """It is a `Say`, for the words that Punchboard adds."""

    def __init__(self, name: str, rows: Iterable[Row], file: str | None, game: Game, report: Report) -> None:
        """Without a `file`, no source is reported as untranslated."""
        self.name, self._file, self._game, self.report = name, file, game, report
        self._rows: dict[tuple[str, str], Row] = {}
        for row in rows:
            if row.translation:
                first = self._rows.setdefault((row.source, row.context), row)
                if first.translation != row.translation:
                    message = f"{quote(row.source)} has another translation at {first.place}"
                    self.fault(message, row, "remove one, or tell them apart in a column `context`")
        #: Equal where the same text is printed for the same source, from the same line.
        self.key = (name, hash(tuple((key, row.translation, row.place) for key, row in self._rows.items())))
        #: Each source that has been asked for, with its uses.
        self.sources: dict[str, dict[str, None]] = {}
        codes = sorted((key for key in game.symbols if not key[0].isalpha()), key=len, reverse=True)
        self._codes = re.compile("|".join(map(re.escape, codes)) or "(?!)")

    def has_words(self, text: str) -> bool:
        filled = _FIGURE.sub("0", text)  # so that `:dice-{{ n }}:` is an icon
        return bool(_WORD.search(self._codes.sub(" ", _NO_WORDS.sub(" ", filled))))

    def row(self, text: str, use: str, *, needed: bool = True) -> Row | None:
        """The translation of a text, if it has words and there is one."""
        source = tidied(text)
        if source not in self.sources and not self.has_words(source):
            # A translator may still add a row for it, as for a number.
            return self._rows.get((source, ""))
        self.sources.setdefault(source, {})[use] = None
        for context in (*contexts(use), ""):
            if found := self._rows.get((source, context)):
                return found
        if self._file and needed:
            message = f"{quote(source)} has no translation into `{self.name}`"
            hint = f"run `punchboard translate` for `{self.name}`, and fill in the blank rows"
            missing = warning("untranslated", message, Place(self._file), hint)
            self.report.add(missing, group=self.name, subject=quote(source))
        return None

    def text(self, text: str, use: str) -> str:
        return in_place_of(text, row.translation) if (row := self.row(text, use)) else text

    def __call__(self, source: str, /, **values: object) -> str:
        if not (row := self.row(source, LABELS)):
            return untranslated(source, **values)
        if values:
            used = set(PLACEHOLDER.findall(row.translation))
            self.compare(PLACEHOLDER.findall(source), used, row)
            if unknown := sorted(used - set(values)):
                self.fault(
                    f"there is no `{unknown[0]}` here", row, "keep what is between {{ and }} as in the source"
                )
        return untranslated(in_place_of(source, row.translation), **values)

    def compare(self, source: Iterable[str], translation: Collection[str], row: Row) -> None:
        """Warn of a name that the source reads and its translation does not."""
        if lost := sorted(name for name in source if name not in translation):
            hint = "keep what is between {{ and }} as in the source; it may stand anywhere"
            self.report.add(
                warning("bad-translation", f"this translation leaves out `{lost[-1]}`", row.place, hint)
            )

    def fault(self, message: str, row: Row, hint: str) -> None:
        self.report.add(error("bad-translation", message, row.place, hint))

    def mark(self, text: str) -> str:
        """A variant mark, which may hold the names and values of options."""
        words = sorted(option_words(self._game), key=len, reverse=True)
        pattern = "|".join(re.escape(word).replace(r"\ ", "[ _]") for word in words) or "(?!)"
        return re.sub(
            rf"(?<!\w)(?:{pattern})(?!\w)",
            lambda match: self(match[0] if match[0] in words else match[0].replace("_", " ")),
            text,
        )

    def symbols(self) -> dict[str, str]:
        """The game's symbols, with keywords under their translated keys as well."""
        found = {}
        for key, node in self._game.symbols.items():
            row = self.row(key, "symbols", needed=False) if key[0].isalpha() else None
            # A keyword that a text leaves in the source language keeps its own words.
            found[key] = as_text(node.value)
            found[row.translation if row else key] = self.text(as_text(node.value), "symbols")
        return found


def in_place_of(source: str, translation: str) -> str:
    """With the blanks that stood around the source, which a spreadsheet would lose."""
    return source[: len(source) - len(source.lstrip())] + translation + source[len(source.rstrip()) :]


def option_words(game: Game) -> list[str]:
    """The names and values of the options that a box can vary by."""
    varying = {name: option for name, option in game.options.items() if option.default is None}
    texts = (text for name, option in varying.items() for text in (name, *map(as_text, option.values)))
    singular = (name.removesuffix("s") for name, option in varying.items() if 1 in option.values)
    words = (text for text in (*texts, *singular) if any(map(str.isalpha, text)) and text not in _NOT_PRINTED)
    return list(dict.fromkeys(word.replace("_", " ") if word in varying else word for word in words))


def read_language(game: Game, name: str, report: Report) -> Language:
    """A file is read only for its own edition, so that a fault in it stops no other."""
    node = game.translations[name]
    try:
        path = game.root.locate(as_text(node.value), node.folder, node.place)
        if not game.root.storage.exists(path):
            hint = f"run `punchboard translate` for `{name}` to make it"
            raise GameError(error("missing-file", f"`{node.value}` does not exist", node.place, hint))
        return Language(
            name, read_table(game.root.read(path, node.place), shown(path)).rows, shown(path), game, report
        )
    except GameError as fault:
        report.extend(fault.diagnostics)
        return Language(name, (), None, game, report)
