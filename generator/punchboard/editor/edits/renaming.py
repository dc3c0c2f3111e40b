"""Keeps a spec in step with a column that is renamed or removed."""

import re
from collections.abc import Iterator
from pathlib import Path

from punchboard.core.values import field_name
from punchboard.editor.change import Change
from punchboard.editor.edits.own_layouts import address_of
from punchboard.spec.edits.yaml import KeyPath, YamlFile
from punchboard.spec.layouts import EXPRESSION_KEYS, Layout
from punchboard.spec.model import Component
from punchboard.spec.nodes import Node


def follow_column(change: Change, component: Component, field: str, heading: str | None) -> None:
    """`heading` is the new one. Formulas, and layouts that other components have too, are left alone."""
    given = any(column.field == field and not column.guessed for column in component.reading.columns)
    if not (change.has_spec or given):
        return
    spec, keys = change.spec, ("components", component.name)
    roles = change.yaml(spec).node((*keys, "columns"))
    for name in list(roles.value) if roles and isinstance(roles.value, dict) else ():
        if field_name(name) == field and heading is None:
            change.put(spec, (*keys, "columns", name), None)
        elif field_name(name) == field:
            change.splice(spec, YamlFile.rename, (*keys, "columns", name), heading)
    count = change.yaml(spec).node((*keys, "items", "count"))
    if count and field_name(str(count.value)) == field:
        change.put(spec, (*keys, "items", "count"), heading)
    if heading is not None and field_name(heading) != field:
        for layout in _layouts_of_one(change, component):
            path, start = address_of(change, layout)
            if node := change.yaml(path).node(start):
                _rename(
                    change,
                    path,
                    list(_scalars(node, start)),
                    field,
                    field_name(heading),
                    field in layout.lets,
                )


def _layouts_of_one(change: Change, component: Component) -> list[Layout]:
    pieces = change.revision.run.kit(change.revision.chosen({})).inventory.pieces
    users = {(layout, piece.component) for piece in pieces for layout in (piece.layout, piece.back) if layout}
    own = {layout for layout, user in users if user is component and not layout.bundled}
    return sorted(own - {layout for layout, user in users if user is not component}, key=lambda one: one.name)


def _rename(
    change: Change, path: Path, values: list[tuple[KeyPath, str]], old: str, new: str, taken: bool
) -> None:
    names = [
        rf"item\[['\"]{re.escape(old)}['\"]\]",
        rf"item\.{re.escape(old)}",
        *([] if taken else [re.escape(old)]),
    ]
    name = f"(?:{'|'.join(names)})"
    for keys, text in values:
        pattern = (
            rf"^(){name}( != '')$" if keys[-1] in EXPRESSION_KEYS else rf"(\{{\{{\s*){name}(\s*(?:\}}\}}|\|))"
        )
        renamed = re.sub(pattern, lambda match: f"{match[1]}item[{new!r}]{match[2]}", text)
        if renamed != text:
            change.splice(path, YamlFile.set, keys, renamed)


def _scalars(node: Node, keys: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(node.value, str):
        yield keys, node.value
    elif isinstance(node.value, list):
        for index, entry in enumerate(node.value):
            yield from _scalars(entry, (*keys, index))
    else:
        for key, entry in node.value.items():
            yield from _scalars(entry, (*keys, key))
