"""Layouts as written to elements: every key is checked, and fixed values are read once."""

from collections.abc import Collection, Mapping

from punchboard.core.diagnostics import Diagnostic, GameError, Report, error, suggest
from punchboard.core.key_hints import key_hint
from punchboard.core.values import BadValueError
from punchboard.layout import keys
from punchboard.layout.element import (
    CELL_KEYS,
    COMMON_KEYS,
    CONTROL_KEYS,
    PANEL_KEYS,
    STYLE_KEYS,
    Element,
    ElementType,
    Live,
)
from punchboard.layout.elements import ELEMENT_TYPES
from punchboard.layout.entries import named_parts, table_columns
from punchboard.spec.layouts import Layout
from punchboard.spec.nodes import Node, Setting, compile_setting

#: Keys of one kind of element that give names to templates, or templates to names.
_OWN_STRUCTURE = {"use": ["with"], "table": ["columns"]}
_ROOT_KEYS = {**STYLE_KEYS, "orientation": keys.choice("portrait", "landscape")}


def element_keys(name: str) -> dict[str, keys.Reader | None]:
    """Every key that a kind of element takes. Those that hold no value of their own have no reader."""
    kind = ELEMENT_TYPES[name]
    extra = CELL_KEYS if kind.holds == "cell" else PANEL_KEYS if kind.panel else {}
    structure = [*CONTROL_KEYS, *([kind.holds] if kind.holds else []), *_OWN_STRUCTURE.get(name, [])]
    return {**kind.keys, **COMMON_KEYS, **extra, **kind.keys, **dict.fromkeys(structure)}


def _key_hint(key: str, kind: str) -> str:
    from punchboard.layout.key_hints import element_key_hint

    return element_key_hint(key, kind, {name: element_keys(name) for name in ELEMENT_TYPES})


