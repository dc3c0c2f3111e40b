"""Names for the entries of a list: the parts that `as` names, and the rows that a table's `columns` read."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, error
from punchboard.core.expression import Scope
from punchboard.core.expression.operators import is_list
from punchboard.core.expression.source import loop_facts
from punchboard.core.values import BadValueError, Value, quote
from punchboard.layout import keys
from punchboard.spec.layouts import LetScope
from punchboard.spec.nodes import Node, Setting, compile_setting


def named_parts(node: Node) -> dict[str, Setting]:
    """`as: [label, value]`, as the `let` names that it stands for."""
    entries = node.entries("`as`")
    names = [entry.text("a name under `as`") for entry in entries]
    usable = {name for name in names if re.fullmatch(r"[^\W\d]\w*", name)} - {"each", "loop"}
    if len(names) < 2 or len(usable) < len(names):
        message = "a list under `as` needs two or more different names, other than `each` and `loop`"
        raise GameError(error("bad-value", message, node.place, "write `as: [label, value]`, or `as: label`"))
    return {
        name: compile_setting(entry._replace(value=f"{{{{ each[{index}] }}}}"))
        for index, (name, entry) in enumerate(zip(names, entries, strict=True))
    }


def in_parts(value: Value, count: int) -> Sequence[Value]:
    """The entries of a list, each of which must have `count` parts. A mapping gives its keys and values."""
    entries = [list(pair) for pair in value.items()] if isinstance(value, Mapping) else keys.listed(value)
    for entry in entries:
        if not is_list(entry) or len(entry) != count:
            hint = "give `as` a name for each part; or give it one name, for the whole entry"
            raise BadValueError(f"`as` has {count} names, but {quote(entry)} is no list of {count}", hint)
    return entries


def turns(entries: Sequence[Value], name: str, source: Setting, scope: Scope) -> list[Scope]:
    """A scope for each entry, which has it under `name`, and `loop`."""
    sources = dict.fromkeys([name, "loop"], source)
    return [
        LetScope({}, {name: entry, "loop": loop_facts(index, len(entries))}, scope, sources)
        for index, entry in enumerate(entries)
    ]


class Columns(NamedTuple):
    """Of a table that has a row for each entry of a list."""

    entries: Setting
    cells: tuple[Setting, ...]
    #: The list of their headings, if they have any.
    headings: Node | None

    def rows(self, scope: Scope, read: Callable[[Setting, Scope], Value]) -> list[list[Value]]:
        entries, place = keys.listed(self.entries.evaluate(scope)), self.entries.node.place
        cells = len(entries) * len(self.cells)
        if cells > limits.FACE_ELEMENTS:
            raise limits.exceeded("this table", limits.FACE_ELEMENTS, "cells", place, "give it fewer rows")
        scope.work.charge(cells, "filling a table", place)
        return [
            [read(cell, row) for cell in self.cells] for row in turns(entries, "row", self.entries, scope)
        ]

    def as_setting(self) -> Setting:
        def evaluate(scope: Scope) -> Value:
            return self.rows(scope, lambda cell, row: cell.evaluate(row))

        names = self.entries.names.union(*(cell.names for cell in self.cells))
        return Setting(self.entries.node, evaluate, names, fixed=False)


def table_columns(table: Node, columns: Node) -> Columns:
    written = columns.value
    if isinstance(written, str) or not written:
        hint = 'write `columns: {Name: "{{ row.name }}", Cost: "{{ row.cost }}"}`'
        raise GameError(error("bad-value", "`columns` must say what each column holds", columns.place, hint))
    if isinstance(written, list):
        return Columns(compile_setting(table), tuple(map(compile_setting, written)), None)
    headings = [Node(key, cell.key_place or cell.place, cell.folder) for key, cell in written.items()]
    cells = tuple(map(compile_setting, written.values()))
    return Columns(compile_setting(table), cells, Node(headings, columns.place, columns.folder))
