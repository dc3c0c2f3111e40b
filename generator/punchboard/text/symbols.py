"""Markup that a game turns on: its symbols, `[words]{style}`, and a little HTML.

Each is found in one pass and hidden behind a placeholder while emphasis and icons are read. So a
replacement is never scanned again, and what stands beside a symbol cannot change how it is read.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from html import unescape
from typing import NamedTuple

from punchboard.icons.model import Icon
from punchboard.text.characters import check_text_length
from punchboard.text.markup import NAME, Typed, merged, parse
from punchboard.text.model import Span
from punchboard.text.styles import Changes, styled

#: Unicode keeps this one for a program's own use.
_HIDDEN = "\ufdd0"
#: Thai, Lao, Burmese, Khmer, Chinese and Japanese have no spaces, and Korean joins its particles on.
_UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\ua4cf\uac00-\ud7a3\uf900-\uff9f\U00020000-\U0003ffff"
)
_LETTER = rf"(?:[^\W{_UNSPACED}]|[\u0300-\u036f\u0900-\u0963])"
#: Styles that are open inside so many others do nothing.
_DEEPEST = 20
_HTML = (
    r"|(?i:<(?P<end>/?)(?P<tag>b|strong|i|em|u|br|p|ul|ol|li)(?: [^<>]{0,200})?/?>(?:(?<=br>)\n|(?<=/>)\n)?)"
    r"|(?P<entity>&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,30});)"
)
_TAGS: dict[str, Changes] = {
    "b": {"bold": True},
    "strong": {"bold": True},
    "i": {"italic": True},
    "em": {"italic": True},
    "u": {"underline": True},
}


class _Edge(NamedTuple):
    """The start of a style, or without `changes` the end of the last one of this name."""

    name: str
    changes: Changes | None = None


class _Insert(NamedTuple):
    text: str
    #: Whether it is a symbol's replacement, or else prints as it is.
    marked: bool = False


_Pieces = list[str | _Edge | _Insert]


def _is_letter(character: str) -> bool:
    return bool(re.match(r"\w" if character.isascii() else _LETTER, character))


def _any_whole(keys: Collection[str]) -> str:
    """The longest key wins. A word matches only whole words, and an emoji is not taken out of a longer one.

    `_LETTER` takes milliseconds to compile, so it stands in the pattern twice at most.
    """
    longest_first = sorted(keys, key=len, reverse=True)
    words = "|".join(re.escape(key) for key in longest_first if _is_letter(key[0]))
    signs = "|".join(re.escape(key) for key in longest_first if not _is_letter(key[0]))
    word = rf"(?=[{_set(key[0] for key in keys)}])(?:(?<!{_LETTER})|(?<=\\n))(?:{words})" if words else "(?!)"
    after = "(?!\ufe0f?[\u200d\U0001f3fb-\U0001f3ff])"
    if ends := _set(key[-1] for key in keys if _is_letter(key[-1])):
        after = f"(?:(?<=[{ends}])(?!{_LETTER})|(?<![{ends}]){after})"
    return f"(?:{word}|(?<!\u200d)(?:{signs or '(?!)'})){after}"


def _set(characters: Iterable[str]) -> str:
    return re.escape("".join(sorted(set(characters))))


class SymbolReader:
    def __init__(
        self,
        styles: Mapping[str, Changes],
        symbols: Mapping[str, str],
        html: bool,
        find_icon: Callable[[str], Icon | None],
    ) -> None:
        self._styles, self._find_icon = styles, find_icon
        self._symbols = {key.rstrip("\ufe0f") or key: value for key, value in symbols.items()}
        self._halves = [
            (key[: n + 1], key[n + 1 :]) for key in symbols for n, c in enumerate(key) if c == " "
        ]
        self._inner = SymbolReader(styles, {}, html, find_icon) if symbols else self
        keys = _any_whole(self._symbols)
        names = "|".join(map(re.escape, styles)) or "(?!)"
        starts = _set([*"\\[]:<&", _HIDDEN, *(key[0] for key in self._symbols)])
        self._token = re.compile(
            rf"(?=[{starts}])(?:\\n"
            rf"|(?P<slashes>(?<!\\)\\*+)(?:(?P<key>{keys})\ufe0f?|(?P<open>\[){_HTML if html else ''})"
            rf"|(?P<close>\])(?:\{{(?P<style>{names})\}})?|(?P<icon>{NAME})|{_HIDDEN})"
        )

    def finds(self, text: str) -> bool:
        """Whether the text holds anything that it would read."""
        return bool(self._token.search(text))

    def read(
        self, typed: Sequence[Typed], size: float, emphasis: bool = True
    ) -> tuple[list[Span], list[Span]]:
        """As `markup.parse`. `size` is the text's, in points."""
        typed = merged(self._keys_whole(merged(typed)))
        found = list(self._pieces(typed))  # all of them first, since a `[` may close in a later one
        hidden = [piece for pieces in found for piece in pieces if not isinstance(piece, str)]
        inserted = sum([len(piece.text) for piece in hidden if isinstance(piece, _Insert)])
        check_text_length(typed[0][0].text if typed else "", inserted)
        texts = ("".join(p if isinstance(p, str) else _HIDDEN for p in pieces) for pieces in found)
        shown = [
            (s if text == s.text else s._replace(text=text), marked and emphasis)
            for (s, marked), text in zip(typed, texts, strict=True)
        ]
        spans, unknown = parse(shown, self._find_icon)
        return _pills_apart(list(self._revealed(spans, iter(hidden), size)) if hidden else spans), unknown

    def _keys_whole(self, typed: Sequence[Typed]) -> list[Typed]:
        """A key of several words may run on from one line of a rulebook's file to the next."""
        whole = list(typed)
        for index in range(1, len(whole)):
            before, (span, marked) = whole[index - 1][0], whole[index]
            if any(before.text.endswith(start) and span.text.startswith(end) for start, end in self._halves):
                whole[index] = span._replace(place=before.place), marked
        return whole

    def _revealed(self, spans: list[Span], hidden: Iterator[_Edge | _Insert], size: float) -> Iterator[Span]:
        edges: list[_Edge] = []

        def inside(span: Span, text: str) -> Span:
            span = span if span.text == text else span._replace(text=text)
            for edge in edges:
                span = styled(span, edge.changes or {}, size)
            return span

        pills = 0
        for span in spans:
            for index, text in enumerate(span.text.split(_HIDDEN)):
                piece = next(hidden) if index else None
                if isinstance(piece, _Insert):
                    base = inside(span, piece.text)
                    inserted = self._inner.read([(base, True)], size)[0] if piece.marked else [base]
                    yield from inserted if base.style.pill else (_renumbered(s, pills + 1) for s in inserted)
                    pills += 2
                elif piece and piece.changes is not None and len(edges) < _DEEPEST:
                    pills += 1
                    numbered = {"pill_number": pills} if "pill" in piece.changes else {}
                    edges.append(_Edge(piece.name, {**piece.changes, **numbered}))
                elif piece and piece.name in (names := [edge.name for edge in reversed(edges)]):
                    del edges[-1 - names.index(piece.name)]
                if text:
                    yield inside(span, text)

    def _pieces(self, typed: Sequence[Typed]) -> Iterator[_Pieces]:
        brackets: list[tuple[_Pieces, int, str]] = []
        for span, marked in typed:
            text, position = span.text if marked else span.text.replace(_HIDDEN, "\ufffd"), 0
            pieces: _Pieces = []
            lists: list[int] = []
            while marked and (match := self._token.search(text, position)):
                pieces.append(text[position : match.start()])
                position, slashes = match.end(), match["slashes"] or ""
                if match["open"]:
                    brackets.append((pieces, len(pieces), slashes))
                    pieces += [slashes, "["]
                elif match["close"] and brackets:
                    pieces.append(self._closed(match, *brackets.pop()))
                elif match["icon"] and not self._find_icon(match[0][1:-1]):
                    pieces.append(":")  # a key may stand inside
                    position = match.start() + 1
                elif match["slashes"] is None:
                    pieces.append(_Insert(_HIDDEN) if match[0] == _HIDDEN else match[0])
                elif len(slashes) % 2:
                    pieces.append(_Insert(slashes[: len(slashes) // 2] + match[0][len(slashes) :]))
                else:
                    pieces += [_Insert(slashes[: len(slashes) // 2])] if slashes else []
                    pieces.append(self._meaning(match, pieces, lists))
            pieces.append(text[position:])
            yield pieces

    def _closed(self, match: re.Match[str], opening: _Pieces, index: int, slashes: str) -> str | _Edge:
        if not match["style"]:
            return match[0]
        opening[index] = slashes[: len(slashes) // 2]
        if len(slashes) % 2:
            return match[0]
        opening[index + 1] = _Edge("[", self._styles[match["style"]])
        return _Edge("[")

    def _meaning(self, match: re.Match[str], before: _Pieces, lists: list[int]) -> str | _Edge | _Insert:
        """`lists` has the next number of each open list, or 0 for bullets."""
        if match["key"]:
            return _Insert(self._symbols[match["key"]], True)
        if match["entity"]:
            return _Insert(unescape(match["entity"]))
        if (tag := match["tag"].lower()) in _TAGS:
            return _Edge(tag, None if match["end"] else _TAGS[tag])
        if tag == "br":
            return "\n"
        start = ""
        if tag in ("ul", "ol"):
            lists[:] = lists[:-1] if match["end"] else [*lists, int(tag == "ol")]
        elif tag == "li" and not match["end"]:
            number = lists[-1] if lists else 0
            start = "  " * (len(lists) - 1) + (f"{number}. " if number else "• ")
            lists[-1:] = [number and number + 1]
        # These tags start a line, and the blanks between two of them mean nothing.
        while before and isinstance(before[-1], str) and not before[-1].strip():
            before.pop()
        if before and isinstance(before[-1], str):
            before[-1] = before[-1].rstrip()
        return "\n" + start


def _renumbered(span: Span, by: int) -> Span:
    number = span.style.pill_number + by
    return span._replace(style=span.style._replace(pill_number=number)) if span.style.pill else span


def _pills_apart(spans: list[Span]) -> list[Span]:
    """Neighbouring pills need only differ, and with two numbers in turn their words are shaped once."""
    out, last, number = [], 0, 0
    for span in spans:
        if span.style.pill:
            number, last = number ^ (span.style.pill_number != last), span.style.pill_number
        out.append(_renumbered(span, number - span.style.pill_number))
    return out
