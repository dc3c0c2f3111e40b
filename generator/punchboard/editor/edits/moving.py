"""Moves and resizes an element. Typed lengths change; what is computed stays, and gains a `nudge`."""

import re
from collections.abc import Sequence

from punchboard.core.expression.source import is_template
from punchboard.core.geometry import apply, rotation
from punchboard.core.values import Value, as_text, typed
from punchboard.editor.change import Change
from punchboard.editor.drawn import Drawn, element_of, side_of
from punchboard.editor.edits.elements import set_key
from punchboard.editor.edits.own_layouts import own_element
from punchboard.editor.messages import Message, RefusedError
from punchboard.layout import keys
from punchboard.spec.nodes import Node

_SIZES = ("size", "width", "height")
_LAST_MM = re.compile(r"(?:^|(?<=[%a-z\d.]) *(?=[-+]))([-+]? *[0-9]*\.?[0-9]+)(?: *mm)?$")


def move_element(change: Change, message: Message) -> None:
    """`by` is what to add to its x, y, width and height, along its own sides."""
    side = side_of(change.revision, message)
    drawn = element_of(side, message)
    nodes, values = drawn.element.nodes, drawn.placed.instance.values
    right, down, wider, higher = message.numbers("by", 4)
    # It turns about its centre, so that is what moves along the turned axes.
    x, y = apply(rotation(values.get("rotate", 0)), (right + wider / 2, down + higher / 2))
    by, resized = (x - wider / 2, y - higher / 2, wider, higher), bool(wider or higher)
    address, sized = own_element(change, side, drawn), any(key in values for key in (*_SIZES, "at"))
    if "box" in values and not (resized and sized) and (box := _shifted(nodes["box"], by)):
        set_key(change, drawn, address, "box", box)
    elif "at" in values and not resized and (at := _shifted(nodes["at"], (x, y))):
        set_key(change, drawn, address, "at", at)
    else:
        old = nodes.get("nudge")
        entries = (
            [*old.value, *[Node("0", old.place, old.folder)] * 2][:4]
            if old and isinstance(old.value, list)
            else None
        )
        nudge = _shifted(old._replace(value=entries), by) if old and entries else None
        if nudge is None and old and old.value != "":
            raise RefusedError("A formula moves this element. Change that in the source.")
        nudge = nudge or [shifted("0", delta) for delta in by]
        nudge = nudge if any(nudge[2:]) else nudge[:2]
        set_key(change, drawn, address, "nudge", nudge if any(nudge) else None)
    change.label = f"{'Resize' if resized else 'Move'} {drawn.element.name}"


def pin_element(change: Change, message: Message) -> None:
    """Takes it out of its row or column, and gives it the box that it has on this piece."""
    side = side_of(change.revision, message)
    drawn = element_of(side, message)
    if not drawn.in_flow:
        return
    address = own_element(change, side, drawn)
    address.at("box").put(change, _box_within_holder(drawn))
    for key in (*_SIZES, "nudge"):
        if key in drawn.element.nodes:
            address.at(key).put(change, "")
    change.label = f"Pin {drawn.element.name}"


def _box_within_holder(drawn: Drawn) -> list[Value]:
    assert drawn.parent
    holder, box, values = drawn.parent.placed.box, drawn.placed.box, drawn.parent.placed.instance.values
    holder = keys.inset(holder, values["padding"]) if "padding" in values else holder
    return [shifted("0", mm) for mm in (box.x - holder.x, box.y - holder.y, box.width, box.height)]


def _shifted(node: Node, by: Sequence[float]) -> list[Value] | None:
    """None if a length that would change is computed."""
    if not isinstance(node.value, list) or len(node.value) != len(by):
        return None
    texts = [as_text(entry.value) for entry in node.value]
    if any(round(delta, 2) and is_template(text) for text, delta in zip(texts, by, strict=True)):
        return None
    return [shifted(text, delta) for text, delta in zip(texts, by, strict=True)]


def shifted(length: str, mm: float) -> Value:
    """`100% - 8` by 2 is `100% - 6`, and `1in` is `1in + 2`."""
    if not round(mm, 2):
        return typed(length)
    last = _LAST_MM.search(length.strip())
    rest = length.strip()[: last.start() if last else None]
    total = round(mm + (float(last[1].replace(" ", "")) if last else 0), 2)
    if not rest:
        return typed(as_text(float(total)))
    return f"{rest} {'-' if total < 0 else '+'} {as_text(float(abs(total)))}" if total else rest