class LayoutCompiler:
    """Compiles each layout once. A faulty element is reported and left out, and its layout is `broken`."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._roots: dict[Layout, Element] = {}
        self.broken: set[Layout] = set()

    def root(self, layout: Layout) -> Element:
        """The layout as a group of its elements."""
        if layout not in self._roots:
            root = Element(layout.name, layout.node.place, ELEMENT_TYPES["group"], layout, layout.keys)
            self._roots[layout] = root
            try:
                root.lets = layout.lets
                self._read(root, _ROOT_KEYS)
            except GameError as fault:
                self._fail(layout, fault)
            if "elements" in layout.keys:
                root.children = self._children(layout, layout.keys["elements"], "`elements`")
        return self._roots[layout]

    def keep_only(self, layouts: Collection[Layout]) -> None:
        self._roots = {layout: root for layout, root in self._roots.items() if layout in layouts}

    def _fail(self, layout: Layout, fault: GameError) -> None:
        self._report.extend(fault.diagnostics)
        self.broken.add(layout)

    def _children(self, layout: Layout, node: Node, what: str) -> tuple[Element, ...]:
        children = []
        try:
            named = node.mapping(what)
        except GameError as fault:
            self._fail(layout, fault)
            return ()
        for name, child in named.items():
            if child.value in ("", "false"):  # takes an inherited element away
                continue
            try:
                children.append(self._element(layout, name, child))
            except GameError as fault:
                self._fail(layout, fault)
        return tuple(children)

    def _element(self, layout: Layout, name: str, node: Node) -> Element:
        what = f"the element `{name}`"
        kind_name = _kind_of(what, node)
        kind, known = ELEMENT_TYPES[kind_name], element_keys(kind_name)
        nodes = node.keys(what, known, self._report, hint_for=lambda key: _key_hint(key, kind_name))
        if len(nodes) < len(node.mapping(what)):
            self.broken.add(layout)
        element = Element(name, node.key_place or node.place, kind, layout, nodes)
        if kind.holds in nodes:
            element.children = self._children(layout, nodes[kind.holds], f"`{kind.holds}`")
        if kind.holds == "cell":
            element.cell = Element(name, element.place, _CELL, layout, nodes)
            self._read(element.cell, CELL_KEYS)
            known = {key: reader for key, reader in known.items() if key not in CELL_KEYS}
        if kind_name == "table" and "columns" in nodes:
            _fill_from_columns(element)
            known = {**known, "table": None}
        self._read(element, known)
        element.condition, element.repeat = (
            layout.setting(nodes[key], key) if key in nodes else None for key in ("if", "repeat")
        )
        parts = {}
        if "as" in nodes and isinstance(nodes["as"].value, list):
            if element.repeat is None:
                message, hint = f"{what} has `as`, but no `repeat`", "add the list to `repeat` over"
                raise GameError(error("bad-value", message, nodes["as"].place, hint))
            parts = named_parts(nodes["as"])
        elif "as" in nodes:
            element.alias = nodes["as"].text("`as`")
        element.named_parts, element.lets = len(parts), parts | _named_settings(layout, nodes, "let")
        if kind_name == "use":
            self._link(element, layout.part(nodes["use"]))
        return element

    def _link(self, element: Element, part: Layout) -> None:
        element.part, element.given = part, _named_settings(element.layout, element.nodes, "with")
        check_given(element.given, [part])

    def _read(self, element: Element, readers: Mapping[str, keys.Reader | None]) -> None:
        faults: list[Diagnostic] = []
        for key, node in element.nodes.items():
            if (read := readers.get(key)) is None:
                continue
            try:
                setting = element.layout.setting(node, key)
                if not setting.fixed:
                    element.live.append(Live(key, setting, read))
                elif node.value != "":
                    element.fixed[key] = read(node.data())
            except BadValueError as fault:
                faults += fault.at(node.place, context=f"`{key}` of `{element.name}`").diagnostics
            except GameError as fault:
                faults += fault.diagnostics
        if faults:
            raise GameError(*faults)


_CELL = ElementType(CELL_KEYS, lambda instance, box, context, painter: None)


def _fill_from_columns(element: Element) -> None:
    columns = element.columns = table_columns(element.nodes["table"], element.nodes["columns"])
    element.live.append(Live("table", columns.as_setting(), element.kind.keys["table"]))
    if columns.headings and "header" not in element.nodes:
        element.live.append(Live("header", compile_setting(columns.headings), element.kind.keys["header"]))


def check_given(given: Mapping[str, Setting], layouts: list[Layout]) -> None:
    """Refuse a `with` name that none of the layouts has a `let` for."""
    known = [name for layout in layouts for name in layout.lets]
    names = " or ".join(f"`{layout.name}`" for layout in layouts) or "the automatic layout"
    where = "a layout that `extends` it" if all(layout.bundled for layout in layouts) else "the layout"
    faults = [
        error(
            "unknown-key",
            f"`with` gives `{name}`, which is not a `let` name of {names}",
            setting.node.key_place or setting.node.place,
            suggest(name, known, f"declare it under `let` in {where}, as `let: {{{name}: …}}`"),
        )
        for name, setting in given.items()
        if name not in known
    ]
    if faults:
        raise GameError(*faults)


def _named_settings(layout: Layout, nodes: Mapping[str, Node], key: str) -> dict[str, Setting]:
    found = nodes[key].mapping(f"`{key}`") if key in nodes else {}
    return {name: layout.setting(node) for name, node in found.items()}


def _kind_of(what: str, node: Node) -> str:
    written = node.mapping(what)
    kinds = [key for key in written if key in ELEMENT_TYPES]
    if len(kinds) == 1:
        return kinds[0]
    if kinds:
        message = f"{what} is both `{kinds[0]}` and `{kinds[1]}`"
        hint = "an element is of one kind; to replace an inherited one, set it to `false` and add another"
        raise GameError(error("bad-value", message, written[kinds[1]].place, hint))
    for key, entry in written.items():
        if not any(key in element_keys(name) for name in ELEMENT_TYPES):
            hint = "put the elements under `group`" if key == "elements" else key_hint(key, ELEMENT_TYPES)
            raise GameError(
                error("unknown-key", f"{what} has no key `{key}`", entry.key_place or entry.place, hint)
            )
    message = f"{what} does not say what it is"
    raise GameError(error("bad-value", message, node.place, "give it one of: " + ", ".join(ELEMENT_TYPES)))
