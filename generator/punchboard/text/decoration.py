"""What styles add to letters: small capitals, pills, highlights and underlines. Lengths are in em."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from punchboard.core.geometry import Box, polyline, rectangle
from punchboard.text.characters import OBJECT, is_mark
from punchboard.text.model import Bar, Span, SpanStyle, Word
from punchboard.text.shaping import Chunk, Part

_SMALL_CAPITALS = 0.8
_PILL_HEIGHT, _PILL_PAD, _PILL_MARGIN = 1.14, 0.38, 0.05
#: An icon's size in a pill, which leaves a rim around it.
_PILL_ICON = 0.84
#: From the baseline up to the middle of a capital or an icon.
MIDDLE = 0.325


class Stretch(NamedTuple):
    """Part of a placed line in one style. These lengths are in mm."""

    style: SpanStyle
    left: float
    right: float


def as_drawn(span: Span) -> Iterator[Span]:
    style = span.style
    if span.icon:
        yield (
            span._replace(style=style._replace(icon_size=style.icon_size * _PILL_ICON))
            if style.pill
            else span
        )
    elif style.small_caps:
        # Few fonts have small capitals of their own, and a text's fonts must look alike.
        small, lower = style._replace(scale=style.scale * _SMALL_CAPITALS), False
        lowers = iter([lower := (lower if is_mark(c) or c == "\xad" else c.islower()) for c in span.text])
        for lower, group in groupby(span.text, lambda _: next(lowers)):
            text = "".join(group)
            yield span._replace(text=text.upper(), style=small) if lower else span._replace(text=text)
    else:
        yield span


def _pill(style: SpanStyle) -> object:
    return style.pill and (style.pill, style.pill_number)


#: For each kind of bar, what the stretches that share one have in common.
_BARS: dict[str, Callable[[Stretch], object]] = {
    "highlight": lambda stretch: stretch.style.highlight,
    "pill": lambda stretch: _pill(stretch.style),
    "underline": lambda stretch: stretch.style.underline and (stretch.style.color,),
}


def in_one_pill(one: Part, other: Part) -> bool:
    return bool(one.style.pill) and _pill(one.style) == _pill(other.style)


def pills_tied(spans: Sequence[Span]) -> str:
    """The text, with each pill as one word."""
    texts = (
        (pill, "".join([s.text for s in group])) for pill, group in groupby(spans, lambda s: _pill(s.style))
    )
    return "".join([(text if text == OBJECT else "x" * len(text)) if pill else text for pill, text in texts])


def padded(chunk: Chunk) -> Chunk:
    """With room at both ends of each pill. One around an icon or a digit is a circle."""
    parts: list[Part] = []
    for pill, group in groupby(chunk.parts, lambda part: _pill(part.style)):
        inside = list(group)
        if pill:
            style = max((part.style for part in inside), key=lambda style: style.scale)
            width = sum([part.word.width * part.style.scale for part in inside]) / style.scale
            lone = sum([len(part.word.text) or 1 for part in inside]) == 1
            room = max((_PILL_HEIGHT - width) / 2, 0.08 if lone else _PILL_PAD) + _PILL_MARGIN
            pad = Part(inside[0].font, Word("", (), room), 0.0, min(p.level for p in inside), None, style)
            inside = [pad, *inside, pad]
        parts += inside
    return Chunk(tuple(parts), chunk.missing, chunk.hyphen)


def bars(stretches: Sequence[Stretch], y: float, size: float) -> Iterator[Bar]:
    """For one line, whose baseline is at `y` and whose em is `size` mm."""
    for kind, key in _BARS.items():
        for wanted, group in groupby(stretches, key):
            if not wanted:
                continue
            together = list(group)
            style = max((stretch.style for stretch in together), key=lambda style: style.scale)
            left, width, em = together[0].left, together[-1].right - together[0].left, size * style.scale
            if kind == "highlight":
                box = Box(left - 0.1 * em, y - 0.9 * em, width + 0.2 * em, 1.18 * em)
                yield Bar(rectangle(box, 0.2 * em), style.highlight)
            elif kind == "pill":
                top, margin = y - (MIDDLE + _PILL_HEIGHT / 2) * em, _PILL_MARGIN * em
                box = Box(left + margin, top, width - 2 * margin, _PILL_HEIGHT * em)
                yield Bar(rectangle(box, min(box[2:]) / 2), style.pill)
            else:
                yield Bar(
                    polyline([(left, y + 0.14 * em), (left + width, y + 0.14 * em)]), style.color, 0.06 * em
                )
