"""Faults found on a face. A face may be shared, so a finding names no piece until it is reported."""

from collections.abc import Hashable
from dataclasses import replace
from typing import NamedTuple

from punchboard.core.diagnostics import Diagnostic, Place, Report
from punchboard.core.values import quote
from punchboard.inventory.model import Piece
from punchboard.spec.assets import in_library

#: The faults that a wrong value can cause.
OF_VALUES = frozenset(
    [
        *("bad-value", "bad-expression", "undefined-name", "unknown-icon", "unknown-font"),
        *("missing-picture", "missing-file", "text-overflow"),
    ]
)


class Finding(NamedTuple):
    #: Its place is in the layout.
    diagnostic: Diagnostic
    #: Whether the cause lies in the item. The report then points at its row, and starts with its name.
    of_item: bool = False
    #: Findings of one code and group become one message. By default, those of one place in the layout.
    group: Hashable = None

    #: Whether its cause has been looked for, and whether that leaves any reason to name the pieces.
    blamed: bool = False
    of_pieces: bool = True
    back: bool = False

    def report(self, piece: Piece, report: Report) -> None:
        found = self.diagnostic
        if not self.of_pieces:
            side = ", on the back" if self.back else ""
            report.add(replace(found, message=found.message + side), group=self.group)
            return
        group = self.group or (found.file, found.line, found.column)
        name, place = quote(str(piece.label)), Place(found.file, found.line, found.column)
        name = f"the back of {name}" if self.back else name
        message = found.message
        if self.of_item:
            message, place = f"{name} {message}", piece.place
        elif piece.fields:
            message = f"{message}, for {name} at {piece.place}"
        elif self.back:
            message = f"{message}, on the back"
        if in_library(place.file):  # the nearest line that the user has is the one that chose the layout
            chosen = piece.component.back if self.back else piece.component.layout
            place = chosen.place if chosen else piece.component.place
        subject = f"{name} at line {piece.place.line}" if piece.place.line and self.of_item else name
        if sheet := piece.component.table.origin.on_sheet:
            message, group = message + sheet, (group, sheet)
        found = replace(found, message=message, file=place.file, line=place.line, column=place.column)
        report.add(found, group=group, subject=subject)
