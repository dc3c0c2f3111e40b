"""Where a value was typed: through `let`, `with`, `repeat`, `extends`, `fields`, `vars` and table cells."""

from collections.abc import Iterator
from typing import NamedTuple

from punchboard.core.diagnostics import Place
from punchboard.core.expression import Scope
from punchboard.core.values import as_text
from punchboard.inventory.model import Piece
from punchboard.spec.layouts import LetScope
from punchboard.spec.model import Game, Table
from punchboard.spec.nodes import Node, Setting


class TypedValue(NamedTuple):
    #: The key, name or field that it stands under.
    name: str
    text: str
    place: Place
    #: None for a cell.
    node: Node | None = None
    #: Whether it is in the piece's own row.
    own: bool = False


def trace(name: str, setting: Setting, scope: Scope, piece: Piece, game: Game) -> list[TypedValue]:
    """The setting's own text, and then all that it may be worked out from, nearest first."""
    return list(_Tracer(piece, game).setting(name, setting, scope))


class _Tracer:
    def __init__(self, piece: Piece, game: Game) -> None:
        self._piece, self._game = piece, game
        self._seen: set[object] = set()
        self._open: list[Setting] = []

    def setting(self, name: str, setting: Setting, scope: Scope) -> Iterator[TypedValue]:
        if (key := (id(setting), id(scope))) in self._seen:
            return
        self._seen.add(key)
        yield from _scalars(name, setting.node)
        self._open.append(setting)
        yield from self._names(setting.names, scope)
        self._open.pop()

    def _names(self, names: frozenset[str], scope: Scope) -> Iterator[TypedValue]:
        fields = [name.removeprefix("item.") for name in sorted(names) if name.startswith("item.")]
        for field in fields or (self._piece.fields if "item" in names else ()):
            yield from self._field(field)
        for name in sorted(names):
            if "." not in name and name != "item":
                yield from self._name(name, scope)

    def _name(self, name: str, scope: Scope | None) -> Iterator[TypedValue]:
        while scope is not None and scope is not self._piece.scope:
            if isinstance(scope, LetScope) and (found := scope.definition(name)):
                setting, where = found
                if setting is None:  # the automatic layout worked it out from the row
                    yield from self._names(frozenset(["item"]), scope)
                    return
                if where is not scope or not any(setting is other for other in self._open):
                    yield from self.setting(name, setting, where)
                    return
            scope = scope.parent
        yield from self._field(name) if name in self._piece.scope else self._outer(name)

    def _field(self, name: str) -> Iterator[TypedValue]:
        piece, component = self._piece, self._piece.component
        if ("field", name) in self._seen:
            return
        self._seen.add(("field", name))
        if expression := component.fields.get(name):
            yield TypedValue(name, expression.source, expression.place)
            yield from self._names(expression.names, piece.scope)
        if name in component.combine:
            yield from self.setting(name, component.combine[name], piece.scope.parent or piece.scope)
        elif name in component.table.columns and name in piece.fields:
            yield TypedValue(name, as_text(piece.fields[name]), piece.place, own=True)

    def _outer(self, name: str) -> Iterator[TypedValue]:
        game = self._game
        if name in self._seen:
            return
        self._seen.add(name)
        keys = game.document.mapping("a spec") if game.document else {}
        for section in ("options", "vars"):
            if section in keys and (node := keys[section].mapping(section).get(name)):
                yield from _scalars(name, node)
                return
        if name in game.tables:
            yield from _cells(game.tables[name])
        elif name in game.components:
            yield from _cells(game.components[name].table)


def _scalars(name: str, node: Node) -> Iterator[TypedValue]:
    if isinstance(node.value, str):
        yield TypedValue(name, node.value, node.place, node)
    elif isinstance(node.value, list):
        for entry in node.value:
            yield from _scalars(name, entry)
    else:
        for key, entry in node.value.items():
            yield from _scalars(key, entry)


def _cells(table: Table) -> Iterator[TypedValue]:
    for item in table.items:
        for name, value in item.fields.items():
            yield TypedValue(name, as_text(value), item.place)
