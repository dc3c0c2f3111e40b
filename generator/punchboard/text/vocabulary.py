"""A game's styles and symbols, and which markup a text is read for."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from punchboard.core.diagnostics import Report, suggest
from punchboard.core.values import BadValueError, quote
from punchboard.fonts.families import Families
from punchboard.icons.library import IconLibrary
from punchboard.spec.model import Game
from punchboard.text.markup import Typed, parse, reading
from punchboard.text.model import Span, Style
from punchboard.text.styles import read_style

if TYPE_CHECKING:
    from punchboard.text.symbols import SymbolReader


class Vocabulary:
    def __init__(self, game: Game | None, families: Families, icons: IconLibrary, report: Report) -> None:
        styles, symbols = (game.styles, game.symbols) if game else ({}, {})
        self._icons = icons
        self.styles = {name: read_style(name, keys, families, report) for name, keys in styles.items()}
        self._symbols = self._own_symbols = {key: str(node.value) for key, node in symbols.items()}
        self._html = bool(game and game.markup == "html")
        #: Whether any text may hold markup, though it has no star or colon.
        self.special = bool(styles or symbols or self._html)
        self._readers: dict[tuple[bool, bool], SymbolReader] = {}
        for key, node in symbols.items():
            for fault in self._faults(str(node.value)):
                report.extend(fault.at(node.place, context=f"the symbol `{key}`").diagnostics)

    def use_symbols(self, symbols: dict[str, str] | None) -> None:
        """Those of a translation. None returns to the game's own."""
        self._symbols, self._readers = self._own_symbols if symbols is None else symbols, {}

    def reads_html(self, style: Style) -> bool:
        return style.markup and (style.html or self._html)

    def read(self, typed: Sequence[Typed], style: Style) -> tuple[list[Span], list[Span]]:
        """The spans with their markup and symbols read, and the `:names:` in them that are no icon."""
        if reader := self._reader(style):
            return reader.read(typed, style.size, style.markup)
        return parse([(span, marked and style.markup) for span, marked in typed], self._icons.find)

    def is_used(self, text: str, style: Style) -> bool:
        """Whether a text may hold the game's own markup."""
        return bool((reader := self._reader(style)) and reader.finds(text))

    def _reader(self, style: Style) -> "SymbolReader | None":
        symbols = bool(self._symbols) and (style.markup if style.symbols is None else style.symbols)
        html = self.reads_html(style)
        if not (symbols or html or (self.styles and style.markup)):
            return None
        if (symbols, html) not in self._readers:
            from punchboard.text.symbols import SymbolReader

            own = self._symbols if symbols else {}
            self._readers[symbols, html] = SymbolReader(self.styles, own, html, self._icons.find)
        return self._readers[symbols, html]

    def unknown_icon(self, name: str) -> BadValueError:
        return BadValueError(f"there is no icon called {quote(name)}", self._icons.hint(name), "unknown-icon")

    def _faults(self, replacement: str) -> Iterator[BadValueError]:
        try:
            spans, unknown = self.read([(Span(replacement), True)], Style(symbols=False))
        except BadValueError as fault:
            yield fault
            return
        yield from (self.unknown_icon(name.text) for name in unknown)
        for name in re.findall(r"\]\{([^{}]+)\}", reading(spans)) if "\\[" not in replacement else ():
            hint = suggest(name, self.styles, "define it under `styles`")
            yield BadValueError(f"there is no style called {quote(name)}", hint)
