"""Readers for the values of an element's keys. Each gives a hashable value, or raises `BadValueError`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from punchboard.core.codes import ELEMENT_WARNINGS, warning_code
from punchboard.core.colors import Color, parse_color
from punchboard.core.diagnostics import suggest
from punchboard.core.expression.builtins import lines
from punchboard.core.expression.operators import is_list
from punchboard.core.geometry import Box, Point
from punchboard.core.lengths import MM_PER_POINT, Size, length, relative_length
from punchboard.core.lengths import distance as distance
from punchboard.core.tuples import new
from punchboard.core.values import (
    BadValueError,
    Value,
    as_number,
    as_text,
    as_whole,
    is_true,
    quote,
    read_number,
)

Reader = Callable[[Value], Any]
#: The values of an element, as the readers gave them.
Values = Mapping[str, Any]
#: mm, and a share of the room around it.
Relative = tuple[float, float]


def resolve(span: Relative, room: float) -> float:
    return span[0] + span[1] * room


def resolve_point(spans: Sequence[Relative], box: Box) -> Point:
    return box.x + resolve(spans[0], box.width), box.y + resolve(spans[1], box.height)


def resolve_box(spans: Sequence[Relative], parent: Box) -> Box:
    (x, u), (y, v), (width, across), (height, down) = spans
    left, top, wide, high = parent
    return new(Box, (left + x + u * wide, top + y + v * high, width + across * wide, height + down * high))


def resolve_size(spans: Sequence[Relative], room: Size) -> Size:
    """One span is a square, and a share of the room's shorter side."""
    if len(spans) == 1:
        return resolve(spans[0], min(room)), resolve(spans[0], min(room))
    return resolve(spans[0], room[0]), resolve(spans[1], room[1])


def inset(box: Box, sides: Sequence[Relative]) -> Box:
    """The box, less a margin at the top, right, bottom and left. A share is of its shorter side."""
    x, y, width, height = box
    shorter = min(width, height)
    top, right, bottom, left = [mm + share * shorter for mm, share in sides]
    return new(Box, (x + left, y + top, max(width - left - right, 0.0), max(height - top - bottom, 0.0)))


def _spans(value: Value, counts: tuple[int, ...], form: str) -> tuple[Relative, ...]:
    parts = value if is_list(value) else as_text(value).split(",")
    if len(parts) not in counts:
        raise BadValueError(f"{quote(value)} has {len(parts)} values", f"write {form}")
    return tuple(map(relative_length, parts))


def box(value: Value) -> tuple[Relative, ...]:
    return _spans(value, (4,), "`[x, y, width, height]`")


def nudge(value: Value) -> tuple[float, ...]:
    """What to add to x, y, width and height."""
    spans = _spans(value, (2, 4), "`[right, down]` or `[right, down, wider, higher]`")
    if any(share for _, share in spans):
        raise BadValueError(f"{quote(value)} has a share in it", "write lengths, such as `[2, -1]`")
    return (*(mm for mm, _ in spans), 0.0, 0.0)[:4]


def point(value: Value) -> tuple[Relative, ...]:
    return _spans(value, (2,), "`[x, y]`")


def points(value: Value) -> tuple[tuple[Relative, ...], ...]:
    found = tuple(map(point, value if is_list(value) else as_text(value).split()))
    if len(found) < 2:
        raise BadValueError("a line needs two points or more", "write `[[x, y], [x, y], …]`")
    return found


def size(value: Value) -> tuple[Relative, ...]:
    """One span for a square, or two."""
    return _spans(value, (1, 2), "one length, or `[width, height]`")


