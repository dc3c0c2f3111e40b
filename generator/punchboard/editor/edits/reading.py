"""Overrules how a table was understood."""

from collections.abc import Mapping

from punchboard.core.values import Value, field_name
from punchboard.editor.change import Change
from punchboard.editor.edits.components import component_name, shared_theme
from punchboard.editor.edits.own_layouts import Address
from punchboard.editor.edits.themed import follows_roles
from punchboard.editor.messages import Message, RefusedError
from punchboard.editor.views.reading import header_line, same_file, sheets
from punchboard.spec.model import Component
from punchboard.spec.reading import ROLES, SHARED_ROLES

_MINOR_ROLES = ("stat", "line", "none")


def set_role(change: Change, message: Message) -> None:
    """A role that only one column may have is taken from any that was given it."""
    component = change.revision.component(message)
    field, role = message.choice("field", component.table.columns), message.choice("role", ROLES)
    columns = Address(change.spec, ("components", component.name, "columns"))
    by_number = {str(column.index): column.field for column in component.reading.columns}
    written = node.mapping("`columns`") if (node := columns.node(change)) else {}
    key = component.table.columns[field]
    for name, given in written.items():
        if field in (field_name(name), by_number.get(name)):
            key = name
        elif given.value == role and role not in SHARED_ROLES:
            columns.at(name).put(change, None)
    columns.at(key).put(change, role)
    if field == component.quantity or role == "count":
        items_of(change, component).at("count").put(change, None)
    change.label = "Change what a column is"
    change.tables.add(component.name)


def keep_roles(change: Change, component: Component, renamed: Mapping[str, str] | None = None) -> None:
    """Its table is now written in another way, and no column is to be taken for something else.

    `renamed` has the new heading of a field. That may give a role to a column that had none of note.
    """
    renamed, themed = renamed or {}, follows_roles(change.game, component)
    columns = [c for c in component.reading.columns if c.field not in renamed or c.role not in _MINOR_ROLES]
    # To fix one column's role may change what another is taken for.
    while columns:
        now = {c.field: c.role for c in change.reloaded().components[component.name].reading.columns}
        for column in columns:
            heading = renamed.get(column.field, column.heading)
            role = now.get(field_name(heading) if column.field in renamed else column.field, column.role)
            if role != column.role and (themed or "count" in (role, column.role)):
                change.put(change.spec, ("components", component.name, "columns", heading), column.role)
                columns.remove(column)
                break
        else:
            return


def set_header(change: Change, message: Message) -> None:
    """The `line` of the headings, or 0 for none. What was said of the old headings goes."""
    component, line = change.revision.component(message), message.whole("line")
    items = items_of(change, component)
    items.at("header").put(change, line or False)
    if line != header_line(component.table):
        items.at("count").put(change, None)
        change.put(change.spec, ("components", component.name, "columns"), None)
    change.label = "Change the row of headings"
    change.tables.add(component.name)


def keep_row(change: Change, message: Message) -> None:
    component = change.revision.component(message)
    address = items_of(change, component).at("keep_rows")
    kept = node.data() if (node := address.node(change)) else []
    address.put(change, [*(kept if isinstance(kept, list) else [kept]), message.whole("line")])
    change.label = "Keep a row"


def tick_sheet(change: Change, message: Message) -> None:
    """Each sheet that is ticked is a component."""
    component = change.revision.component(message)
    sheet = next((s for s in sheets(change.game, component) if s["name"] == message.text("sheet")), None)
    if sheet is None or bool(sheet["component"]) == message.flag("ticked"):
        return
    readers = same_file(change.game, component)
    if not message.flag("ticked"):
        if len(readers) == 1:
            raise RefusedError("Tick another sheet first: one at least must be read.")
        change.put(change.spec, ("components", sheet["component"]), None)
        change.label = f"Leave out {sheet['name']}"
        return
    for reader in readers:
        items_of(change, reader).at("sheet").put(change, reader.table.origin.sheet)
    own = Address(change.spec, ("components", component.name))
    file, size = items_of(change, component).at("file").node(change), own.at("size").node(change)
    entry: dict[str, Value] = {
        "title": sheet["name"],
        "items": {"file": file and file.value, "sheet": sheet["name"], "guess": True},
    }
    name = component_name(sheet["name"], change.game)
    change.put(
        change.spec,
        ("components", name),
        entry | ({"size": size.data()} if size else {}) | shared_theme(change.game),
    )
    if len(readers) == 1 and component.title == "cards":
        own.at("title").put(change, component.table.origin.sheet)
    change.label, change.result["component"] = f"Read {sheet['name']}", name


def items_of(change: Change, component: Component) -> Address:
    """Its `items`, as a mapping."""
    address = Address(change.spec, ("components", component.name, "items"))
    if (node := address.node(change)) and isinstance(node.value, str):
        address.put(change, {"file": node.value})
    return address
