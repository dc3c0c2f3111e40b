"""Faults found on a face. A face may be shared, so a finding names no piece until it is reported."""

from collections.abc import Hashable
from dataclasses import replace
from typing import NamedTuple

from punchboard.core.diagnostics import Diagnostic, Report
from punchboard.core.values import quote
from punchboard.inventory.model import Piece


class Finding(NamedTuple):
    #: Its place is in the layout.
    diagnostic: Diagnostic
    #: Whether the cause lies in the item. The report then points at its row, and starts with its name.
    of_item: bool = False
    #: Findings of one code and group become one message. By default, those of one place in the layout.
    group: Hashable = None

    def report(self, piece: Piece, report: Report) -> None:
        found = self.diagnostic
        group = self.group or (found.file, found.line, found.column)
        name = quote(str(piece.label))
        if self.of_item:
            file, line, column = piece.place
            found = replace(found, message=f"{name} {found.message}", file=file, line=line, column=column)
        elif piece.fields:
            found = replace(found, message=f"{found.message}, for {name} at {piece.place}")
        subject = f"{name} at line {piece.place.line}" if piece.place.line and self.of_item else name
        report.add(found, group=group, subject=subject)
