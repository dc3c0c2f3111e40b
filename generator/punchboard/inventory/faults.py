"""Reports the faults of a component's items, each with the item and the variant that it hit."""

from dataclasses import replace

from punchboard.core.diagnostics import GameError, Report
from punchboard.inventory.stock import Entry
from punchboard.inventory.variant_scope import ReportedError, VariantScope
from punchboard.inventory.variants import name_variant

#: A misspelt name hits every item, and each suggestion is a search. This many show the fault well enough.
_MOST_UNDEFINED = 200


class ItemFaults:
    def __init__(self, sight: VariantScope, report: Report) -> None:
        self._sight, self._report = sight, report
        self._undefined = 0
        self.any = False

    def add(self, fault: GameError, entry: Entry) -> None:
        """Raises `ReportedError` when there is no point in trying further items."""
        self.any = True
        hopeless = not fault.diagnostics
        for found in fault.diagnostics:
            self._undefined += found.code in ("undefined-name", "unknown-layout")
            hopeless |= found.code == "limit-exceeded" or self._undefined >= _MOST_UNDEFINED
            about = [name_variant(self._sight.options_read())]
            if entry:
                at_row = (found.file, found.line) == entry.place[:2] or not entry.component.table.columns
                about.insert(0, f'"{entry.label}"' + ("" if at_row else f" at {entry.place}"))
            context = ", ".join(filter(None, about))
            message = f"{found.message}, for {context}" if context else found.message
            # One slip in many rows is one fault. The hint says which expression read them.
            group = found.hint.partition(" (`")[2] or (found.file, found.line, found.column)
            sheet = entry.component.table.origin.on_sheet
            self._report.add(
                replace(found, message=message + sheet), group=(group, sheet), subject=entry.label
            )
        if hopeless:
            raise ReportedError
