"""`**bold**`, `*italic*`, `:icon:` and a typed `\\n`."""

from collections.abc import Callable, Sequence
from itertools import groupby, pairwise

from punchboard.core.patterns import regex
from punchboard.icons.model import Icon
from punchboard.text.characters import OBJECT, is_cjk, is_mark
from punchboard.text.model import Span

NAME = r":[^\W_][\w-]{0,99}:"
_TOKEN = regex(rf"(?=[\\*:])(?:\\+n|(\\*)(\*+|(?:{NAME})+)|\\+)")
_ICON = regex(NAME)

#: Text in the style that it starts from, and whether it may hold markup.
Typed = tuple[Span, bool]


class _Stars:
    """A row of stars that may open or close emphasis. Those that find no partner print."""

    def __init__(self, count: int, opens: bool, closes: bool, backslashes: int) -> None:
        self.left, self.opens, self.closes, self.backslashes = count, opens, closes, backslashes
        self.count = count
        #: The markers that it turned out to be: 1 for italic, 2 for bold.
        self.opened: list[int] = []
        self.closed: list[int] = []
        self.literal = bool(backslashes % 2)


def parse(typed: Sequence[Typed], find_icon: Callable[[str], Icon | None]) -> tuple[list[Span], list[Span]]:
    """The spans with their markup read, and the `:names:` in them that are no icon."""
    spans, unknown = [], []
    for span, marked in merged(typed):
        names: dict[str, None] = {}
        spans += _spans(_tokens(span.text, find_icon, names) if marked else [span.text], span)
        unknown += [span._replace(text=name) for name in names]
    return spans, unknown


def merged(typed: Sequence[Typed]) -> Sequence[Typed]:
    """Neighbours that are alike as one, so that markup may run across them."""
    if len(typed) == 1:
        return typed
    groups = groupby(typed, lambda piece: (piece[0][1:], piece[1]))
    return [
        (Span("".join([span.text for span, _ in group]), *base), marked) for (base, marked), group in groups
    ]


def _tokens(
    text: str, find_icon: Callable[[str], Icon | None], unknown: dict[str, None]
) -> list[str | Icon | _Stars]:
    tokens: list[str | Icon | _Stars] = []
    position = 0
    for match in _TOKEN.finditer(text):
        tokens.append(text[position : match.start()])
        position = match.end()
        before, after = text[match.start() - 1 : match.start()], text[position : position + 1]
        slashes, marker = match.groups()
        if marker is None:
            pairs, odd = divmod(len(match[0]) - 1, 2)
            tokens.append("\\" * pairs + ("\n" if odd else "n") if match[0][-1] == "n" else match[0])
            continue
        if tokens[-1] == "" and len(tokens) > 1 and isinstance(tokens[-2], str) and tokens[-2][-1:] == "\n":
            before = "\n"
        if marker[0] == "*":
            # The brackets and slashes keep (*) and */* as they are typed.
            opens = not (_in_word(before) or after.strip() in ")]/," or text.startswith("\\n", position))
            closes = not (_in_word(after) or before.strip() in "([/")
            stars = _Stars(len(marker), opens, closes, len(slashes))
            tokens.append(stars if len(marker) <= 3 else match[0])
        else:
            tokens += _icons(slashes, marker, before, after, find_icon, unknown)
    tokens.append(text[position:])
    if "*" in text:
        _pair([token for token in tokens if isinstance(token, _Stars)])
    return tokens


def _in_word(character: str) -> bool:
    return bool(character) and (character.isalnum() or is_mark(character)) and not is_cjk(character)


def _icons(
    slashes: str,
    marker: str,
    before: str,
    after: str,
    find_icon: Callable[[str], Icon | None],
    unknown: dict[str, None],
) -> list[str | Icon]:
    # A number may touch an icon, as in +1:coin:, but then only a known name counts.
    if any(side == ":" or (_in_word(side) and not side.isdigit()) for side in (before, after)):
        return [slashes + marker]
    beside_number = before.isdigit() or after.isdigit()
    found: list[str | Icon] = []
    for typed in _ICON.findall(marker):
        name = typed[1:-1]
        numeric = not any(map(str.isalpha, name))
        icon = None if numeric and beside_number else find_icon(name)
        is_markup = bool(icon) or not (beside_number or numeric)
        found.append(slashes[: len(slashes) // 2] if is_markup else slashes)
        escaped, slashes = len(slashes) % 2, ""
        found.append(icon if icon and not escaped else typed)
        if is_markup and not icon and not escaped:
            unknown[name] = None
    return found


def _pair(rows: list[_Stars]) -> None:
    if any(row.backslashes for row in rows):
        # A backslash is an escape only before stars that would be markup without it.
        trial = [_Stars(row.count, row.opens, row.closes, 0) for row in rows]
        _match(trial)
        _match([row for row in rows if not row.literal])
        for row, tried in zip(rows, trial, strict=True):
            if tried.left < tried.count or row.left < row.count:
                row.backslashes //= 2
    else:
        _match(rows)


def _match(rows: list[_Stars]) -> None:
    waiting: list[_Stars] = []
    for row in rows:
        while row.closes and row.left and waiting:
            # In `**a *b**` the lone star is the stray one.
            stray = len(waiting) > 1 and waiting[-2].left == row.left != waiting[-1].left and row.left < 3
            opener = waiting[-2] if stray and waiting[-1].left < 3 else waiting[-1]
            if opener.left != row.left and 3 not in (opener.count, row.count):
                break
            if opener is not waiting[-1]:
                waiting.pop()
            marker = min(opener.left, row.left, 2)
            opener.opened.append(marker)
            row.closed.append(marker)
            opener.left -= marker
            row.left -= marker
            if not opener.left:
                waiting.pop()
        if row.opens and row.left:
            waiting.append(row)


def _spans(tokens: list[str | Icon | _Stars], base: Span) -> list[Span]:
    spans: list[Span] = []
    texts: list[str] = []
    bold, italic = int(base.bold), int(base.italic)

    def flush() -> None:
        if text := "".join(texts):
            spans.append(Span(text, base.place, bold > 0, italic > 0, *base[4:]))
        texts.clear()

    for token in tokens:
        if isinstance(token, str):
            texts.append(token)
        elif isinstance(token, Icon):
            flush()
            spans.append(base._replace(text=OBJECT, icon=token))
        else:
            texts.append("\\" * token.backslashes)
            if token.closed:
                flush()
                bold, italic = bold - token.closed.count(2), italic - token.closed.count(1)
            texts.append("*" * token.left)
            if token.opened:
                flush()
                bold, italic = bold + token.opened.count(2), italic + token.opened.count(1)
    flush()
    return spans


def reading(spans: list[Span]) -> str:
    """The text as it would be read aloud: an icon is its name."""
    parts = [span.icon.name if span.icon else span.text for span in spans]
    for index, (left, right) in enumerate(pairwise(spans)):
        if (left.icon or right.icon) and parts[index][-1].isalnum() and parts[index + 1][0].isalnum():
            parts[index] += " "
    return "".join(parts)
