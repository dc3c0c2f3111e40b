"""Layouts as data: `extends` is merged, and each knows the names that it reads."""

from collections import ChainMap
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from punchboard.core import limits
from punchboard.core.cache import OnDemand
from punchboard.core.diagnostics import GameError, Place, Report, error, suggest
from punchboard.core.expression import Scope, compile_expression
from punchboard.core.expression.source import is_template
from punchboard.core.values import Value
from punchboard.spec.nodes import Node, Setting, compile_setting, setting_of

LAYOUT_KEYS = (
    *("extends", "orientation", "size", "let", "font", "font_size", "color"),
    *("mark", "assembly", "elements"),
)
#: Keys of an element that hold a bare expression, where all others hold templates.
EXPRESSION_KEYS = ("if", "repeat", "cell_if")


class Assembly(NamedTuple):
    """What to fold or glue. The text is blank where `assembly: false` says that there is nothing."""

    text: str
    place: Place


def assembly_note(node: Node) -> Assembly:
    text = " ".join(node.text("`assembly`").split())
    if is_template(text) or text == "true":
        hint = "say what to fold or glue, with no template; or write `false` for no note"
        raise GameError(error("bad-value", "`assembly` must be a plain sentence", node.place, hint))
    return Assembly("" if text == "false" else text, node.place)


class LetScope(Scope):
    """Names that are worked out when first read. In its own value, a name means the outer one."""

    __slots__ = ("_given", "_lets", "_pending", "_sources")
    parent: Scope

    def __init__(
        self,
        lets: Mapping[str, Setting],
        given: Mapping[str, Value],
        parent: Scope,
        sources: Mapping[str, Setting] | None = None,
    ) -> None:
        """`sources` are the settings that the `given` values came from, in the parent."""
        super().__init__(given, parent)
        self._lets, self._given, self._sources, self._pending = lets, given, sources or {}, dict(lets)

    def definition(self, name: str) -> tuple[Setting | None, Scope] | None:
        """The setting that gives a name here, if it has one, and the scope that this is worked out in."""
        if name in self._given:
            return self._sources.get(name), self.parent
        return (self._lets[name], self) if name in self._lets else None

    def __missing__(self, name: str) -> Value:
        setting = self._pending.pop(name, None)
        if setting is None:
            return self.parent[name]
        try:
            value = self[name] = setting.evaluate(self)
        except RecursionError:
            what, place = f"`{name}`", setting.node.place
            raise limits.exceeded(what, limits.NESTING, "levels of nesting", place, "simplify it") from None
        finally:
            self._pending[name] = setting
        return value

    def names(self) -> Iterator[str]:
        yield from self._pending
        yield from super().names()


