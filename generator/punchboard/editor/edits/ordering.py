"""The order in which elements are painted, or follow one another in a row or column."""

from punchboard.editor.change import Change
from punchboard.editor.drawn import element_of, side_of
from punchboard.editor.edits.elements import siblings, written
from punchboard.editor.edits.own_layouts import Address, own_element
from punchboard.editor.messages import Message
from punchboard.spec.edits.yaml import YamlFile
from punchboard.spec.nodes import Node


def order_element(change: Change, message: Message) -> None:
    """One place later or earlier among those that this piece shows, or to either end."""
    side = side_of(change.revision, message)
    drawn, way = element_of(side, message), message.choice("to", ("later", "earlier", "last", "first"))
    names, name = list(siblings(drawn)), drawn.element.name
    shown = {other.element.name for other in side.elements if other.parent is drawn.parent}
    now = names.index(name)
    ahead = range(now + 1, len(names)) if way in ("later", "last") else range(now - 1, -1, -1)
    if not (places := [index for index in ahead if names[index] in shown]):
        return
    names.insert(places[0 if way in ("later", "earlier") else -1], names.pop(now))
    address = own_element(change, side, drawn)
    layout, holder = (Address(address.path, address.keys[:-steps]) for steps in (len(drawn.keys), 1))
    if layout.at("extends").node(change):
        # What is inherited keeps its order and comes first, so the layout takes all of that in.
        layout.at("extends").put(change, None)
        _take_in(change, layout, drawn.element.layout.node, "")
    _arrange(change, holder, names)
    change.label = f"Reorder {name}"


def _take_in(change: Change, address: Address, merged: Node, key: str) -> None:
    """Add what `extends` gave. All that was typed stays as it is."""
    own = address.node(change)
    if own is None or own.value in ("", {}):
        address.put(change, written(merged))
    elif isinstance(own.value, dict) and isinstance(merged.value, dict):
        for name, entry in merged.value.items():
            if name not in own.value or (isinstance(entry.value, dict) and key not in ("let", "with")):
                _take_in(change, address.at(name), entry, name)
        if key in ("elements", "group", "row", "column", "cell"):
            _arrange(change, address, list(merged.value))


def _arrange(change: Change, address: Address, names: list[str]) -> None:
    for index, name in enumerate(names):
        node = address.node(change)
        if node and list(node.mapping("elements")).index(name) != index:
            change.splice(address.path, YamlFile.move, (*address.keys, name), index)
