"""What is left to work out once a component has its table: the quantity, its pictures, and their size."""

from dataclasses import replace

from punchboard.core.diagnostics import Report, warning
from punchboard.core.files import Root
from punchboard.core.lengths import piece_size
from punchboard.core.values import read_number
from punchboard.spec.columns.contents import Contents
from punchboard.spec.model import Component
from punchboard.spec.nodes import Node, compile_setting
from punchboard.spec.quantity import Remedy, find_quantity, with_plain_counts
from punchboard.spec.tables.source import TableOptions


def with_quantity(component: Component, remedy: Remedy, report: Report) -> Component:
    """The column that the user has given the role `count`, or else the one that is headed so."""
    table, roles = component.table, component.roles
    quantity = next((name for name, role in roles.items() if role == "count"), None) or find_quantity(
        table,
        report,
        remedy,
        settled=roles,
        computed=[*component.combine, *component.fields],
        counted=component.count is not None,
        guess=component.guess,
    )
    if component.guess and quantity in table.columns:
        table = with_plain_counts(table, quantity)
    return replace(component, quantity=quantity, table=table)


def with_pictures(
    component: Component, root: Root, options: TableOptions, report: Report, *, bleed_given: bool
) -> Component:
    """Look for pictures that are not where their cells say, and fit the card to those that are finished."""
    reading, table = component.reading, component.table
    shown = [column.field for column in reading.columns if column.role in ("art", "front", "back")]
    automatic = component.guess and not (table.pictures or component.layout)
    small = (c.field for c in reading.columns if automatic and c.role in ("icon", "line"))
    shown += [name for name in small if Contents(item.fields[name] for item in table.items).pictures]
    if not shown:
        return component
    from punchboard.spec.tables.guess.picture_files import lost_fields, with_found_pictures
    from punchboard.spec.tables.guess.picture_sizes import (
        best_fit,
        differ_in_shape,
        pixel_sizes,
        warn_of_cropping,
    )

    if not table.pictures and (found := with_found_pictures(table, shown, root)) is not table:
        component = replace(component, table=(table := found))
    guessed = [c.field for c in reading.columns if automatic and c.guessed and c.role in ("front", "back")]
    if lost := lost_fields(table, guessed, root):
        table = table._replace(origin=table.origin._replace(lost=lost))
        reading = (component := replace(component, table=table)).reading
    fronts = [column.field for column in reading.having("front") if automatic and column.guessed]
    if fronts and differ_in_shape(pixels for pixels, _ in pixel_sizes(table, fronts, root).values()):
        table = table._replace(origin=table.origin._replace(unfinished=frozenset(fronts)))
        reading = (component := replace(component, table=table)).reading
    sides = [column.field for column in (*reading.having("front"), *reading.having("back"))]
    if not sides or component.layout or (component.size and not component.size.fixed):
        return component
    pictures = pixel_sizes(table, sides, root)
    size = piece_size(component.size.node.data()) if component.size else None
    if pictures and reading.field("front"):
        pixels = [pixels for pixels, _ in pictures.values()]
        name, bleed = best_fit(pixels, size, component.image_bleed if bleed_given else None)
        setting = compile_setting(Node(name, component.place, table.folder)) if name else component.size
        component, size = (
            replace(component, size=setting, image_bleed=bleed),
            piece_size(name) if name else size,
        )
    elif pictures and not bleed_given:
        size = size or piece_size("poker")
        component = replace(
            component, image_bleed=best_fit([p for p, _ in pictures.values()], size, None).bleed
        )
    warn_of_cropping(pictures, size or piece_size("poker"), component.image_bleed, options, report)
    return component


def warn_of_doubtful_rows(component: Component, options: TableOptions, report: Report) -> None:
    """A spec prints every row, so one that is plainly no item deserves a word, unless the spec drops it."""
    table = component.table
    if component.where or component.count or not table.origin.doubtful:
        return
    quantities = {item.place.line: item.fields.get(component.quantity or "", "") for item in table.items}
    for line, code, why in table.origin.doubtful:
        if read_number(quantities[line]) != 0:
            message = f"this row is printed, though {why[0].lower()}{why[1:-1]}"
            drop = "delete it, or write `items: {file: …, guess: true}`"
            hint = f"{drop}; if it is an item, {options.say_keep(line)}"
            fault = warning("unclear-row", message, table.place._replace(line=line), hint)
            report.add(fault, group=(table.place.file, code), subject=f"line {line}")
