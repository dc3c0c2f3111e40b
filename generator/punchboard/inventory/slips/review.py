"""Takes the reader through a game's checks, components and layouts, each with the names that it sees."""

from collections.abc import Callable, Iterable, Mapping

from punchboard.core import limits
from punchboard.core.diagnostics import Diagnostic, GameError, Place, Report, warning
from punchboard.core.expression import Template
from punchboard.core.expression.source import is_template
from punchboard.inventory.model import Piece
from punchboard.inventory.slips.columns import Items, Meaning, Rounded
from punchboard.inventory.slips.reader import Names, Reader, each_of, with_names
from punchboard.inventory.slips.sources import Sources, fields_of
from punchboard.inventory.stock import Pile
from punchboard.spec.assets import in_library
from punchboard.spec.layouts import EXPRESSION_KEYS, Layout
from punchboard.spec.model import Component, Game
from punchboard.spec.nodes import Node

_CONDITIONS = ("if", "cell_if", "bold", "italic", "mark")


class Review:
    def __init__(self, game: Game, candidates: Callable[[str], list[Pile]], report: Report) -> None:
        self._game, self._report = game, report
        self._sources = Sources(game, candidates)
        self._reader = Reader(self._sources, self._warn)
        self._components: dict[Component, _ComponentReview] = {}
        #: Values of layouts that may still be looked at: many components can share one long layout.
        self.left = limits.YAML_VALUES // 10

    def _warn(self, found: Diagnostic) -> None:
        if not in_library(found.file):
            self._report.add(found)

    def _outer(self, name: str, place: Place) -> Meaning:
        return self._sources.outer(name)

    def template(self, template: Template) -> None:
        """A rulebook."""
        self._reader.read(template, self._outer)

    def box(self, pieces: Iterable[Piece]) -> None:
        """The layouts of these pieces, and with the first box all else."""
        if not self._components:
            for component in self._game.components.values():
                self._components[component] = _ComponentReview(self._game, component, self._sources, self)
                self._components[component].items(self._reader)
            self._checks()
        for component, front, back in dict.fromkeys((p.component, p.layout, p.back) for p in pieces):
            for layout in filter(None, (front, back)):
                self._components[component].layout(layout, self._reader)
        for review in self._components.values():
            for found in review.clashes():
                self._report.add(found, group=(found.file, found.line, found.hint))

    def _checks(self) -> None:
        reader = Reader(self._sources, self._warn, strict=True)
        for check in self._game.checks:
            names = with_names(self._outer, {"item": each_of(reader.read(check.each, self._outer))})
            reader.condition(check.when, names)
            reader.read(check.expect, names)


