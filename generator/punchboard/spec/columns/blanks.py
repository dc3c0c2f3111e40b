"""Rows that would print as a blank card, or as one with no name among cards that have one."""

from punchboard.core.diagnostics import Report, warning
from punchboard.core.values import as_text, read_number
from punchboard.spec.columns.words import truth
from punchboard.spec.model import Component, Game, Item

#: A card lacks its name only in a deck where this share of the rows has one.
_NAMED = 0.6


def warn_of_blanks(game: Game, report: Report) -> None:
    for component in game.components.values():
        if component.guess and not (component.layout or component.given or component.table.pictures):
            _warn(component, game.document is None, report)


def _warn(component: Component, bare: bool, report: Report) -> None:
    reading, table = component.reading, component.table
    printed = [
        c for c in reading.columns if c.role not in ("count", "none", "color") and c.field in table.columns
    ]
    title = next((column for column in printed if column.role == "title"), None)
    nameless = [item for item in table.items if not title or item.fields[title.field] == ""]
    names_usual = title and len(nameless) <= (1 - _NAMED) * len(table.items) + 1e-9
    for item in nameless if printed else ():
        if item.place.line in table.origin.kept or read_number(_quantity(component, item)) == 0:
            continue
        cells = ((column, item.fields[column.field]) for column in printed)
        if not any(truth(cell) if column.yes_no else as_text(cell) for column, cell in cells):
            if _quantity(component, item) != "" or reading.having("color"):
                continue  # a blank with a quantity or a colour is meant
            message, mend = (
                "this row gives a blank card, as none of its printed cells holds anything",
                "delete it",
            )
        elif title and names_usual:
            message, mend = f"this row has no `{title.heading}`, so its card has no title", "give it one"
        else:
            continue
        line, origin = item.place.line, component.table.origin
        message += origin.on_sheet
        row = f'"{origin.sheet}:{line}"' if origin.chosen_sheet else line
        keep = f"pass `--keep-row {row}`" if bare else f"write `items: {{file: …, keep_rows: [{line}]}}`"
        fault = warning("unclear-row", message, item.place, f"{mend}; or if that is meant, {keep}")
        report.add(fault, group=(item.place.file, message), subject=f"line {line}")


def _quantity(component: Component, item: Item) -> str:
    return as_text(item.fields.get(component.quantity or "", ""))