def sides(value: Value) -> tuple[Relative, ...]:
    found = _spans(
        value, (1, 2, 4), "one length, `[top and bottom, left and right]`, or all four from the top"
    )
    return found * (4 // len(found))


def dash(value: Value) -> tuple[float, ...]:
    steps = tuple(map(distance, value if is_list(value) else as_text(value).replace(",", " ").split()))
    return steps if sum(steps) >= 0.05 else ()


def number(lowest: float, highest: float) -> Reader:
    def read(value: Value) -> float:
        if not lowest <= (found := as_number(value)) <= highest:
            raise BadValueError(
                f"{quote(value)} is out of range", f"use a number from {lowest:g} to {highest:g}"
            )
        return float(found)

    return read


def whole(lowest: int, highest: int) -> Reader:
    in_range = number(lowest, highest)
    return lambda value: as_whole(in_range(value))


def font_size(value: Value) -> float:
    """Points, unless it names another unit."""
    points = read_number(value) if not as_text(value).endswith("%") else None
    if points is None:
        try:
            points = length(value) / MM_PER_POINT
        except BadValueError:
            message = f"{quote(value)} is not a font size"
            raise BadValueError(message, "write a number of points, such as 12") from None
    return float(number(1, 2000)(points))


def choice(*words: str, **aliases: str) -> Reader:
    def read(value: Value) -> str:
        word = as_text(value).strip().lower()
        if aliases.get(word, word) not in words:
            raise BadValueError(f"{quote(value)} is not known", suggest(word, words))
        return aliases.get(word, word)

    return read


def flag(value: Value) -> bool:
    return is_true(value)


def words(value: Value) -> tuple[str, ...]:
    return tuple(as_text(word).strip() for word in (value if is_list(value) else as_text(value).split(",")))


def silenced(value: Value) -> tuple[str, ...]:
    return tuple(warning_code(code, ELEMENT_WARNINGS) for code in words(value) if code)


def color(value: Value) -> Color:
    text = as_text(value)
    return Color(0, 0, 0, 0.0) if text.lower() in ("none", "transparent") else parse_color(text)


class Blend(NamedTuple):
    """A gradient that is not yet fitted to a box. Its angle is None if it is radial."""

    angle: float | None
    stops: tuple[tuple[float, Color], ...]


def paint(value: Value) -> Color | Blend:
    """A colour, a list of them from top to bottom, `{linear: […], angle: 90}` or `{radial: […]}`."""
    if isinstance(value, str):
        return color(value)
    if isinstance(value, list):
        value = {"linear": value}
    if not isinstance(value, Mapping):
        return color(value)
    stops = value.get("linear", value.get("radial"))
    if (
        set(value) - {"angle"} not in ({"linear"}, {"radial"})
        or not isinstance(stops, list)
        or len(stops) < 2
    ):
        hint = "write `{linear: [colour, colour], angle: 90}` or `{radial: [colour, colour]}`"
        raise BadValueError(f"{quote(value)} is not a gradient", hint)
    found: list[tuple[float, Color]] = []
    for index, stop in enumerate(map(as_text, stops)):
        name, _, share = stop.rpartition(" ") if stop.endswith("%") else (stop, "", "")
        offset = number(0, 1)(share) if share else index / (len(stops) - 1)
        found.append((max(offset, found[-1][0] if found else 0.0), color(name.strip())))
    found = _without_black(found)
    padded = (
        ((0.0, found[0][1]),) * (found[0][0] > 0) + (*found,) + ((1.0, found[-1][1]),) * (found[-1][0] < 1)
    )
    return Blend(None if "radial" in value else as_number(value.get("angle", 90)), padded)


def _without_black(stops: list[tuple[float, Color]]) -> list[tuple[float, Color]]:
    """A clear stop takes the hue of each neighbour, or the blend would pass through grey."""
    found = []
    for index, (offset, color) in enumerate(stops):
        beside = [near.faded(0) for _, near in stops[max(index - 1, 0) : index + 2] if near.alpha]
        found += [(offset, each) for each in (beside if beside and not color.alpha else [color])]
    return found


def listed(value: Value) -> Sequence[Value]:
    """A list, a number of turns (which count from 1), the keys of a mapping, or the lines of a cell."""
    if is_list(value):
        return value  # type: ignore[no-any-return]
    if isinstance(value, Mapping):
        return list(value)
    if read_number(value) is not None:
        if as_whole(value) < 0:
            raise BadValueError(f"{quote(value)} is negative", "use 0 or more")
        return range(1, min(as_whole(value), 10**9) + 1)
    return lines(value)


def anything(value: Value) -> Value:
    return value
