"""The `components` of a spec."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import TypeVar

from punchboard.core.diagnostics import GameError, error, suggest
from punchboard.core.expression import Expression, Template, compile_expression, compile_template
from punchboard.core.expression.source import is_template
from punchboard.core.lengths import piece_size
from punchboard.core.values import BadValueError, field_name, quote, read_number
from punchboard.spec.data_tables import TABLE_KEYS, named_table, table_options
from punchboard.spec.given_roles import add_role, column_named, read_role, unknown_column
from punchboard.spec.layouts import Layout, assembly_note
from punchboard.spec.model import SHAPES, Component, Item, PrintSettings, Table
from punchboard.spec.nodes import Node, Setting, compile_setting, setting_of
from punchboard.spec.printing import read_bleed, read_choice, read_print
from punchboard.spec.reader import Reader
from punchboard.spec.settling import warn_of_doubtful_rows, with_pictures, with_quantity
from punchboard.spec.tables import TableOptions
from punchboard.spec.tables.items import table_from_nodes
from punchboard.spec.themes import read_theme

COMPONENT_KEYS = (
    *("title", "size", "shape", "items", "columns", "combine", "fields", "where", "count"),
    *("layout", "back", "with", "mark", "assembly", "print", "image_bleed", "theme"),
)
ITEMS_KEYS = (*TABLE_KEYS, "count")
#: Each layout by name, with None for one that has a fault. None if a layout file could not be read.
KnownLayouts = Mapping[str, Layout | None] | None
T = TypeVar("T")


def read_component(name: str, node: Node, layouts: KnownLayouts, reader: Reader) -> Component:
    place = node.key_place or node.place
    if isinstance(node.value, list) or (isinstance(node.value, str) and node.value):
        hint = "a list of items, or the path of a table, goes under `items:`"
        raise GameError(error("bad-value", f"the component `{name}` must be a mapping", node.place, hint))
    keys = node.keys(f"the component `{name}`", COMPONENT_KEYS, reader.report)
    for key in ("size", "where", "count", "layout", "back", "with"):
        if key in keys:
            reader.metered(keys[key])
    combine: dict[str, Setting] = reader.get(
        keys, "combine", lambda n: _by_field(n, "`combine`", _values, reader), {}
    )
    fields: dict[str, Expression] = reader.get(
        keys, "fields", lambda n: _by_field(n, "`fields`", _field, reader), {}
    )
    alone = Table((Item({}, place),), {}, node.folder, place), TableOptions(), dict[str, Node]()
    chosen: dict[str, str] = reader.get(keys, "columns", lambda n: reader.each(n, "`columns`", _role), {})
    table, options, named = reader.get(keys, "items", lambda n: _table(n, chosen, reader), alone)
    items = keys.get("items", node._replace(value=""))
    inline = items.value if isinstance(items.value, list) else []
    roles: dict[str, str] = {}

    def give(key: str, role: str, at: Node) -> None:
        if (column := column_named(key, table, [*combine, *fields])) is None:
            raise unknown_column(key, [table], at.key_place or at.place)
        add_role(roles, column, role, at.place)

    reader.get(named, "count", lambda n: give(n.text("`count`"), "count", n), None)
    for key, role in chosen.items() if table is not alone[0] or "items" not in keys else ():
        reader.attempt(keys["columns"].mapping("`columns`")[key], "`columns`", partial(give, key, role), None)
    component = Component(
        name=name,
        title=reader.text(keys, "title", name.replace("_", " ")),
        place=place,
        table=table,
        roles=roles,
        guess=options.guess,
        size=reader.get(keys, "size", read_size, None),
        shape=reader.get(keys, "shape", lambda n: read_choice(n, "shape of piece", SHAPES), "rect"),
        combine=combine,
        fields=fields,
        where=reader.get(keys, "where", _expression, None),
        count=reader.get(keys, "count", _expression, None),
        layout=reader.get(keys, "layout", lambda n: _layout_name(n, layouts), None),
        back=reader.get(keys, "back", lambda n: _layout_name(n, layouts), None),
        given=reader.get(keys, "with", lambda n: _given(n, reader), {}),
        theme=reader.get(keys, "theme", read_theme, ""),
        mark=reader.get(keys, "mark", lambda n: n, None),
        assembly=reader.get(keys, "assembly", assembly_note, None),
        print=reader.get(keys, "print", lambda n: read_print(n, reader), PrintSettings()),
        image_bleed=reader.get(keys, "image_bleed", lambda n: read_bleed(n.data()), 0.0),
    )
    # A `count` with a fault has been reported, and leaves no doubt about the quantity to add to it.
    if component.count or "count" not in keys or keys["count"].value == "":
        component = with_quantity(component, partial(_remedy, options, bool(inline)), reader.report)
    if inline and (quantity := component.quantity) in table.columns and quantity not in fields:
        return replace(component, table=_with_copies(table, inline, quantity, reader))
    if options.guess:
        return with_pictures(
            component, reader.root, options, reader.report, bleed_given="image_bleed" in keys
        )
    warn_of_doubtful_rows(component, options, reader.report)
    return component


def _remedy(options: TableOptions, inline: bool, column: str, role: str) -> str:
    if role != "count":
        return options.say_role(column, role)
    return (
        f"write `count: {column}` on the component"
        if inline
        else f"write `items: {{file: …, count: {column}}}`"
    )


def _role(heading: str, node: Node) -> str:
    return read_role(node.text("a role"))


def _table(
    node: Node, roles: Mapping[str, str], reader: Reader
) -> tuple[Table, TableOptions, dict[str, Node]]:
    """The items, with how they were read and the keys that say so."""
    if isinstance(node.value, list):
        return table_from_nodes(node.value, node.folder, node.place, reader.report), TableOptions(), {}
    if isinstance(node.value, dict) and "file" not in node.value:
        hint = "start each item with `- `, or name a table with `file:`"
        raise GameError(error("bad-value", "`items` must be a list or name a table", node.place, hint))
    keys = node.keys("`items`", ITEMS_KEYS, reader.report) if isinstance(node.value, dict) else {"file": node}
    options = table_options(keys, reader)
    if options.guess:
        count = [(column, "count")] if (column := reader.text(keys, "count")) else []
        options = options._replace(roles=(*roles.items(), *count))
    return named_table(keys, options, reader), options, keys


def _with_copies(table: Table, entries: list[Node], quantity: str, reader: Reader) -> Table:
    """Compile the quantities of inline items that are expressions."""
    compiled: dict[str, Expression] = {}

    def expression(node: Node) -> Expression:
        source = node.text("a quantity")
        if source not in compiled:
            compiled[source] = _expression(reader.metered(node))
        return replace(compiled[source], place=node.place)

    copies = {
        entry.place: reader.attempt(node, f"`{key}`", expression, None)
        for entry in entries
        if isinstance(entry.value, dict)
        for key, node in entry.value.items()
        if field_name(key) == quantity
        and isinstance(node.value, str)
        and node.value.strip()
        and read_number(node.value) is None
    }
    return table._replace(items=tuple(item._replace(copies=copies.get(item.place)) for item in table.items))


def _by_field(node: Node, what: str, read: Callable[[Node], T], reader: Reader) -> dict[str, T]:
    """A mapping whose keys are fields, which go by the same names as columns do."""
    seen: set[str] = set()

    def once(key: str, entry: Node) -> T:
        if field_name(key) in seen:
            message, at = f"{what} has the field `{field_name(key)}` twice", entry.key_place or entry.place
            raise GameError(
                error("repeated-key", message, at, "capitals and spaces do not count; rename one")
            )
        seen.add(field_name(key))
        return read(reader.metered(entry))

    return {field_name(key): value for key, value in reader.each(node, what, once).items()}


def _values(node: Node) -> Setting:
    if isinstance(node.value, dict) or node.value == "":
        raise BadValueError(
            "`combine` needs a list of values", "write `[a, b]`, or an expression that gives a list"
        )
    if isinstance(node.value, list) or is_template(node.value):
        return compile_setting(node)
    expression = compile_expression(node.value, node.place)
    return setting_of(node, expression)


def _field(node: Node) -> Expression:
    if isinstance(node.value, str) and node.value.strip():
        return _expression(node)
    data = node.data()
    return Expression(quote(data), node.place, frozenset(), lambda scope: data)


def _expression(node: Node) -> Expression:
    """An expression, a template, or a number as it was typed."""
    source = node.text("an expression").strip()
    if read_number(source) is not None:
        number = node._replace(value=source).data()
        return Expression(source, node.place, frozenset(), lambda scope: number)
    if not is_template(source):
        return compile_expression(source, node.place)
    template = compile_template(source, node.place)
    if len(template.body) == 1 and isinstance(template.body[0], Expression):
        return template.body[0]
    return Expression(source, node.place, template.names, template)


def read_size(node: Node) -> Setting:
    setting = compile_setting(node)
    if setting.fixed:
        piece_size(node.data())
    return setting


def _layout_name(node: Node, layouts: KnownLayouts) -> Template:
    if not isinstance(node.value, str):
        raise BadValueError(
            "this must be the name of a layout", "define it under `layouts:`, and name it here"
        )
    if layouts is not None and not is_template(node.value) and node.value not in layouts:
        hint = suggest(node.value, layouts)
        if node.value.lower() in ("false", "no", "none", "blank", "auto", "automatic", "default"):
            hint = "leave the key out, for the automatic layout or a blank back"
        elif node.value.lower().endswith((".png", ".jpg", ".jpeg", ".webp", ".svg")):
            hint = f"for a picture file, name the layout `picture` and add `with: {{image: {node.value}}}`"
        raise GameError(error("unknown-layout", f"there is no layout `{node.value}`", node.place, hint))
    return compile_template(node.value, node.place)


def _given(node: Node, reader: Reader) -> dict[str, Setting]:
    """`with`. The layout stage holds its names against the `let` of the layouts."""
    return reader.each(node, "`with`", lambda _, entry: compile_setting(entry))
