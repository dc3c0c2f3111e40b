"""Adds, copies and removes elements, and sets their values."""

from punchboard.core.codes import warning_code
from punchboard.core.values import Value, as_text, typed
from punchboard.editor.change import Change
from punchboard.editor.drawn import Drawn, Side, element_id, element_of, side_of
from punchboard.editor.edits.own_layouts import (
    Address,
    address_of,
    free_name,
    own_element,
    own_layout,
    typed_at,
)
from punchboard.editor.messages import Message
from punchboard.editor.templating import columns_of, field_expression, from_words, literal, source_of
from punchboard.editor.views.properties import KEYS, filled_test
from punchboard.layout import keys as readers
from punchboard.layout.compiler import element_keys
from punchboard.spec.nodes import Node

_KINDS = {"text": "text", "image": "picture", "icon": "icon", "shape": "shape"}


def set_property(change: Change, message: Message) -> None:
    """To a `value`, a `column`, `words` with {Columns} in them, or a `formula`. With none, it is cleared."""
    side = side_of(change.revision, message)
    drawn = element_of(side, message)
    key = message.choice("key", [key for key in KEYS if key in element_keys(drawn.kind)])
    value = _value(change, message, key, side, drawn)
    change.label = f"Change {drawn.element.name}"
    source = source_of(key, drawn, side.piece, change.game) if "value" in message else None
    if source and source.typed and source.typed.node and (named := typed_at(change, source.typed.node)):
        why = f"This is the shared value “{source.typed.name}”."
        if change.everywhere(why, f"value {source.typed.name}"):
            named.put(change, message.entries["value"] if "vars" in named.keys[:1] else value)
            return
    set_key(change, drawn, own_element(change, side, drawn), key, value)


def set_key(change: Change, drawn: Drawn, address: Address, key: str, value: Value | None) -> None:
    """`address` is the element's. What it takes from another layout of the game may be changed there."""
    node, here = drawn.element.nodes.get(key), address.at(key)
    if node and here.node(change) is None:
        base, layout = typed_at(change, node), drawn.element.layout
        inherited = base and base != address_of(change, layout).at(*drawn.keys, key)
        if base and inherited and change.everywhere("Other designs have this value too.", "inherited"):
            base.put(change, value)
            return
        value = "" if value is None else value  # a blank unsets what is inherited
    here.put(change, value)


def _value(change: Change, message: Message, key: str, side: Side, drawn: Drawn) -> Value | None:
    columns = columns_of(side.piece)
    if "column" in message:
        field = message.choice("column", columns)
        if key == "if":
            return filled_test(field, drawn, change.game)
        return f"{{{{ {field_expression(field, drawn, change.game)} }}}}"
    if "words" in message:
        return from_words(message.text("words"), columns, drawn, change.game)
    if "formula" in message:
        formula = message.text("formula").strip()
        return formula if key == "if" or "{{" in formula or "{%" in formula else f"{{{{ {formula} }}}}"
    if "value" not in message:
        return "true" if key == "if" else None
    text = as_text(message.entries["value"])
    if read := element_keys(drawn.kind)[key]:
        read(typed(text))
    if key == "icon":
        change.revision.run.layout_run.typesetter.icon(text)
    return message.entries["value"] if isinstance(message.entries["value"], bool) else typed(literal(text))


def add_element(change: Change, message: Message) -> None:
    """Where the piece has room, or around `at`. It shows a `column`, or else a `value`."""
    side, kind = side_of(change.revision, message), message.choice("kind", _KINDS)
    width, height = side.piece.size
    if side.drawing and side.drawing.face.turn:
        width, height = height, width
    across = min(width, height)
    wide, high = {
        "text": (width * 0.7, min(max(across * 0.16, 5), height * 0.4)),
        "image": (width * 0.6, min(width * 0.45, height * 0.6)),
    }.get(kind, (across * 0.3, across * 0.3))
    x, y = message.numbers("at", 2) if "at" in message else (width / 2, _free_level(side, height, high))
    element: dict[str, Value] = {kind: _content(change, message, side, kind)}
    element["box"] = [_tidy(number) for number in (x - wide / 2, y - high / 2, wide, high)]
    if kind == "text":
        element |= {"font_size": round(min(max(across / 5.3, 7), 24)), "align": "center"}
    elif kind == "shape":
        element |= (
            {"stroke": "#24527a", "stroke_width": 0.5} if element[kind] == "line" else {"fill": "#24527a"}
        )
    written = side.elements[0].element.layout.keys.get("elements") if side.elements else None
    name = free_name(message.text("column") or _KINDS[kind], written.mapping("`elements`") if written else ())
    own_layout(change, side).at("elements", name).put(change, element)
    change.label, change.result["element"] = f"Add {_KINDS[kind]}", element_id([name])