class _ComponentReview:
    def __init__(self, game: Game, component: Component, sources: Sources, review: Review) -> None:
        self._game, self._component, self._sources, self._review = game, component, sources, review
        self._items, self._fields = Items((component.name,)), set(fields_of(component))
        self._hidden = {name for name in self._fields if name in game.options or name in game.vars}
        #: Where each hidden name is read.
        self._reads: dict[tuple[str, Place], None] = {}
        self._own_reads: set[str] = set()
        self._seen: set[Layout] = set()
        self._printing = False

    def _names(self, name: str, place: Place) -> Meaning:
        if name == "item":
            return self._items
        if name in self._hidden:
            # What an option does to `where` and `count` is what options are for.
            if self._printing or name not in self._game.options:
                self._reads[name, place] = None
        elif name in self._fields:
            return self._sources.field(self._items, name)
        return self._sources.outer(name)

    def items(self, reader: Reader) -> None:
        component = self._component
        self._sources.read.clear()
        for name, expression in component.fields.items():
            if isinstance(meaning := reader.read(expression, self._names), Rounded):
                self._sources.computed[self._items, name] = meaning
        reader.condition(component.where, self._names)
        for source in (component.count, component.layout, component.back):
            reader.read(source, self._names)
        for item in component.table.items:
            if item.copies:
                reader.read(item.copies, self._names)
        self._note_own_reads()

    def layout(self, layout: Layout, reader: Reader) -> None:
        self._printing = True
        self._sources.read.clear()
        given = {name: setting.node for name, setting in self._component.given.items()}
        self._part(layout, self._bound(layout, given, self._names, reader), self._names, reader)
        self._note_own_reads()

    def _note_own_reads(self) -> None:
        self._own_reads |= {field for source, field in self._sources.read if source == self._component.name}

    def _part(self, layout: Layout, given: Mapping[str, Meaning], names: Names, reader: Reader) -> None:
        if layout in self._seen or (layout.bundled and not self._hidden):
            return
        self._seen.add(layout)
        self._mapping(layout, layout.keys, given, names, reader)

    def _bound(
        self, layout: Layout, nodes: Mapping[str, Node], names: Names, reader: Reader
    ) -> dict[str, Meaning]:
        return {name: self._value(layout, node, "", names, reader) for name, node in nodes.items()}

    def _mapping(
        self,
        layout: Layout,
        keys: Mapping[str, Node],
        given: Mapping[str, Meaning],
        names: Names,
        reader: Reader,
    ) -> None:
        """A layout, an element, or any other mapping in one."""
        if "repeat" in keys:
            alias = keys["as"].value if "as" in keys else "each"
            each = each_of(self._value(layout, keys["repeat"], "repeat", names, reader))
            if isinstance(alias, list):
                names = with_names(names, dict.fromkeys(["each", "loop", *(str(n.value) for n in alias)]))
            else:
                names = with_names(names, {str(alias): each, "loop": None})
        if "table" in keys and "columns" in keys:
            row = each_of(self._value(layout, keys["table"], "table", names, reader))
            names = with_names(names, {"row": row, "loop": None})
        if "cell" in keys:
            names = with_names(names, {"cell": None})
        if lets := _entries(keys.get("let")):
            outer, bound = names, dict.fromkeys(lets) | dict(given)
            names = with_names(outer, bound)
            for name, node in lets.items():
                if name not in given:
                    del bound[name]  # in its own value, a name means the outer one
                    bound[name] = self._value(layout, node, "", names, reader)
        for key, node in keys.items():
            if key == "use" and isinstance(node.value, str) and node.value in self._game.layouts:
                values = self._bound(layout, _entries(keys.get("with")), names, reader)
                self._part(self._game.layouts[node.value], values, names, reader)
            elif key not in ("repeat", "let", "with"):
                self._value(layout, node, key, names, reader)

    def _value(self, layout: Layout, node: Node, key: str, names: Names, reader: Reader) -> Meaning:
        self._review.left -= 1
        if self._review.left < 0:
            return None
        if isinstance(node.value, dict):
            self._mapping(layout, node.value, {}, names, reader)
        elif isinstance(node.value, list):
            for entry in node.value:
                self._value(layout, entry, "", names, reader)
        elif key in EXPRESSION_KEYS or is_template(node.value):
            try:
                source = layout.setting(node, key).source
            except GameError:
                return None  # the layout stage reports it
            if key not in _CONDITIONS:
                return reader.read(source, names)
            reader.condition(source, names)
        return None

    def clashes(self) -> Iterable[Diagnostic]:
        """A component that also reads the column through `item` knows that the two are different."""
        component = self._component
        for name, place in self._reads:
            if name in self._own_reads:
                continue
            kind = "option" if name in self._game.options else "var"
            message = (
                f"`{name}` is the {kind} here, which hides the column of that name in `{component.name}`"
            )
            hint = f"write `item.{name}` for the column; if the {kind} is meant, rename one of them"
            if in_library(place.file):
                message = f"the {kind} `{name}` hides the column that the layout of `{component.name}` reads"
                place, hint = component.place, f"rename the {kind}"
                if any(name in layout.lets for layout in self._seen):
                    hint += f', or give the component `with: {{{name}: "{{{{ item.{name} }}}}"}}`'
            yield warning("name-clash", message, place, hint)


def _entries(node: Node | None) -> Mapping[str, Node]:
    return node.value if node and isinstance(node.value, dict) else {}
