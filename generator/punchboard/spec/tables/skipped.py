"""The account of the rows that a table leaves out."""

from punchboard.core.diagnostics import warning
from punchboard.spec.origin import LeftOut
from punchboard.spec.tables.source import TableSource

#: Each code, with what completes "this row …".
REASONS = {
    "sum": "adds up the rows above",
    "average": "sums up the rows above",
    "filler": "holds only what was filled down the sheet",
    "comment": "is a comment",
    "heading": "is the heading of a section",
    "note": "is a note below the items",
    "header": "is another header",
    "units": "gives only units",
    "struck-out": "is struck out",
    "title": "stands above the header",
    "rule": "is a line under the header",
    "side": "has values only in columns that are set aside",
}
#: No one would look for these on a card.
_PLAIN = ("title", "rule", "side")
#: The kinds that are warned of, unless a spec lists them under `leave_out`.
WARNED = tuple(code for code in REASONS if code not in _PLAIN)


def left_out(line: int, code: str) -> LeftOut:
    return LeftOut(line, code, f"It {REASONS[code]}.")


def account_for(verdicts: dict[int, str], source: TableSource) -> tuple[LeftOut, ...]:
    """Warn of the rows that are left out, once for each kind. `verdicts` holds their codes by line."""
    rows = tuple(left_out(line, code) for line, code in sorted(verdicts.items()))
    for line, code, _ in rows:
        if code in WARNED and code not in source.options.leave_out:
            keep = source.options.say_keep(line)
            message, hint = f"this row {REASONS[code]}, so it is not printed", f"if it is an item, {keep}"
            hint += "" if source.options.bare else f"; if not, write `leave_out: [{code}]` there"
            fault = warning("skipped-row", message, source.at(line), hint)
            source.report.add(fault, group=(source.name, code), subject=f"line {line}")
    return rows
