"""How each of a game's tables was understood, as `punchboard read --format json` gives it."""

from collections import Counter
from typing import Any

from punchboard.core.diagnostics import Diagnostic, GameError, Report
from punchboard.core.values import as_text
from punchboard.pipeline.run import Run
from punchboard.spec.model import Component, Game, Table
from punchboard.spec.origin import UnreadSheet
from punchboard.spec.reading import Column
from punchboard.spec.tables import TableOptions, read_table


def readings(game: Game) -> tuple[dict[str, Any], tuple[Diagnostic, ...]]:
    """With the faults of loading and of counting the pieces."""
    run = Run(game)
    pieces = Counter[str]()
    with run.collecting():
        for piece in run.catalogue.box({}).pieces:
            pieces[piece.component.name] += piece.copies
    components = [component for component in game.components.values() if component.table.columns]
    account = {
        "tables": [_component(component, pieces[component.name]) for component in components],
        "data_tables": [
            {"name": name, **_table(table), "fields": list(table.columns)}
            for name, table in game.tables.items()
        ],
        "unread_sheets": [sheet._asdict() for sheet in unread_sheets(game)],
    }
    return account, run.report.diagnostics


def _component(component: Component, pieces: int) -> dict[str, Any]:
    return {
        "component": component.name,
        **_table(component.table),
        "pieces": pieces,
        "columns": [_column(column) for column in component.reading.columns],
        "size": as_text(component.size.node.data()) if component.size and component.size.fixed else None,
        "image_bleed": component.image_bleed,
        "automatic": component.layout is None,
    }


def _table(table: Table) -> dict[str, Any]:
    origin = table.origin
    return {
        "file": table.place.file,
        "sheet": origin.sheet,
        "encoding": origin.encoding,
        "separator": origin.separator or None,
        "items": len(table.items),
        "left_out": [row._asdict() for row in origin.left_out],
    }


def _column(column: Column) -> dict[str, Any]:
    found = {name: getattr(column, name) for name in ("index", "heading", "field", "role", "guessed")}
    return found | ({"why": column.why} if column.why else {})


def unread_sheets(game: Game) -> list[UnreadSheet]:
    """Those that hold anything, and that neither a component nor `tables` reads."""
    tables = [*(component.table for component in game.components.values()), *game.tables.values()]
    found = {sheet[:2]: sheet for table in tables for sheet in table.origin.unread_sheets}
    if game.document is not None:
        files = {table.origin.path: table for table in tables}.values()
        found |= {sheet[:2]: sheet for table in files for sheet in all_sheets(table, game)}
    read = {(table.place.file, table.origin.sheet) for table in tables}
    return [sheet for key, sheet in found.items() if key not in read]


def all_sheets(table: Table, game: Game) -> list[UnreadSheet]:
    """Every sheet of a table's file that holds anything, its own first. Nothing for a file of one table."""
    path, sheet = table.origin.path, table.origin.sheet
    if path is None or sheet is None:
        return []
    options = TableOptions(sheets=(sheet,), guess=True, glance=True)
    try:
        others = read_table(
            path.name, path.parent, game.root, table.place, options, Report()
        ).origin.unread_sheets
    except GameError:
        others = ()
    return [UnreadSheet(table.place.file, sheet, len(table.items)), *others]
