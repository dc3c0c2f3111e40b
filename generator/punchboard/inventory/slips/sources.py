"""The columns of a game's components, tables and options, by name."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from punchboard.core.diagnostics import GameError
from punchboard.core.values import Value, field_name
from punchboard.inventory.slips.columns import Column, Items, Literal, Meaning
from punchboard.inventory.stock import Pile
from punchboard.spec.model import Component, Game


def fields_of(component: Component) -> list[str]:
    first = component.table.items[0].fields if component.table.items else ()
    return list(dict.fromkeys([*component.combine, *component.table.columns, *first, *component.fields]))


class Sources:
    def __init__(self, game: Game, candidates: Callable[[str], list[Pile]]) -> None:
        self._game, self._candidates = game, candidates
        self._vars = {**game.vars, **game.check_vars}
        self._columns: dict[tuple[Items, str], Column] = {}
        self._outer: dict[str, Meaning] = {}
        #: Computed fields that are known to be something other than a column of values.
        self.computed: dict[tuple[Items, str], Meaning] = {}
        #: Each component or table and field that has been read by way of an item.
        self.read: set[tuple[str, str]] = set()

    def outer(self, name: str) -> Meaning:
        """An option, a var, a table or a component."""
        if name not in self._outer:
            self._outer[name] = self._find(name)
        return self._outer[name]

    def _find(self, name: str) -> Meaning:
        if option := self._game.options.get(name):
            return Column(name, "", lambda: option.values)
        if name in self._vars:
            value = self._vars[name]
            is_table = isinstance(value, list) and value and all(isinstance(row, Mapping) for row in value)
            return Items((name,)) if is_table else Literal(value)
        return Items((name,)) if name in self._game.components else None

    def field(self, items: Items, name: str) -> Meaning:
        self.read.update((source, field_name(name)) for source in items.sources)
        if (items, name) in self.computed:
            return self.computed[items, name]
        return self._column(items, name)

    def _column(self, items: Items, name: str) -> Column:
        if (items, name) not in self._columns:
            owner = " + ".join(f"`{source}`" for source in items.sources)
            self._columns[items, name] = Column(name, owner, lambda: self._cells(items, name))
        return self._columns[items, name]

    def anywhere(self, column: Column, word: str) -> bool:
        """Whether another component has the word in such a column, so that a layout may serve both."""
        others = tuple(name for name in self._game.components if f"`{name}`" not in column.owner)
        every = self._column(Items(others), column.name)
        return bool(column.owner) and (word in every.texts or word in every.tags)

    def _cells(self, items: Items, name: str) -> Iterator[Value]:
        for source in items.sources:
            for row in self._rows(source, name):
                if name in row or (name := field_name(name)) in row:
                    yield row[name]

    def _rows(self, source: str, name: str) -> Sequence[Mapping[str, Value]]:
        if (component := self._game.components.get(source)) is None:
            return self._vars[source]  # type: ignore[no-any-return]
        if name not in component.fields and name not in component.combine:
            return [item.fields for item in component.table.items]
        try:
            return [item for pile in self._candidates(source) for item in pile]
        except GameError:
            return []