def _free_level(side: Side, height: float, high: float) -> float:
    """The height, nearest the middle, at which something so high covers the least of the words and icons."""
    boxes = [drawn.placed.box for drawn in side.elements if drawn.kind in ("text", "icon")]

    def covered(y: float) -> float:
        return sum(
            wide * max(min(top + deep, y + high / 2) - max(top, y - high / 2), 0)
            for _, top, wide, deep in boxes
        )

    reach = max(int((height * 0.8 - high) / 2), 0)
    return min((height / 2 + step for step in sorted(range(reach, -reach - 1, -1), key=abs)), key=covered)


def _content(change: Change, message: Message, side: Side, kind: str) -> str:
    if "column" not in message:
        return literal(message.text("value", {"text": "Your text", "icon": "star"}.get(kind, "rect")))
    field = message.choice("column", side.piece.fields)
    return f"{{{{ {field_expression(field, side.elements[0] if side.elements else None, change.game)} }}}}"


def _tidy(number: float) -> float:
    return round(number * 2) / 2


def copy_element(change: Change, message: Message) -> None:
    side = side_of(change.revision, message)
    drawn = element_of(side, message)
    name = free_name(drawn.element.name, siblings(drawn))
    copy = {key: written(node) for key, node in drawn.element.nodes.items()}
    if not drawn.in_flow:
        old = drawn.placed.instance.values.get("nudge", (0, 0, 0, 0))
        copy["nudge"] = [old[0] + 2, old[1] + 2, *(old[2:] if any(old[2:]) else ())]
    address = own_element(change, side, drawn)
    Address(address.path, (*address.keys[:-1], name)).put(change, copy)
    change.label = f"Copy {drawn.element.name}"
    change.result["element"] = element_id([*drawn.names[:-1], name])


def remove_element(change: Change, message: Message) -> None:
    side = side_of(change.revision, message)
    drawn = element_of(side, message)
    address = own_element(change, side, drawn)
    address.put(change, False if is_inherited(change, drawn, address) else None)
    change.label = f"Remove {drawn.element.name}"


def is_inherited(change: Change, drawn: Drawn, address: Address) -> bool:
    """Whether the layout that is extended has it too."""
    layout = Address(address.path, address.keys[: -len(drawn.keys)])
    if (link := layout.at("extends").node(change)) is None:
        return False
    name = str(link.value)
    if name == layout.keys[-1]:  # it hides the library's layout of its name, which cannot be looked up
        return True
    node: Node | None = change.game.layouts[name].node
    for key in drawn.keys:
        node = node.value.get(key) if node and isinstance(node.value, dict) else None
    return node is not None


def accept_warning(change: Change, message: Message) -> None:
    """On one `element`, or else in the whole game."""
    change.label = "Accept a warning"
    if "element" not in message:
        change.put(
            change.spec, ("silence",), sorted({*change.game.silence, warning_code(message.text("code"))})
        )
        return
    side = side_of(change.revision, message)
    drawn = element_of(side, message)
    codes = readers.silenced([*drawn.placed.instance.values.get("silence", ()), message.text("code")])
    own_element(change, side, drawn).at("silence").put(change, list(dict.fromkeys(codes)))


def siblings(drawn: Drawn) -> dict[str, Node]:
    """All that its holder has, drawn or not, as `extends` has merged them."""
    node = drawn.element.layout.node
    for key in drawn.keys[:-1]:
        node = node.mapping(key)[key]
    return node.mapping("elements")


def written(node: Node) -> Value:
    """Data that is written as this node was typed."""
    if isinstance(node.value, str):
        return {"true": True, "false": False}.get(node.value, typed(node.value))
    if isinstance(node.value, list):
        return [written(entry) for entry in node.value]
    return {key: written(entry) for key, entry in node.value.items()}