class Layout:
    """One layout. Its templates compile when first needed, so an unused bundled layout costs nothing."""

    def __init__(
        self,
        name: str,
        node: Node,
        others: Mapping[str, "Layout"],
        settings: dict[int, Setting],
        bundled: bool,
        base: str = "",
    ) -> None:
        """`base` names the layout that one of the game's own extends."""
        self.name, self.node, self.bundled, self.base = name, node, bundled, base
        self.keys = node.mapping(f"the layout `{name}`")
        self.assembly = assembly_note(self.keys["assembly"]) if "assembly" in self.keys else None
        self._others = others
        self._settings = settings  # shared, so that an inherited value compiles once

    def setting(self, node: Node, key: str = "") -> Setting:
        """The compiled form of a value in this layout."""
        if id(node) not in self._settings:
            if key in EXPRESSION_KEYS and isinstance(node.value, str) and not is_template(node.value):
                expression = compile_expression(node.value or "false", node.place)
                self._settings[id(node)] = setting_of(node, expression)
            else:
                self._settings[id(node)] = compile_setting(node)
        return self._settings[id(node)]

    def part(self, node: Node) -> "Layout":
        """The layout that `use` names."""
        name = node.text("`use`")
        if name not in self._others:
            hint = suggest(name, self._others)
            raise GameError(error("unknown-layout", f"there is no layout `{name}`", node.place, hint))
        return self._others[name]

    @cached_property
    def lets(self) -> dict[str, Setting]:
        found = self.keys["let"].mapping("`let`") if "let" in self.keys else {}
        return {name: self.setting(node) for name, node in found.items()}

    @cached_property
    def size(self) -> Setting | None:
        """The size of a piece whose component gives none. Evaluate it in the scope from `bind`."""
        return self.setting(self.keys["size"]) if "size" in self.keys else None

    def bind(self, outer: Scope, given: Mapping[str, Setting]) -> Scope:
        """The scope inside the layout: its `let` names, with those in `given` replaced."""
        if not self.lets:
            return outer
        values = {name: setting.evaluate(outer) for name, setting in given.items() if name in self.lets}
        return LetScope(self.lets, values, outer, given)

    @cached_property
    def names(self) -> frozenset[str]:
        """Every name that it or its parts may read from outside, such as `players` and `piece.copy`."""
        return frozenset[str]().union(*(layout._own_names for layout in self.with_parts()))

    def with_parts(self) -> list["Layout"]:
        """Itself, and each layout that it may `use`, at any depth."""
        layouts = [self]
        for layout in layouts:
            named = (node.value for key, node in layout._values if key == "use")
            parts = dict.fromkeys(layout._others.get(name) for name in named if isinstance(name, str))
            layouts.extend(part for part in parts if part and part not in layouts)
        return layouts

    @cached_property
    def _own_names(self) -> set[str]:
        names: set[str] = set()
        for key, node in self._values:
            with suppress(GameError):  # the layout stage reports it, with every other fault in the layout
                names |= self.setting(node, key).names
        return names - {name for name, let in self._sound_lets() if name not in let.names}

    @cached_property
    def _values(self) -> list[tuple[str, Node]]:
        """Each value that compiles as one setting, with its key."""
        found: list[tuple[str, Node]] = []

        def visit(key: str, node: Node) -> None:
            if not isinstance(node.value, dict):
                found.append((key, node))
            elif key in ("let", "with"):
                found.extend((key, entry) for entry in node.value.values())
            else:
                for inner, entry in node.value.items():
                    visit(inner, entry)

        visit("", self.node)
        return found

    def _sound_lets(self) -> list[tuple[str, Setting]]:
        try:
            return list(self.lets.items())
        except GameError:
            return []


class Layouts(ChainMap[str, Layout]):
    """Every layout that a game can name: its own, and behind them the library's."""

    @property
    def own(self) -> list[Layout]:
        return list(self.maps[0].values())


def resolve_layouts(own: Mapping[str, Node], bundled: Mapping[str, Node], report: Report) -> Layouts:
    """A game's own layouts hide the bundled ones, but never from each other."""
    settings: dict[int, Setting] = {}
    library: Any = OnDemand(
        bundled, lambda name: Layout(name, merged(name, bundled, ()), library, settings, True)
    )
    layouts = Layouts({}, library)

    def merged(name: str, source: Mapping[str, Node], trail: tuple[str, ...]) -> Node:
        node = source[name]
        keys = node.keys(f"the layout `{name}`", LAYOUT_KEYS, report, "put each element under `elements:`")
        if "extends" not in keys:
            return node._replace(value=keys)
        link = keys.pop("extends")
        base = link.text("`extends`")
        if base in bundled and (base == name or base not in source or source is bundled):
            return _merge(merged(base, bundled, ()), node._replace(value=keys))
        if base not in source:
            hint = suggest(base, [*own, *bundled])
            raise GameError(error("unknown-layout", f"there is no layout `{base}`", link.place, hint))
        if base in (*trail, name):
            message = f"layouts extend each other in a circle: {' → '.join((*trail, name, base))}"
            raise GameError(error("bad-value", message, link.place, "remove one `extends`"))
        if len(trail) >= limits.NESTING:
            raise limits.exceeded("`extends`", limits.NESTING, "levels of nesting", link.place, "shorten it")
        return _merge(merged(base, source, (*trail, name)), node._replace(value=keys))

    for name in own:
        try:
            node, link = merged(name, own, ()), own[name].mapping("a layout").get("extends")
            layouts[name] = Layout(name, node, layouts, settings, False, str(link.value) if link else "")
        except GameError as fault:
            report.extend(fault.diagnostics)
    return layouts


def _merge(base: Node, over: Node, key: str = "") -> Node:
    """Mappings merge by name at every depth, but the value of a `let` or `with` name is replaced whole."""
    if not (isinstance(base.value, dict) and isinstance(over.value, dict)):
        return over
    entries = dict(base.value)
    for name, entry in over.value.items():
        deep = name in entries and key not in ("let", "with")
        entries[name] = _merge(entries[name], entry, name) if deep else entry
    return over._replace(value=entries)
