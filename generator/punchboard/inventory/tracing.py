"""Where a value was typed: through `let`, `with`, `repeat`, `extends`, `fields`, `vars` and table cells."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from punchboard.core.diagnostics import Place
from punchboard.core.expression import Scope
from punchboard.core.patterns import regex
from punchboard.core.values import as_text
from punchboard.inventory.stock import Entry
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
    #: Whether it is in the item's own row.
    own: bool = False


#: How a message names a wrong value: in quotes, as an icon, a key or a picture, or as a bare number.
_NAMED = regex(
    r'"([^"]+?)…?"|`:([^`\s]+):`|(?:picture |key |^)`([^`]+)`(?!:)|(?:^|: )(-?[0-9][0-9.]*) |^a blank '
)


def trace(name: str, setting: Setting, scope: Scope, game: Game) -> list[TypedValue]:
    """The setting's own text, and then all that it may be worked out from, nearest first."""
    return list(_Tracer(scope, game).setting(name, setting, scope))


def trace_names(names: frozenset[str], scope: Scope, game: Game) -> list[TypedValue]:
    return list(_Tracer(scope, game).names(names, scope))


def named_in(message: str, typed: list[TypedValue]) -> TypedValue | None:
    """The value that a message is about: the one that it quotes, or else one that has that inside."""
    words = ["".join(groups) for groups in _NAMED.findall(message)]
    for word in words:
        for value in typed:
            if " ".join(value.text.split()).strip(":").casefold() == word.casefold():
                return value
    for word in filter(None, words):
        inside = re.compile(rf"(?<![\w.-]){re.escape(word)}(?![\w.-])", re.IGNORECASE)
        if found := next((value for value in typed if inside.search(value.text)), None):
            return found
    return None


def item_in(scope: Scope | None) -> Entry | None:
    while scope is not None and not isinstance(item := scope.get("item"), Entry):
        scope = scope.parent
    return item if scope is not None else None


class _Tracer:
    def __init__(self, scope: Scope, game: Game) -> None:
        self._item, self._game = item_in(scope), game
        self._keys = game.document.mapping("a spec") if game.document else {}
        self._seen: set[object] = set()
        self._open: list[Setting] = []

    def setting(self, name: str, setting: Setting, scope: Scope) -> Iterator[TypedValue]:
        if (key := (id(setting), id(scope))) in self._seen:
            return
        self._seen.add(key)
        yield from _scalars(name, setting.node)
        self._open.append(setting)
        yield from self.names(setting.names, scope)
        self._open.pop()

    def names(self, names: frozenset[str], scope: Scope) -> Iterator[TypedValue]:
        fields = [name.removeprefix("item.") for name in sorted(names) if name.startswith("item.")]
        for field in fields or (self._item or () if "item" in names else ()):
            yield from self._field(field)
        for name in sorted(names):
            if name.startswith("game.") and (node := self._keys.get(key := name.removeprefix("game."))):
                yield from _scalars(key, node)
            elif "." not in name and name != "item":
                yield from self._name(name, scope)

    def _name(self, name: str, scope: Scope | None) -> Iterator[TypedValue]:
        while scope is not None:
            if isinstance(scope, LetScope) and (found := scope.definition(name)):
                setting, where = found
                if setting is None:  # the automatic layout worked it out from the row
                    yield from self.names(frozenset(["item"]), scope)
                    return
                if where is not scope or not any(setting is other for other in self._open):
                    yield from self.setting(name, setting, where)
                    return
            scope = scope.parent
        outranked = name in self._game.options or name in self._game.vars
        yield from self._field(name) if name in (self._item or ()) and not outranked else self._outer(name)

    def _field(self, name: str) -> Iterator[TypedValue]:
        if self._item is None or ("field", name) in self._seen:
            return
        self._seen.add(("field", name))
        item, component = self._item, self._item.component
        if expression := component.fields.get(name):
            yield TypedValue(name, expression.source, expression.place)
            yield from self.names(expression.names, Scope({}))
        if name in component.combine:
            yield from self.setting(name, component.combine[name], Scope({}))
        elif name in component.table.columns:
            text = as_text(component.table.items[item.row].fields[name])
            yield TypedValue(name, text, item.place, own=True)

    def _outer(self, name: str) -> Iterator[TypedValue]:
        game = self._game
        if name in self._seen:
            return
        self._seen.add(name)
        keys = self._keys
        for section in (keys.get("options"), keys.get("vars"), game.check_vars_node):
            if section and (node := section.mapping("`vars`").get(name)):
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
