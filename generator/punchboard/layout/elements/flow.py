"""`row` and `column`: elements one after another, where those with no size of their own take what is left."""

import math
from dataclasses import dataclass
from functools import partial

from punchboard.core.geometry import Box
from punchboard.core.lengths import Size, relative_length
from punchboard.layout import keys
from punchboard.layout.context import Context
from punchboard.layout.element import ElementType, Instance
from punchboard.layout.painter import Painter

_ACROSS, _DOWN = 0, 1
_SHARES = {"start": 0.0, "center": 0.5, "end": 1.0}
_ALIASES = {
    "left": "start",
    "top": "start",
    "middle": "center",
    "centre": "center",
    "right": "end",
    "bottom": "end",
}
#: The shares of their size that a crowded column tries for its texts.
_SQUEEZES = (1.0, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65, 0.6, 0.5, 0.4, 0.01)


@dataclass
class _Slot:
    child: Instance
    #: Along the flow.
    length: float
    #: Across the flow. None stretches.
    breadth: float | None
    grow: float = 0.0
    most: float = math.inf
    #: Whether `length` is what its contents measure, and not a length that it was given.
    natural: bool = False


def _pair(axis: int, along: float, across: float) -> Size:
    return (along, across) if axis == _ACROSS else (across, along)


def _slot(axis: int, child: Instance, room: Size, context: Context, painter: Painter) -> _Slot:
    values = child.values
    asked = child.extent(room)
    length, breadth = asked[axis], asked[1 - axis]
    if length is not None:
        return _Slot(child, length, breadth)
    bounded = room[axis] if room[axis] < math.inf else 0.0
    least = keys.resolve(values["min"], bounded) if "min" in values else 0.0
    most = keys.resolve(values["max"], bounded) if "max" in values else math.inf
    grow = values.get("grow")
    if grow and axis == _ACROSS and bounded:  # growing cells of a row share its width, whatever is in them
        return _Slot(child, least, breadth, grow, most)
    size = painter.measure(
        child, _pair(axis, math.inf, room[1 - axis] if breadth is None else breadth), context
    )
    if size is None:
        return _Slot(child, least, breadth, 1.0 if grow is None else grow, most)
    return _Slot(child, min(max(size[axis], least), most), breadth, grow or 0.0, most, natural=True)


def _gaps(instance: Instance, count: int, room: float) -> float:
    gap = keys.resolve(instance.values.get("gap", (0.0, 0.0)), room if room < math.inf else 0.0)
    return gap * max(count - 1, 0)


def _fit(
    axis: int, children: list[Instance], room: Size, free: float, context: Context, painter: Painter
) -> tuple[list[_Slot], Context]:
    """Slots that fill `free` mm at most, and the context in which their contents do."""
    inner = context
    for squeeze in _SQUEEZES if axis == _DOWN else _SQUEEZES[:1]:
        inner = context.but(squeeze=context.squeeze * squeeze)
        slots = [_slot(axis, child, room, inner, painter) for child in children]
        excess = sum(slot.length for slot in slots) - free
        if excess <= 1e-6 or not any(slot.natural for slot in slots):
            break
    # Text at its smallest comes before the `min` of a picture, and before the size of anything else.
    excess = _shrink([slot for slot in slots if slot.grow and not slot.natural], excess)
    natural = [slot for slot in slots if slot.natural]
    excess = _level(natural, excess)
    _shrink(slots, excess)
    _grow(slots, free)
    return slots, inner


def _shrink(slots: list[_Slot], excess: float) -> float:
    """Take the excess from all in proportion, and give back what is left of it."""
    total = sum(slot.length for slot in slots)
    if excess <= 1e-6 or not total:
        return excess
    for slot in slots:
        slot.length *= max(1 - excess / total, 0.0)
    return excess - total


def _level(slots: list[_Slot], excess: float) -> float:
    """Take the excess from the longest, so that a short label beside a long text keeps its size."""
    if excess <= 1e-6:
        return excess
    total = sum(slot.length for slot in slots)
    left = max(total - excess, 0.0)
    for done, slot in enumerate(sorted(slots, key=lambda slot: slot.length)):
        slot.length = min(slot.length, left / (len(slots) - done))
        left -= slot.length
    return excess - total


def _grow(slots: list[_Slot], free: float) -> None:
    growing = sorted(
        (slot for slot in slots if slot.grow), key=lambda slot: (slot.most - slot.length) / slot.grow
    )
    spare, weight = free - sum(slot.length for slot in slots), sum(slot.grow for slot in growing)
    for slot in growing if spare > 0 else ():
        more = max(min(spare * slot.grow / weight, slot.most - slot.length), 0.0)
        slot.length += more
        spare, weight = spare - more, weight - slot.grow


def _paint(axis: int, instance: Instance, box: Box, context: Context, painter: Painter) -> None:
    children, room = painter.children(instance), box[2:]
    flowing = [child for child in children if not child.placed]
    gaps = _gaps(instance, len(flowing), room[axis])
    slots, inner = _fit(axis, flowing, room, max(room[axis] - gaps, 0.0), context, painter)
    spare = max(room[axis] - gaps - sum(slot.length for slot in slots), 0.0)
    justify = instance.values.get("justify", "start")
    lead, extra = spare * _SHARES.get(justify, 0.0), 0.0
    if justify == "between" and len(slots) > 1:
        extra = spare / (len(slots) - 1)
    elif justify == "evenly":
        lead = extra = spare / (len(slots) + 1)
    position, queue = box[axis] + lead, iter(slots)
    for child in children:
        if child.placed:
            painter.place(child, child.box_in(box), context)
            continue
        slot = next(queue)
        breadth = room[1 - axis] if slot.breadth is None else min(slot.breadth, room[1 - axis])
        side = box[1 - axis] + (room[1 - axis] - breadth) * _SHARES[instance.values.get("align", "center")]
        place = Box(*_pair(axis, position, side), *_pair(axis, slot.length, breadth))
        painter.place(child, place, inner if slot.natural else context)
        position += slot.length + extra + gaps / max(len(slots) - 1, 1)


def _measure(axis: int, instance: Instance, room: Size, context: Context, painter: Painter) -> Size | None:
    children = [child for child in painter.children(instance) if not child.placed]
    gaps = _gaps(instance, len(children), room[axis])
    if axis == _ACROSS and room[axis] < math.inf:
        slots = _fit(axis, children, room, max(room[axis] - gaps, 0.0), context, painter)[0]
    else:
        slots = [_slot(axis, child, room, context, painter) for child in children]
    breadths = []
    for slot in slots:
        offer = _pair(axis, slot.length, room[1 - axis])
        if slot.breadth is not None:
            breadths.append(slot.breadth)
        elif size := painter.measure(slot.child, offer, context) or painter.measure(
            slot.child, (math.inf,) * 2, context
        ):
            breadths.append(size[1 - axis])
    flexible = any(slot.grow and not slot.natural for slot in slots)
    if (flexible and room[axis] == math.inf) or (slots and not breadths and room[axis] < math.inf):
        return None
    return _pair(axis, sum(slot.length for slot in slots) + gaps, max(breadths, default=0.0))


_KEYS: dict[str, keys.Reader] = {
    "gap": relative_length,
    "align": keys.choice(*_SHARES, **_ALIASES),
    "justify": keys.choice(*_SHARES, "between", "evenly", **_ALIASES),
}
ROW = ElementType(_KEYS, partial(_paint, _ACROSS), partial(_measure, _ACROSS), holds="row")
COLUMN = ElementType(_KEYS, partial(_paint, _DOWN), partial(_measure, _DOWN), holds="column")
