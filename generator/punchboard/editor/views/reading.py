"""How the tables were understood: the sheets, each column's role, and the rows that are left out."""

from punchboard.core.values import as_text
from punchboard.editor.edits.themed import follows_roles
from punchboard.editor.messages import Json, Message
from punchboard.editor.session import Session
from punchboard.editor.wording import plain
from punchboard.pipeline.readings import all_sheets
from punchboard.spec.model import Component, Game, Table
from punchboard.spec.reading import ROLES


def reading(session: Session, message: Message) -> Json:
    revision = session.revision()
    component = revision.component(message)
    table = component.table
    return {
        "component": component.name,
        "file": session.file_name(table.origin.path or table.place.file),
        "sheets": sheets(revision.game, component),
        "themed": follows_roles(revision.game, component),
        "header": header_line(table),
        "roles": ROLES,
        "columns": [
            {
                "field": column.field,
                "heading": column.heading,
                "role": column.role,
                "why": plain(column.why),
                "samples": _samples(component, column.field),
            }
            for column in component.reading.columns
        ],
        "left_out": [{"line": row.line, "why": plain(row.why)} for row in table.origin.left_out[:200]],
        "more_left_out": max(len(table.origin.left_out) - 200, 0),
    }


def header_line(table: Table) -> int | None:
    """0 if its first row is an item, and None for a kind of table that has no rows of cells."""
    if table.origin.format not in ("text", "xlsx", "ods"):
        return None
    return 0 if table.lacks_headings else table.place.line


def same_file(game: Game, component: Component) -> list[Component]:
    file = component.table.place.file
    return [
        other
        for other in game.components.values()
        if other.table.place.file == file and other.table.origin.sheet
    ]


def sheets(game: Game, component: Component) -> list[Json]:
    """Of its workbook. Those that are read have a component."""
    readers = {reader.table.origin.sheet: reader.name for reader in same_file(game, component)}
    found = sorted(all_sheets(component.table, game), key=lambda sheet: str(sheet.sheet).casefold())
    return [
        {"name": s.sheet, "rows": s.rows, "component": readers.get(s.sheet)} for s in found if len(found) > 1
    ]


def _samples(component: Component, field: str) -> list[str]:
    texts = (
        " ".join(as_text(item.fields.get(field, "")).split())[:80] for item in component.table.items[:50]
    )
    return list(filter(None, dict.fromkeys(texts)))[:3]
