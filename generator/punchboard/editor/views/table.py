"""A component's table, some rows at a time."""

from pathlib import Path

from punchboard.core.values import as_text
from punchboard.editor.drawn import row_of
from punchboard.editor.edits.themed import follows_roles
from punchboard.editor.messages import Json, Message
from punchboard.editor.session import Session
from punchboard.editor.snapshot import real
from punchboard.editor.wording import matches
from punchboard.spec.model import Component, Table
from punchboard.spec.tables import is_link

_MOST_ROWS = 200


def table(session: Session, message: Message) -> Json:
    revision = session.revision()
    component = revision.component(message)
    items, columns = component.table.items, component.table.columns
    faults = _faulty_rows(session, component)
    rows = list(range(len(items) if columns else 0))
    if find := message.text("find").strip():
        rows = [row for row in rows if matches(" ".join(map(as_text, items[row].fields.values())), find)]
    if message.flag("faulty"):
        rows = [row for row in rows if row in faults]
    start = min(max(message.whole("from"), 0), max(len(rows) - 1, 0))
    roles = {column.field: column.role for column in component.reading.columns}
    return {
        "component": component.name,
        "file": session.file_name(path) if (path := file_of(component.table)) else "",
        "locked": why_locked(component.table),
        "themed": follows_roles(revision.game, component),
        "columns": [
            {
                "field": field,
                "heading": heading,
                "role": roles.get(field, ""),
                "length": _length(component, field),
            }
            for field, heading in columns.items()
        ],
        "rows": len(items) if columns else 0,
        "shown": len(rows),
        "from": start,
        "some": [
            {"row": row, "cells": cells_of(component.table, row), "fault": faults.get(row, "")}
            for row in rows[start : start + _MOST_ROWS]
        ],
    }


def cells_of(table: Table, row: int) -> list[str]:
    return [as_text(table.items[row].fields.get(field, "")) for field in table.columns]


def file_of(table: Table) -> Path | None:
    if table.origin.format == "inline":
        return real(table.place.file)
    return table.origin.path


def why_locked(table: Table) -> str:
    """The kind of table, if it is one that is never rewritten."""
    if is_link(table.place.file):
        return "link"
    return {"xlsx": "workbook", "ods": "workbook", "pictures": "pictures"}.get(table.origin.format, "")


def _length(component: Component, field: str) -> int:
    """How long its longer cells are."""
    lengths = sorted(len(as_text(item.fields.get(field, ""))) for item in component.table.items[:200])
    return lengths[len(lengths) * 9 // 10] if lengths else 0


def _faulty_rows(session: Session, component: Component) -> dict[int, str]:
    """The worst severity of each."""
    revision = session.revision()
    found = [
        (row_of(piece), f.diagnostic) for piece, f in revision.findings() if piece.component is component
    ]
    if faults := revision.report.diagnostics if revision.report else ():
        rows = {item.place[:2]: row for row, item in enumerate(component.table.items)}
        found += [
            (rows[fault.file, fault.line], fault) for fault in faults if (fault.file, fault.line) in rows
        ]
    return {row: fault.severity for row, fault in sorted(found, key=lambda pair: pair[1].severity == "error")}
