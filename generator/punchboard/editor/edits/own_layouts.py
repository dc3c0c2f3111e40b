"""Where a change to an element is written. In place of a library layout, the game gets its own."""

from collections.abc import Collection, Container
from itertools import count
from pathlib import Path
from typing import NamedTuple

from punchboard.core.values import Value
from punchboard.editor.change import Change
from punchboard.editor.drawn import Drawn, Side
from punchboard.editor.edits.themed import design_of, give
from punchboard.editor.messages import RefusedError
from punchboard.editor.snapshot import real
from punchboard.layout.automatic.choice import asks_for_theme
from punchboard.spec.assets import in_library
from punchboard.spec.edits.yaml import KeyPath
from punchboard.spec.layouts import Layout
from punchboard.spec.nodes import Node


class Address(NamedTuple):
    path: Path
    keys: KeyPath

    def at(self, *keys: str | int) -> "Address":
        return Address(self.path, (*self.keys, *keys))

    def node(self, change: Change) -> Node | None:
        return change.yaml(self.path).node(self.keys)

    def put(self, change: Change, value: Value | None) -> None:
        change.put(self.path, self.keys, value)


def free_name(name: str, taken: Container[str], mark: str = "-") -> str:
    return name if name not in taken else next(n for i in count(2) if (n := f"{name}{mark}{i}") not in taken)


def typed_at(change: Change, node: Node) -> Address | None:
    """Where a node stands in the game's files, as they were read. None if it is the library's."""
    if in_library(node.place.file) or node.end is None:
        return None
    keys = change.original(path := real(node.place.file)).path_of(node)
    return None if keys is None else Address(path, keys)


def address_of(change: Change, layout: Layout) -> Address:
    if (address := typed_at(change, layout.node)) is None:
        raise RefusedError(f"The layout “{layout.name}” cannot be found in its file.")
    return address


def own_element(change: Change, side: Side, drawn: Drawn) -> Address:
    """Where its keys go. Nothing need stand there yet."""
    address = own_layout(change, side, root_only=not drawn.in_part)
    for holder in drawn.lineage():
        if holder.parent and not holder.keys:
            # The library's layouts do not see the game's, so each part on the way becomes the game's own.
            part = holder.element.layout
            address = add_layout(change, part.name, part.name) if part.bundled else address_of(change, part)
    return address.at(*drawn.keys)


def own_layout(change: Change, side: Side, *, root_only: bool = True) -> Address:
    """The layout of this side. If other components have it too, it asks which of them are meant."""
    component, key = side.piece.component, "back" if side.back else "layout"
    template = component.back if side.back else component.layout
    chosen = side.piece.back if side.back else side.piece.layout
    layout = side.elements[0].element.layout if side.elements else None
    if template and template.names and chosen and not asks_for_theme(chosen):
        # A column chooses it, so it must keep its name.
        return add_layout(change, chosen.name, chosen.name) if chosen.bundled else address_of(change, chosen)
    if layout and not layout.bundled:
        others = other_users(change, layout, component.name) if root_only else []
        why = f"The design “{layout.name}” is also that of {', '.join(others)}."
        if not others or change.everywhere(why, f"layout {layout.name}"):
            return address_of(change, layout)
    if component.table.pictures and chosen is None:
        raise RefusedError("These pieces are finished pictures, so they have no design to change.")
    name = free_name(f"{component.name}-{'back' if side.back else 'front'}", change.game.layouts)
    address = add_layout(change, name, layout.name if layout else None)
    change.put(change.spec, ("components", component.name, key), name)
    if layout and (chosen is None or asks_for_theme(chosen)):
        design = design_of(change.game, component)
        give(change, component, design.back_values if side.back else design.front_values)
        if not side.back and component.back is None and "back_text" in design.back_values:
            change.put(change.spec, ("components", component.name, "back"), "theme-back")
    return address


def add_layout(change: Change, name: str, extends: str | None) -> Address:
    address = _layouts(change).at(name)
    if address.node(change) is None:
        # By way of an element, it is written in lines that can grow, and not in brackets.
        address.put(
            change, ({"extends": extends} if extends else {}) | {"elements": {"first": {"group": {}}}}
        )
        address.at("elements", *([] if extends else ["first"])).put(change, None)
    return address


def _layouts(change: Change) -> Address:
    """The mapping that new layouts go into: the spec's, or that of the last file which it names."""
    address = Address(change.spec, ("layouts",))
    node = address.node(change)
    if node and isinstance(node.value, list) and node.value:
        address, node = address.at(len(node.value) - 1), node.value[-1]
    if node and node.value and isinstance(node.value, str):
        path = real(change.spec.parent / node.value.replace("\\", "/"))
        return Address(path, ("layouts",) if change.yaml(path).node(("layouts",)) else ())
    return address


def other_users(change: Change, layout: Layout, name: str) -> Collection[str]:
    pieces = change.revision.run.kit(change.revision.chosen({})).inventory.pieces
    users = (piece.component for piece in pieces if layout in (piece.layout, piece.back))
    return dict.fromkeys(user.title for user in users if user.name != name)
