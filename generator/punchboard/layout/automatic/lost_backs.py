"""A table that has come without any of its backs is printed on one side, and says so."""

from punchboard.core.diagnostics import Report, warning
from punchboard.core.values import as_text
from punchboard.inventory.model import Piece
from punchboard.layout.findings import Finding
from punchboard.spec.columns.contents import is_picture


def warn_of_lost_back(piece: Piece, report: Report) -> None:
    component = piece.component
    for column in component.reading.having("none"):
        name = as_text(piece.fields.get(column.field, "")).strip()
        if column.guessed and column.field in component.table.origin.lost and is_picture(name):
            message = f"is printed without its back, as `{name[:100]}` is missing"
            hint = "put the pictures beside the table, or in a folder there"
            fault = warning("missing-picture", message, piece.place, hint)
            Finding(fault, of_item=True, group="backs").report(piece, report)
