"""The shapes in a rulebook's template that decide how variants merge: pictures, and the turns of loops."""

from bisect import bisect_left, bisect_right
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import accumulate
from typing import NamedTuple

from punchboard.core.diagnostics import GameError
from punchboard.core.expression import Expression, Scope
from punchboard.core.expression.source import Assignment, Body, Branch, Loop, Verbatim
from punchboard.core.patterns import regex
from punchboard.core.values import BadValueError, Value, as_text
from punchboard.inventory.model import Variant
from punchboard.spec.model import QUANTITY_COLUMNS

_PICTURE = regex(r"(!\[[^\[\]\n]*)(\]\([^()\n]*\))")


class PictureTag(NamedTuple):
    """`![caption](address)`, where the address has a figure in it."""

    #: From `![` up to `](`, and from there to `)`.
    caption: Body
    address: Body


def pictures_apart(body: Body) -> Iterator[Verbatim | Expression | Branch | Loop | Assignment | PictureTag]:
    """The parts of a body, with each picture whose address has a figure in it as one part."""
    # One character stands for each part that is not text, so that a pattern can find the pictures.
    texts = [p.text if isinstance(p, Verbatim) else "\0" if isinstance(p, Expression) else "\n" for p in body]
    starts = list(accumulate(map(len, texts), initial=0))

    def between(start: int, end: int) -> Body:
        parts = []
        for index in range(bisect_right(starts, start) - 1, bisect_left(starts, end)):
            part, offset = body[index], starts[index]
            if isinstance(part, Verbatim):
                skipped = max(0, start - offset)
                part = Verbatim(
                    part.text[skipped : end - offset], part.line + part.text.count("\n", 0, skipped)
                )
            parts.append(part)
        return tuple(parts)

    position = 0
    for match in _PICTURE.finditer("".join(texts)):
        address = between(*match.span(2))
        if any(isinstance(part, Expression) for part in address):
            yield from between(position, match.start())
            yield PictureTag(between(*match.span(1)), address)
            position = match.end()
    yield from between(position, starts[-1]) if position else body


def turn_keys(loop: Loop, turns: Iterable[Scope]) -> tuple[Hashable, ...]:
    """What makes a turn the same turn in another variant: its values, an item's quantity aside."""
    seen: dict[Hashable, int] = {}
    keys = []
    for turn in turns:
        key = tuple(_identity(turn[target]) for target in loop.targets)
        seen[key] = seen.get(key, 0) + 1
        keys.append((key, seen[key]))
    return tuple(keys)


def _identity(value: Value) -> Hashable:
    if isinstance(value, Mapping):
        return tuple(_identity(entry) for name, entry in value.items() if name not in QUANTITY_COLUMNS)
    return tuple(map(_identity, value)) if isinstance(value, list | tuple) else str(value)


def interleaved(sequences: Iterable[Sequence[Hashable]]) -> list[Hashable]:
    """Every key once. One that the longest sequence lacks goes before its successor in its own, or last."""
    preceding: dict[Hashable, Hashable] = {None: None}
    for sequence in sorted(sequences, key=len, reverse=True):
        successor: Hashable = None
        for key in reversed(sequence):
            if key not in preceding:
                preceding[key], preceding[successor] = preceding[successor], key
            successor = key
    order = [preceding[None]]
    while order[-1] is not None:
        order.append(preceding[order[-1]])
    return order[-2::-1]


def options_shown(body: Body, turns: Sequence[tuple[Variant, Scope]]) -> set[str]:
    """The options whose value some figure of a loop's body gives, in every turn."""
    shown: set[str] = set()
    for figure in (part for part in body if isinstance(part, Expression)):
        options = set(turns[0][0])
        # A fault is reported when the figure is written.
        with suppress(GameError, BadValueError):
            for variant, scope in turns:
                text = as_text(figure(scope))
                if not (options := {name for name in options if as_text(variant[name]) == text}):
                    break
            shown |= options
    return shown


def is_picture(body: Body) -> bool:
    return bool(body) and isinstance(body[0], Verbatim) and body[0].text.lstrip().startswith("![")


def ends_line(body: Body) -> bool:
    last = body[-1] if body else None
    if isinstance(last, Branch):
        return ends_line(last.then)
    if isinstance(last, Loop):
        return ends_line(last.body)
    return isinstance(last, Verbatim) and last.text.endswith("\n")
